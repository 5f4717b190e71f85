// How the aerial volume is laid out. It is aligned with the view, and holds the shaded air and the near medium, so that
// a surface only looks them up.
//
// Slices at fixed distances would miss a thin haze, and from orbit the whole air. So these follow the plugins' guide to
// the optical depth as well as the distance, and optical depths are stored as ratios to that guide. What is sharp is
// then in the guide, which a pixel works out for itself, and all that is stored is smooth.

#import { AERIAL_SIZES } from "./sizes.ts"

// The grids, one behind the other. A source is an in-scatter over its opacity.
// The ratio of the optical depth, and in alpha the kilometers that lie before the far medium.
const AERIAL_DEPTH = 0;
const AERIAL_SOURCE = 1;
// The near medium before the far one: its source, and in alpha the ratio of its optical depth.
const AERIAL_BEFORE_FAR = 2;

// Slices are even in the logarithm of the optical depth between these two, as less is invisible and more is opaque.
const THINNEST_DEPTH = 0.02;
const THICKEST_DEPTH = 4.0;
// They are half as dense in the logarithm of the distance, from this far beyond the eye's altitude to this many times that.
const NEAREST_METERS = 200.0;
const DISTANCE_RANGE = 1500.0;

// The floor keeps a ratio finite in a vacuum.
fn guideAlong(ray: Ray) -> f32 {
  return opticalDepthGuide(ray) + 1e-8 * min(ray.meters, 1e5);
}

// From 0 at the eye to AERIAL_SLICES - 1 at the last slice. It may go on past that.
fn aerialSlice(meters: f32, guide: f32) -> f32 {
  let ofDepth = (THINNEST_DEPTH + guide) / (THICKEST_DEPTH + guide) * (THICKEST_DEPTH / THINNEST_DEPTH);
  let ofDistance = 1.0 + meters / (NEAREST_METERS + eyeAltitude());
  return log2(ofDepth * sqrt(ofDistance)) * ((AERIAL_SLICES - 1) / log2(THICKEST_DEPTH / THINNEST_DEPTH * sqrt(DISTANCE_RANGE)));
}
