import type { WeatherPreset } from "@welkin/settings";
import { abs, exp, max, Point, saturate, sqrt } from "../math.ts";
import type { CloudField } from "./cloudField.ts";

/** The light is taken as at least this high, as a sine, or a shadow would have no end. */
export const LOWEST_LIGHT = 0.06;

/** An optical depth past which no light counts. */
const DARK = 8;

const sample = new Point();

/** The share of a light that comes through the layer to a point, found as the clouds' `shadows.wgsl` finds it. */
export function lightThrough(field: CloudField, weather: WeatherPreset, point: Point, towardLight: Point): number {
  const { baseMeters, topMeters, extinctionPerMeter } = weather;
  const lowest = max(point.y, baseMeters);
  if (lowest >= topMeters) return 1;
  const length = sqrt(towardLight.x ** 2 + towardLight.y ** 2 + towardLight.z ** 2);
  const slopeEast = towardLight.x / max(towardLight.y, LOWEST_LIGHT * length);
  const slopeNorth = towardLight.z / max(towardLight.y, LOWEST_LIGHT * length);
  const steps = field.shape.shadowSteps;
  const rise = (topMeters - lowest) / steps;
  const stepDepth = extinctionPerMeter * rise * sqrt(1 + slopeEast ** 2 + slopeNorth ** 2);
  let opticalDepth = 0;
  let lastDepth = 0;
  let lastRim = 0;
  for (let step = 0; step <= steps && opticalDepth < DARK; step++) {
    sample.y = lowest + step * rise;
    sample.x = point.x + slopeEast * (sample.y - point.y);
    sample.z = point.z + slopeNorth * (sample.y - point.y);
    if (step === 0) field.enterRegion(sample);
    const { depth, rim } = field.readShape(sample);
    if (step > 0) {
      // The mean density between two samples, with the depth taken as linear between them.
      const start = lastDepth / (depth > lastDepth ? rim : lastRim);
      const end = depth / (depth > lastDepth ? rim : lastRim);
      opticalDepth +=
        stepDepth *
        (abs(end - start) < 0.01 ? saturate(start) : (rampIntegral(end) - rampIntegral(start)) / (end - start));
    }
    lastDepth = depth;
    lastRim = rim;
  }
  return opticalDepth < DARK ? exp(-opticalDepth) : 0;
}

const rampIntegral = (x: number): number => 0.5 * saturate(x) ** 2 + max(x - 1, 0);
