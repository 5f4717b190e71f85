// A map sets a layer's cover over a rectangle.

#import "./amounts.wgsl"

// The layer's own cover takes over across this fraction of the map's side, outside it.
const MAP_BORDER = 0.02;
// A stride may leap this much of a map. Clouds are rarely narrower.
const MAP_STRIDE_METERS = 500.0;
// Under this cover, less precipitation falls.
const RAINING_COVER = 0.5;

// From 0 to 1 across the map, from its north-west corner. `area` holds its center, and then its sides in meters.
fn mapCoordinates(area: vec4f, place: vec2f) -> vec2f {
  return 0.5 + vec2f(1.0, -1.0) * (place - area.xy) / area.zw;
}

fn mapWeight(coordinates: vec2f) -> f32 {
  let past = abs(coordinates - 0.5) - 0.5;
  return saturate(1.0 - max(past.x, past.y) / MAP_BORDER);
}

// `painted` is the map's value. `whole` holds the layer's fullest cover and its presence, by which the map follows a layer
// that fades, or that a front takes away.
fn withPainted(under: Amounts, weight: f32, painted: f32, whole: vec2f) -> Amounts {
  var amounts = under;
  amounts.cover = mix(under.cover, painted * whole.y * (under.cover + 1e-4) / (whole.x + 1e-4), weight);
  amounts.precipitation *= mix(1.0, saturate(painted / RAINING_COVER), weight);
  return amounts;
}

fn withMap(under: Amounts, area: vec4f, coordinates: vec2f, painted: f32, whole: vec2f) -> Amounts {
  let meters = (abs(coordinates - 0.5) - 0.5 - MAP_BORDER) * area.zw;
  var amounts = withPainted(under, mapWeight(coordinates), painted, whole);
  amounts.stride = min(under.stride, max(max(meters.x, meters.y), MAP_STRIDE_METERS));
  return amounts;
}
