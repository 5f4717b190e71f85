// A map on a globe is a rectangle of longitude and latitude. Its `area` is in turns.

#import "../place/map.wgsl"
#import "./site.wgsl"

// A stride may leap this fraction of a texel's height.
const TEXEL_STRIDE = 0.5;

// A site's latitude is the parametric one, and a map's the geodetic.
fn globeMapCoordinates(area: vec4f, tangent: TangentTerms, site: Site) -> vec2f {
  let latitude = site.turns.y + (0.5 / TURN_RADIANS) * tangent.flattening * sin(2.0 * TURN_RADIANS * site.turns.y);
  let east = site.turns.x - area.x;
  return 0.5 + vec2f(east - floor(east + 0.5), area.y - latitude) / area.zw;
}

fn withGlobeMap(under: Amounts, coordinates: vec2f, painted: f32, whole: vec2f, texelMeters: f32) -> Amounts {
  var amounts = withPainted(under, mapWeight(coordinates), painted, whole);
  amounts.stride = min(under.stride, max(TEXEL_STRIDE * texelMeters, MAP_STRIDE_METERS));
  return amounts;
}
