// The rain and snow that hang under the layer.

#import "./light/cloudLight.wgsl"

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
