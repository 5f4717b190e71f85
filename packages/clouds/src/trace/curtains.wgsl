// The rain and snow that hang under a deck. The numbers are tuned by eye.

#import "../light/ambient.wgsl"
#import "../light/optics.wgsl"
#import "../shape/deck.wgsl"
#import "./sliceSums.wgsl"

// Over the whole reach: in steady rain, and among showers, which a long step would hit or miss. A shorter ray takes the
// first of the same steps.
const CURTAIN_STEPS = vec2f(20.0, 64.0);
// A storm's billows hollow its base out by about this much, and its rain starts up there.
const RAISED_BASE_METERS = 500.0;
const CURTAIN_REACH_METERS = 45000.0;
// The fraction of the wind's lean that shows. All of it would lay snow flat.
const CURTAIN_LEAN = 0.4;
// The streaks' noise repeats after this width, and changes this much more slowly with height.
const STREAK_METERS = 8.0 * DETAIL_METERS;
const STREAK_SQUASH = 0.04;
// The weight of the streaks against a uniform curtain, at full variation.
const STREAK_WEIGHT = 0.8;

// The Henyey-Greenstein g of rain and of snow.
const RAIN_ANISOTROPY = 0.75;
const SNOW_ANISOTROPY = 0.3;
// The weights of the light from above, in rain and in snow, and of that from below. The cloud that a curtain falls
// from is darker than the mean of the sky.
const WEIGHTS_ABOVE = vec2f(0.5, 0.8);
const WEIGHT_BELOW = 0.4;
// The fraction of both that a tower takes from its own rain.
const TOWER_SHADE = 0.45;

// The extinction at an offset from the eye. It falls from cloud that is deep and unbroken, in streaks.
fn curtainExtinction(offset: vec3f) -> f32 {
  let altitude = placeAt(offset).altitude;
  var spot = spotAt(levelOf(offset));
  spot.level += CURTAIN_LEAN * deck().fallSlope * (spot.amounts.base - altitude) * terms().scale;
  let column = sampleColumn(terms(), spot.level, spot.locale);
  let rain = spot.amounts.precipitation * column.rain * column.downpour * saturate(2.0 * column.excess);
  if (rain <= 0.0) {
    return 0.0;
  }
  let seam = spot.locale.seam;
  let streaks = readDetail(fieldPoint(spot, STREAK_SQUASH * altitude) / STREAK_METERS, shiftOf(seam) / STREAK_METERS, seam.away).g;
  let patches = mix(1.0, saturate(0.5 - 0.3 * column.field.b) * 2.0 * smoothstep(0.3, 0.7, streaks) * 2.0, STREAK_WEIGHT * terms().variation);
  return deck().fallingExtinction * rain * patches;
}

fn curtainRadiance(daylight: Daylight, place: Place, direction: vec3f, sunlit: f32) -> vec3f {
  let above = lightUnder(deck().underside, clearSkyLight(place), daylight);
  let below = welkin.groundAlbedo * (above + daylight.keyOnLevel * (1.0 - deck().underside.x));
  let cosine = dot(direction, welkin.keyDirection);
  var phase = vec3f(mix(henyeyGreenstein(cosine, RAIN_ANISOTROPY), henyeyGreenstein(cosine, SNOW_ANISOTROPY), deck().snow));
  if (cloudscape.rainbow > 0.0 && cosine < 0.0) {
    phase += cloudscape.rainbow * (1.0 - deck().snow) * rainbowPhase(cosine);
  }
  let diffuse = mix(WEIGHTS_ABOVE.x, WEIGHTS_ABOVE.y, deck().snow) * above + WEIGHT_BELOW * below;
  return daylight.key * sunlit * phase + (1.0 - TOWER_SHADE * terms().towering) * diffuse;
}

struct Curtains {
  opacity: f32,
  // Means over that opacity: of the distance, and of the fraction of the key light that the clouds let through.
  meters: f32,
  sunlit: f32,
}

// It looks no further than `reach`.
fn curtainsAlong(direction: vec3f, reach: f32, jitter: f32) -> Curtains {
  if (deck().fallingExtinction <= 0.0) {
    return Curtains();
  }
  let under = spanInPlaces(trackOf(direction), spanBelow(welkin.planetRadius, eyeAltitude(), direction.y, deck().own.z + RAISED_BASE_METERS * terms().towering));
  let size = min(min(under.y, reach) - under.x, CURTAIN_REACH_METERS);
  if (size <= 0.0) {
    return Curtains();
  }
  askedRegions = nearRegions;
  let span = slicedSpan(direction.y);
  let steps = ceil(mix(CURTAIN_STEPS.x, CURTAIN_STEPS.y, terms().showeriness) * sqrt(size / CURTAIN_REACH_METERS));
  var transmittance = 1.0;
  var sums = vec2f(0.0);
  for (var i = 0.0; i < steps; i += 1.0) {
    let stepMeters = size * (2.0 * i + 1.0) / (steps * steps);
    let start = under.x + size * i * i / (steps * steps);
    let meters = start + stepMeters * jitter;
    let offset = direction * meters;
    let opticalDepth = curtainExtinction(offset) * stepMeters;
    if (opticalDepth > 0.0) {
      let added = transmittance * (1.0 - exp(-opticalDepth));
      sums += added * vec2f(meters, farShadow(placeAt(offset)).g);
      addStepToSlices(vec2f(sliceAt(span, start), sliceAt(span, start + stepMeters)), opticalDepth);
      transmittance -= added;
    }
  }
  let means = sums / max(1.0 - transmittance, 1e-9);
  return Curtains(select(1.0 - transmittance, 0.0, transmittance > 0.9999), means.x, means.y);
}
