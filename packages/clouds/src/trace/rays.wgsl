// The ray that a thread traces, for the cloud image or for the panorama.

#import "../image/history.wgsl"
#import "../jitter.wgsl"
#import "../lookup/layout.wgsl"
#import "../shape/deck.wgsl"
#import { SECTOR_SIZES } from "../place/culling.ts"
#import { interleaveStruct } from "./interleave.ts"

var<uniform> interleave: Interleave;

// How far a fresh ray's weight in the depth slices stays under that in the image.
const SLICE_LAG = 0.3;
// A block's texels share out the jitter's range as Bayer's matrix does, and the pixel filter takes out so fine a pattern.
// Odd multiples of the rank keep that, and set one frame's jitter far from the next's.
const RANK_STEPS = vec2f(5.0, 7.0);

struct CloudRay {
  ray: Ray,
  jitter: vec2f,
  // Of the image.
  texel: vec2u,
  // Where it lies in the textures between the passes, which are filled row by row whatever the rays' own shape.
  cell: vec2u,
  isNeeded: bool,
}

fn overHorizon(direction: vec3f) -> vec3f {
  let horizon = welkin.horizon + 1e-5;
  let texelRadians = radiansPerRow(interleave.size.y);
  let isRaised = welkin.eye.y < welkin.clouds.base && direction.y < horizon && direction.y > horizon - RAISED_TEXELS * texelRadians;
  return select(direction, normalize(vec3f(direction.x, horizon, direction.z)), isRaised);
}

fn cloudRayAt(id: vec2u) -> CloudRay {
  let texel = vec2f(id) * interleave.block + interleave.offset;
  var ray = skyRayAt((texel + 0.5) / interleave.size);
  let isKnown = interleave.isEdge > 0.0 && isOnScreen(cloudPreviousUv(ray.direction, 0.0));
  if (interleave.isPanorama > 0.0) {
    ray = skyRay(panoramaDirection(texel / (interleave.size - 1.0)));
  } else {
    ray.direction = overHorizon(directionAtUv(ray.uv + reprojection.subpixelJitter * interleave.withinTexel / interleave.size));
  }
  let index = id.x + id.y * u32(interleave.rays.x);
  let cell = vec2u(index % u32(interleave.cellsAcross), index / u32(interleave.cellsAcross));
  // The lattice goes by the block. By the texel, one frame's rays would take every few of its values, which lie in streaks.
  let jitter = fract(jitterOf(vec2f(id), interleave.jitterIndex) + RANK_STEPS * interleave.rank);
  return CloudRay(ray, jitter, vec2u(texel), cell, all(vec2f(id) < interleave.rays) && !isKnown);
}

fn findRegionsAlong(direction: vec3f) {
  if (HAS_PLACES) {
    let sector = u32(SECTORS * (atan2(direction.x, direction.z) / (2.0 * PI) + 1.5)) % SECTORS;
    let pair = interleave.sectors[sector >> 1u];
    findRegions(maskOfHalves(select(pair.xy, pair.zw, (sector & 1u) == 1u)), trackOf(direction), slicedSpan(direction.y));
  }
}

// Between the passes, distances are kilometers from here, which a half float holds to better than a pixel's width.
fn firstMeters(ray: Ray) -> f32 {
  return slicedSpan(ray.direction.y).x;
}

var slicesOut: texture_storage_2d<rgba16float, write>;

// How many rays a side share an entry of the depth slices.
fn sliceStride() -> u32 {
  return u32(interleave.rays.x * SLICE_GRID.x / welkin.clouds.slices.z + 0.5);
}

fn hasSlices(id: vec2u) -> bool {
  return interleave.isPanorama + interleave.isEdge == 0.0 && all(id % sliceStride() == vec2u(0u));
}

// Blends a ray's values for one panel into their history, which has moved as cloud at this inverse distance has.
fn storeSlice(id: vec2u, slice: f32, inverseDistance: f32, fresh: vec4f) {
  let panel = welkin.clouds.slices.zw / SLICE_GRID;
  let cell = vec2f(id / sliceStride());
  let previous = cloudPreviousUv(directionAtUv((cell + 0.5) / panel), inverseDistance);
  var sums = fresh;
  if (interleave.hasHistory > 0.0 && isOnScreen(previous)) {
    sums = mix(readSlice(slice, previous), fresh, max(interleave.sliceWeight, interleave.weight - SLICE_LAG));
  }
  textureStore(slicesOut, vec2u(cell + panel * sliceCell(slice)), roundedToHalf(sums));
}

fn inverseOf(meters: f32) -> f32 {
  return select(0.0, 1.0 / max(meters, 20.0), meters > 0.0);
}
