import type { WeatherPreset } from "@welkin/settings";
import { exp, max, Point, sqrt } from "../math.ts";
import { blankShape, type CloudField } from "./cloudField.ts";
import { meanDensity } from "./field.generated.ts";

/** The light is taken as at least this high, as a sine, or a shadow would have no end. */
export const LOWEST_LIGHT = 0.06;

/** An optical depth past which no light counts: it passes 0.03%. */
const OPAQUE_OPTICAL_DEPTH = 8;

const sample = new Point();
/** The two ends of a step, which swap at each step. */
const shapes = [blankShape(), blankShape()];

/** The fraction of a light that comes through the layer to a point, found as the clouds' `shadows.wgsl` finds it. */
export function lightThrough(field: CloudField, weather: WeatherPreset, point: Point, towardLight: Point): number {
  const { baseMeters, topMeters, extinctionPerMeter } = weather;
  const lowest = max(point.y, baseMeters);
  if (lowest >= topMeters) return 1;
  const length = sqrt(towardLight.x ** 2 + towardLight.y ** 2 + towardLight.z ** 2);
  const slopeEast = towardLight.x / max(towardLight.y, LOWEST_LIGHT * length);
  const slopeNorth = towardLight.z / max(towardLight.y, LOWEST_LIGHT * length);
  const steps = field.shape.shadowSteps;
  const rise = (topMeters - lowest) / steps;
  const coreOpticalDepth = extinctionPerMeter * rise * sqrt(1 + slopeEast ** 2 + slopeNorth ** 2);
  let opticalDepth = 0;
  for (let step = 0; step <= steps && opticalDepth < OPAQUE_OPTICAL_DEPTH; step++) {
    sample.y = lowest + step * rise;
    sample.x = point.x + slopeEast * (sample.y - point.y);
    sample.z = point.z + slopeNorth * (sample.y - point.y);
    if (step === 0) field.enterRegion(sample);
    const shape = field.readShape(sample, shapes[step % 2]);
    if (step > 0) opticalDepth += coreOpticalDepth * meanDensity(shapes[(step - 1) % 2]!, shape);
  }
  return opticalDepth < OPAQUE_OPTICAL_DEPTH ? exp(-opticalDepth) : 0;
}
