// The rain and snow that hang under the layer.

#import "./light/cloudLight.wgsl"
#import "./segment.wgsl"

const CURTAIN_STEPS = 12.0;
const CURTAIN_REACH_METERS = 45000.0;
// The part of the wind's lean that shows. All of it would lay snow flat.
const CURTAIN_LEAN = 0.4;

// The extinction at an offset from the eye. It falls from cloud that is deep and unbroken, in streaks.
fn curtainExtinction(offset: vec3f) -> f32 {
  let region = regionAt(offset);
  let point = inAir(offset);
  let source = point.xz + CURTAIN_LEAN * layer.fallSlope * (layer.base - point.y);
  let column = columnAt(source, region);
  let streaks = textureSampleLevel(detailNoise, repeatSampler, vec3f(source.x, 0.04 * point.y, source.y) / (8.0 * DETAIL_METERS), 0.0).g;
  let patches = mix(1.0, saturate(0.5 - 0.3 * column.field.b) * 2.0 * smoothstep(0.3, 0.7, streaks) * 2.0, 0.8 * layer.variation);
  return layer.fallingExtinction * column.rain * saturate(2.0 * column.excess) * patches;
}

// Drops throw a bow 42° from the point opposite the light, with red outermost and a brighter sky inside.
fn rainbowPhase(cosine: f32) -> vec3f {
  let degrees = acos(clamp(-cosine, -1.0, 1.0)) * 180.0 / PI;
  let past = (degrees - vec3f(42.0, 41.2, 40.4)) / 0.75;
  return 0.035 * exp(-past * past) + 0.014 * smoothstep(vec3f(0.0), vec3f(-2.0), past);
}

fn curtainRadiance(offset: vec3f, direction: vec3f, sunlit: f32) -> vec3f {
  let daylight = daylightAt(placeAt(offset));
  let cosine = dot(direction, welkin.keyDirection);
  let phase = mix(henyeyGreenstein(cosine, 0.75) + rainbowPhase(cosine), vec3f(henyeyGreenstein(cosine, 0.3)), layer.snow);
  // The cloud that it falls from is darker than the mean of the sky.
  return daylight.key * sunlit * phase + mix(0.5, 0.8, layer.snow) * daylight.above + 0.4 * daylight.below;
}

fn curtainsAlong(direction: vec3f, bodies: Segment, jitter: f32) -> Segment {
  let under = spanBelow(welkin.planetRadius, eyeAltitude(), direction.y, layer.base);
  let size = min(under.y - under.x, CURTAIN_REACH_METERS);
  let isNearer = eyeAltitude() < layer.base;
  let showing = select(1.0 - bodies.opacity, 1.0, isNearer);
  if (layer.fallingExtinction <= 0.0 || size <= 0.0 || showing <= 0.0) {
    return Segment();
  }
  let span = cloudSpan(direction.y);
  var transmittance = 1.0;
  // The opacity times its distance, and times its share of the key light.
  var sums = vec2f(0.0);
  var addedByCurtains: array<vec2f, i32(CURTAIN_STEPS)>;
  for (var i = 0.0; i < CURTAIN_STEPS; i += 1.0) {
    let stretch = size * (2.0 * i + 1.0) / (CURTAIN_STEPS * CURTAIN_STEPS);
    let meters = under.x + size * i * i / (CURTAIN_STEPS * CURTAIN_STEPS) + stretch * jitter;
    let offset = direction * meters;
    let added = transmittance * (1.0 - exp(-curtainExtinction(offset) * stretch));
    sums += added * vec2f(meters, farShadow(placeAt(offset)).g);
    addedByCurtains[i32(i)] = vec2f(sliceAt(span, meters), added * showing);
    transmittance -= added;
  }
  let opacity = 1.0 - transmittance;
  if (opacity < 1e-4) {
    return Segment();
  }
  for (var slice = 0; slice < DEPTH_SLICES && isNearer; slice++) {
    sliceSums[slice] *= transmittance;
  }
  for (var i = 0; i < i32(CURTAIN_STEPS); i++) {
    addToSlice(addedByCurtains[i].x, addedByCurtains[i].y);
  }
  let means = sums / opacity;
  return Segment(means.x, opacity, curtainRadiance(direction * means.x, direction, means.y));
}
