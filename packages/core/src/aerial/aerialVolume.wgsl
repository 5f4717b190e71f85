// Draws the aerial volume, as `layout.wgsl` lays it out.

#import "../shaders/layers.wgsl"
#import "./layout.wgsl"
#import { columnsStruct } from "./sizes.ts"

var<uniform> columns: AerialColumns;
var aerialOut: texture_storage_3d<rgba16float, write>;

// The first slice stands this far off, which makes its ratios and sources the local ones.
const FIRST_METERS = 1.0;
// The search for a slice's distance ends this close to it, in slices.
const SLICE_TOLERANCE = 0.01;
const MOST_GUESSES = 24;

fn sliceOf(ray: Ray, meters: f32) -> f32 {
  return aerialSlice(meters, guideAlong(upTo(ray, meters)));
}

// Inverts `aerialSlice` by false position in the logarithm of the distance. Each guess keeps off its bracket's ends,
// which it would otherwise creep along.
fn metersAtSlice(ray: Ray, slice: f32) -> f32 {
  let farthest = DISTANCE_RANGE * (NEAREST_METERS + eyeAltitude());
  var low = vec2f(log2(FIRST_METERS), sliceOf(ray, FIRST_METERS));
  var high = vec2f(log2(farthest), sliceOf(ray, farthest));
  var guess = select(low, high, slice > high.y);
  for (var i = 0; i < MOST_GUESSES && slice > low.y && slice < high.y && abs(guess.y - slice) > SLICE_TOLERANCE; i++) {
    guess.x = mix(low.x, high.x, clamp((slice - low.y) / (high.y - low.y), 0.15, 0.85));
    guess.y = sliceOf(ray, exp2(guess.x));
    low = select(low, guess, guess.y <= slice);
    high = select(guess, high, guess.y <= slice);
  }
  return exp2(guess.x);
}

// A float cannot tell a transmittance from 1 unless it is this far off. Nor does a thinner medium show.
const LEAST_OPACITY = 1e-6;

fn sourceOf(medium: Transfer) -> vec3f {
  return medium.inScatter / max(1.0 - medium.transmittance, vec3f(LEAST_OPACITY));
}

fn depthOf(transmittance: vec3f) -> vec3f {
  return -log(max(transmittance, vec3f(1e-30)));
}

fn store(cell: vec3u, grid: u32, value: vec4f) {
  textureStore(aerialOut, cell + vec3u(0u, 0u, grid * AERIAL_SLICES), roundedToHalf(clamp(value, vec4f(0.0), vec4f(LARGEST_HALF))));
}

@compute @workgroup_size(8, 8)
fn main(@builtin(global_invocation_id) id: vec3u) {
  if (any(vec2f(id.xy) >= columns.size)) {
    return;
  }
  let column = skyRayAt(select((vec2f(id.xy) + 0.5) / columns.size, vec2f(0.5), welkin.orthographic > 0.0));
  let ray = upTo(column, metersAtSlice(column, f32(id.z)));
  let guide = guideAlong(ray);
  let near = splitNear(ray, welkinFills_farMedium, false);
  let air = shadedAirAlong(ray);
  store(id, AERIAL_BEFORE_FAR, vec4f(sourceOf(near.beforeFar), depthOf(near.beforeFar.transmittance).g / guide));
  store(id, AERIAL_DEPTH, vec4f((depthOf(near.whole.transmittance) + depthOf(air.transmittance)) / guide, 0.001 * metersBeforeFar(ray.direction.y)));
  store(id, AERIAL_SOURCE, vec4f(sourceOf(inFrontOf(near.whole, air)), 0.0));
}
