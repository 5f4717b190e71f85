// Marches one ray in each block of the cloud image. It stores the ray's color, its residual, which is that less the
// history, its inverse distance, and the depth slices.

#import "../jitter.wgsl"
#import "../trace.wgsl"
#import "./history.wgsl"
#import { interleaveStruct } from "../interleave.ts"

var<uniform> interleave: Interleave;
var raysOut: texture_storage_2d<rgba16float, write>;
var residualsOut: texture_storage_2d<rgba16float, write>;
var inverseDistancesOut: texture_storage_2d<rgba16float, write>;
var slicesOut: texture_storage_2d<rgba16float, write>;

// A fresh ray's least weight against the history of the depth slices.
const SLICE_WEIGHT = 0.2;

fn storeSlices(cell: vec2u, previous: vec2f, curtain: vec4f) {
  let panel = welkin.clouds.slices.zw / SLICE_GRID;
  let keepsHistory = interleave.weight < 1.0 && isOnScreen(previous);
  let weight = max(SLICE_WEIGHT, interleave.weight - 0.3);
  let source = clamp(previous * panel, vec2f(0.5), panel - 0.5);
  var before = 0.0;
  for (var slice = 0; slice <= CURTAIN_PANEL; slice++) {
    let corner = panel * sliceCell(f32(slice));
    var sums = select(vec4f(before, sliceSums[min(slice, DEPTH_SLICES - 1)]), curtain, slice == CURTAIN_PANEL);
    before += sums.y;
    if (keepsHistory) {
      sums = mix(readViewTexel(welkin.clouds.slices, source + corner), sums, weight);
    }
    textureStore(slicesOut, cell + vec2u(corner), sums);
  }
}

// A ray just under the horizon is raised to it. Filtering would otherwise open a slit in the deck there, through
// which a sunset shows.
fn overHorizon(direction: vec3f) -> vec3f {
  let horizon = welkin.horizon + 1e-5;
  let texelRadians = radiansPerRow(interleave.size.y);
  let isRaised = welkin.eye.y < welkin.clouds.base && direction.y < horizon && direction.y > horizon - texelRadians;
  return select(direction, normalize(vec3f(direction.x, horizon, direction.z)), isRaised);
}

@compute @workgroup_size(8, 8)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let texel = vec2f(id.xy) * interleave.block + interleave.offset;
  let uv = (texel + 0.5) / interleave.size;
  let direction = directionAtUv(uv);
  if (any(vec2f(id.xy) >= interleave.rays) || (interleave.isEdge > 0.0 && isOnScreen(cloudPreviousUv(direction, 0.0)))) {
    return;
  }
  let subpixelJitter = reprojection.subpixelJitter * (fract(0.5 + interleave.jitterIndex * vec2f(0.7548777, 0.5698403)) - 0.5) / interleave.size;
  let traced = traceClouds(Ray(overHorizon(directionAtUv(uv + subpixelJitter)), FAR_AWAY, uv, true, true), interleave.steps, jitterOf(texel, interleave.jitterIndex));
  let color = clampCloud(traced.color);
  textureStore(raysOut, select(id.xy, vec2u(texel), interleave.isDirect > 0.0), color);

  let inverseDistance = select(0.0, 1.0 / max(traced.meters, 20.0), traced.meters > 0.0);
  if (interleave.isDirect == 0.0) {
    let previous = cloudPreviousUv(direction, inverseDistance);
    textureStore(residualsOut, id.xy, select(vec4f(0.0), color - readHistory(previous), isOnScreen(previous)));
    // Per km, and weighted by opacity, so that a filtered read gives that of the cloud and not of the gaps.
    textureStore(inverseDistancesOut, id.xy, max(1.0 - color.a - traced.curtain.a, 0.0) * vec4f(1000.0 * inverseDistance, 1.0, 0.0, 0.0));
  }
  let stride = u32(interleave.size.x * SLICE_GRID.x / interleave.block) / textureDimensions(slicesOut).x;
  if (interleave.isEdge == 0.0 && all(id.xy % stride == vec2u(0u))) {
    let cell = id.xy / stride;
    let cellUv = (vec2f(cell) + 0.5) * SLICE_GRID / vec2f(textureDimensions(slicesOut));
    storeSlices(cell, cloudPreviousUv(directionAtUv(cellUv), inverseDistance), clampCloud(traced.curtain));
  }
}
