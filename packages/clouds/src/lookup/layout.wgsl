// How the clouds' shared images are laid out.
//
// The shadow map has CASCADES side by side, each CASCADE_RATIO times as wide as the last. A texel is one
// ray of the key light, found by where it crosses the base. Its channels are the transmittance at 0, 1/4, 1/2 and 3/4
// of the way up.

#import { SIZES } from "./sizes.ts"

fn usesCloudImage(ray: Ray) -> bool {
  return ray.hasPixel && isUsed(welkin.clouds.image);
}

// The part of a ray between an altitude and the clouds' top. It is empty if x >= y. Surfaces ask for it, so it is
// cheaper than `spanBetween`: it knows no ground, and is good to about a meter.
fn spanOver(lowest: f32, mu: f32) -> vec2f {
  let altitude = eyeAltitude();
  let middle = -(welkin.planetRadius + altitude) * mu;
  let levels = vec2f(lowest, welkin.clouds.top);
  let halves = sqrt(max(middle * middle + (levels - altitude) * (2.0 * welkin.planetRadius + levels + altitude), vec2f(0.0)));
  if (altitude < lowest) {
    return middle + halves;
  }
  return vec2f(max(middle - halves.y, 0.0), middle + select(halves.y, -halves.x, min(halves.x, middle) > 0.0));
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

// From within the span, its far end leaps at the horizon. Slices that followed it could not be filtered across that.
fn sliceDoublings(span: vec2f) -> f32 {
  let size = select(SLICE_REACH_METERS, clamp(span.y - span.x, 0.0, SLICE_REACH_METERS), span.x > 0.0);
  return max(log2(1.0 + size / SLICE_SCALE_METERS), 1e-6);
}

// The integer part is the slice, and the fractional part is the place within it.
fn sliceWithin(span: vec2f, doublings: f32, along: f32) -> f32 {
  return DEPTH_SLICES * min(log2(1.0 + max(along - span.x, 0.0) / SLICE_SCALE_METERS) / doublings, 0.9999);
}

fn sliceAt(span: vec2f, along: f32) -> f32 {
  return sliceWithin(span, sliceDoublings(span), along);
}

fn sliceMeters(span: vec2f, slice: f32) -> f32 {
  return span.x + SLICE_SCALE_METERS * (exp2(sliceDoublings(span) * slice / DEPTH_SLICES) - 1.0);
}

fn sliceCell(slice: i32) -> vec2f {
  return vec2f(vec2i(slice & 3, slice >> 2u));
}

fn slicePanel(slice: i32) -> vec4f {
  return panelOf(welkin.clouds.slices, SLICE_GRID, sliceCell(slice));
}

// The panorama runs from north to north along x, and from the zenith down along y, densest at the horizon: by the root
// of the tangent of half the elevation.
fn panoramaCoordinates(direction: vec3f) -> vec2f {
  let root = direction.y * inverseSqrt(max(abs(direction.y), 1e-12) * (1.0 + length(direction.xz)));
  return vec2f(0.5 + atan2(direction.x, direction.z + 1e-12) / (2.0 * PI), 0.5 - 0.5 * root);
}

fn panoramaDirection(coordinates: vec2f) -> vec3f {
  let root = 1.0 - 2.0 * coordinates.y;
  let elevation = 2.0 * atan(root * abs(root));
  let azimuth = 2.0 * PI * (coordinates.x - 0.5);
  return vec3f(cos(elevation) * sin(azimuth), sin(elevation), cos(elevation) * cos(azimuth));
}
