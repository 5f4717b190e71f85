// Evaluates the sky along the ray of each of a tile's texels. Only the view's own images are resampled.

#import { tileStruct } from "./tileStruct.ts"

var<uniform> tile: Tile;
// Row by row: the whole radiance, and that of the environment.
var<storage, read_write> texelsOut: array<array<f32, 6>>;

// The sun's disc is drawn up to this many texels past its rim. There a texel takes this many samples a side.
const DISC_REACH_TEXELS = 3.0;
const DISC_SAMPLES = 8u;

// Through a place in the panorama, which is counted in texels.
fn directionAt(place: vec2f) -> vec3f {
  let angles = place * tile.texelRadians - vec2f(PI, 0.0);
  return vec3f(sin(angles.y) * sin(angles.x), cos(angles.y), sin(angles.y) * cos(angles.x));
}

// The mean over a texel. The sun's disc holds most of the sky's energy, so one sample would not do for it.
fn backdropIn(corner: vec2f) -> vec3f {
  let fromRim = distance(directionAt(corner + 0.5), welkin.sunDirection) - SUN_ANGULAR_RADIUS;
  let side = select(1u, DISC_SAMPLES, fromRim < DISC_REACH_TEXELS * tile.texelRadians);
  var sum = vec4f(0.0);
  for (var i = 0u; i < side * side; i++) {
    let direction = normalize(directionAt(corner + (vec2f(vec2u(i % side, i / side)) + 0.5) / f32(side)));
    sum += vec4f(backdropRadiance(direction), 1.0) * length(direction.xz);
  }
  return sum.rgb / sum.a;
}

@compute @workgroup_size(8, 8)
fn main(@builtin(global_invocation_id) id: vec3u) {
  if (any(vec2f(id.xy) >= tile.size)) {
    return;
  }
  let corner = tile.origin + vec2f(id.xy);
  let ray = skyRayAt(rayTo(directionAt(corner + 0.5)).uv);
  let radiance = skyRadianceAlong(ray, backdropIn(corner), tile.clearColor);
  let whole = max(radiance.whole, vec3f(0.0));
  let environment = max(radiance.environment, vec3f(0.0));
  texelsOut[id.y * u32(tile.size.x) + id.x] = array(whole.r, whole.g, whole.b, environment.r, environment.g, environment.b);
}
