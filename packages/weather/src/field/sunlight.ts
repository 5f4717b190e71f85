import type { Deck } from "../layers/deck.ts";
import { max, Point, sqrt } from "../math.ts";
import { blankShape } from "./blankShape.ts";
import type { CloudField } from "./cloudField.ts";
import { DETAIL_LEVELS } from "./constants.ts";
import { meanDensity } from "./field.generated.ts";

/** The light is taken as at least this high, as a sine, or a shadow would have no end. */
export const LOWEST_LIGHT = 0.06;

/** An optical depth past which no light counts: it passes 0.03%. */
export const OPAQUE_OPTICAL_DEPTH = 8;

const sample = new Point();
/** The two ends of a step, which swap at each step. */
const shapes = [blankShape(), blankShape()];

/** A deck's optical depth from a point toward a light, whose direction has length 1, as the clouds' `shadows.wgsl` finds it. */
export function opticalDepthToLight(field: CloudField, deck: Deck, point: Point, towardLight: Point): number {
  const lowest = max(point.y, deck.lowest);
  if (lowest >= deck.highest) return 0;
  const slopeEast = towardLight.x / max(towardLight.y, LOWEST_LIGHT);
  const slopeNorth = towardLight.z / max(towardLight.y, LOWEST_LIGHT);
  const steps = deck.shadowSteps;
  const rise = (deck.highest - lowest) / steps;
  const coreOpticalDepth = deck.layer.extinctionPerMeter * rise * sqrt(1 + slopeEast ** 2 + slopeNorth ** 2);
  let opticalDepth = 0;
  for (let step = 0; step <= steps && opticalDepth < OPAQUE_OPTICAL_DEPTH; step++) {
    sample.y = lowest + step * rise;
    sample.x = point.x + slopeEast * (sample.y - point.y);
    sample.z = point.z + slopeNorth * (sample.y - point.y);
    const shape = field.enter(deck, sample).readShape(sample, DETAIL_LEVELS.shadow, shapes[step % 2]);
    if (step > 0) opticalDepth += coreOpticalDepth * meanDensity(shapes[(step - 1) % 2]!, shape);
  }
  return opticalDepth;
}
