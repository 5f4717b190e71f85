// How the clouds' shared images are laid out.
//
// The shadow map has CASCADES side by side, each CASCADE_RATIO times as wide as the last. A texel is one
// ray of the key light, found by where it crosses the base. Its channels are the transmittance at the bottoms of
// four levels, which `shadowLevels.ts` fits to the decks.

#import { SIZES } from "./sizes.ts"

// Rays up to this far under the horizon are raised to it, which is as far as the image's filters reach. They would
// otherwise open a slit in the deck there, through which a sunset shows.
const RAISED_TEXELS = 2.0;

fn usesCloudImage(ray: Ray) -> bool {
  return ray.hasPixel & isUsed(welkin.clouds.image);
}

// The part of a ray between an altitude and the clouds' top. It is empty if x >= y. Surfaces ask for it, so it is
// cheaper than `spanBetween`: it knows no ground, and is good to about a meter.
fn spanOver(lowest: f32, mu: f32) -> vec2f {
  let altitude = eyeAltitude();
  let middle = -(welkin.planetRadius + altitude) * mu;
  let levels = vec2f(lowest, welkin.clouds.top);
  let halves = sqrt(max(middle * middle + (levels - altitude) * (2.0 * welkin.planetRadius + levels + altitude), vec2f(0.0)));
  let fromAbove = vec2f(middle - halves.y, middle + select(halves.y, -halves.x, min(halves.x, middle) > 0.0));
  return max(select(fromAbove, middle + halves, altitude < lowest), vec2f(0.0));
}

// The part that the depth slices cover.
fn slicedSpan(mu: f32) -> vec2f {
  return spanOver(welkin.clouds.lowest, mu);
}

// A span is cut into DEPTH_SLICES slices, each about twice as long as the last. Each has a panel in a grid
// of 4 × 2, which holds the opacity before it, the opacity that it adds, and that times the first and second
// moments of where in the slice it is added. All four are linear, so they can be filtered and accumulated.
const DEPTH_SLICES = SLICE_COLUMNS * SLICE_ROWS - 1;
// The last panel holds the light and the opacity of the precipitation that lies before the clouds.
const CURTAIN_PANEL = DEPTH_SLICES;
const SLICE_GRID = vec2f(SLICE_COLUMNS, SLICE_ROWS);
const SLICE_SCALE_METERS = 300.0;
const SLICE_REACH_METERS = 50000.0;

// For an eye in or near the clouds' heights, a span's ends change fast from row to row. Slices that followed them could not be
// filtered, so there they start at the eye and have their whole reach.
fn sliceStart(span: vec2f) -> f32 {
  return span.x * welkin.clouds.slicesFollowSpan;
}

fn sliceDoublings(span: vec2f) -> f32 {
  let size = select(SLICE_REACH_METERS, clamp(span.y - span.x, 1.0, SLICE_REACH_METERS), sliceStart(span) > 0.0);
  return log2(1.0 + size / SLICE_SCALE_METERS);
}

// The integer part is the slice, and the fractional part is the place within it.
fn sliceAt(span: vec2f, along: f32) -> f32 {
  return DEPTH_SLICES * min(log2(1.0 + max(along - sliceStart(span), 0.0) / SLICE_SCALE_METERS) / sliceDoublings(span), 0.9999);
}

fn sliceMeters(span: vec2f, slice: f32) -> f32 {
  return sliceStart(span) + SLICE_SCALE_METERS * (exp2(sliceDoublings(span) * slice / DEPTH_SLICES) - 1.0);
}

fn sliceCell(slice: f32) -> vec2f {
  let row = floor(slice / SLICE_COLUMNS);
  return vec2f(slice - SLICE_COLUMNS * row, row);
}

fn readSlice(slice: f32, uv: vec2f) -> vec4f {
  return readViewImage(panelOf(welkin.clouds.slices, SLICE_GRID, sliceCell(slice)), uv);
}

// The panorama runs from south to south along x, and from the zenith down along y, densest at the horizon. Both go by
// the tangent of half the angle, which needs no arc tangent, and this much of a parabola evens out the azimuth.
const AZIMUTH_BEND = 0.35;

fn panoramaCoordinates(direction: vec3f) -> vec2f {
  let level = length(direction.xz);
  let tangent = abs(direction.x) / (level + abs(direction.z) + 1e-12);
  let fromAxis = 0.25 * tangent * (1.0 + AZIMUTH_BEND * (1.0 - tangent));
  let fromNorth = select(fromAxis, 0.5 - fromAxis, direction.z < 0.0);
  let root = direction.y * inverseSqrt(max(abs(direction.y), 1e-12) * (1.0 + level));
  return 0.5 + vec2f(select(fromNorth, -fromNorth, direction.x < 0.0), -0.5 * root);
}

fn panoramaDirection(coordinates: vec2f) -> vec3f {
  let fromNorth = abs(coordinates.x - 0.5);
  let vertex = 0.5 + 0.5 / AZIMUTH_BEND;
  let tangent = vertex - sqrt(vertex * vertex - 4.0 * min(fromNorth, 0.5 - fromNorth) / AZIMUTH_BEND);
  let root = 1.0 - 2.0 * coordinates.y;
  let angles = 2.0 * atan(vec2f(tangent, root * abs(root)));
  let sides = select(vec2f(1.0), vec2f(-1.0), vec2f(coordinates.x, 0.25) < vec2f(0.5, fromNorth)) * cos(angles.y);
  return vec3f(sides.x * sin(angles.x), sin(angles.y), sides.y * cos(angles.x));
}
