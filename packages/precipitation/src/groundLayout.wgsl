// How the ground map is laid out. Places in it are counted in texels.

#import { GROUND_SIZES } from "./groundSizes.ts"

// It reaches without end. Along each axis, half of its texels lie within this distance of its center.
const GROUND_HALF_METERS = 6000.0;
const GROUND_MIDDLE = 0.5 * GROUND_SIDE;

// From meters east and north of the center.
fn groundTexel(meters: vec2f) -> vec2f {
  return GROUND_MIDDLE + (GROUND_MIDDLE - 0.5) * meters / (abs(meters) + GROUND_HALF_METERS);
}

fn groundMeters(texel: vec2f) -> vec2f {
  let fromMiddle = texel - GROUND_MIDDLE;
  return GROUND_HALF_METERS * fromMiddle / max(GROUND_MIDDLE - 0.5 - abs(fromMiddle), vec2f(0.3));
}
