import type { Picture } from "../headless/picture.ts";

export const mean = (values: readonly number[] | Float32Array): number =>
  (values as number[]).reduce((sum, value) => sum + value, 0) / values.length;

/** The mean of |value / expected - 1|. */
export function relativeError(values: number | number[], expected: number | number[]): number {
  const each = [values].flat();
  return mean(each.map((value, i) => Math.abs(value / (Array.isArray(expected) ? expected[i]! : expected) - 1)));
}

/** The difference between two pictures at each pixel, in gray levels from 0 to 255. */
export function grayErrors(a: Picture, b: Picture): Float32Array {
  const other = b.grays();
  return a.grays().map((gray, i) => Math.abs(gray - other[i]!));
}

export const grayDifference = (a: Picture, b: Picture): number => mean(grayErrors(a, b));

/** The mean squared difference between neighboring pixels. */
export function gradientEnergy(picture: Picture): number {
  const { width, height } = picture;
  const grays = picture.grays();
  let sum = 0;
  for (let y = 1; y < height; y++) {
    for (let i = y * width + 1; i < (y + 1) * width; i++)
      sum += (grays[i]! - grays[i - 1]!) ** 2 + (grays[i]! - grays[i - width]!) ** 2;
  }
  return sum / ((width - 1) * (height - 1));
}

/** The midpoint rule. */
export function integrate(integrand: (x: number) => number, from: number, to: number, steps = 4000): number {
  let sum = 0;
  for (let i = 0.5; i < steps; i++) sum += integrand(from + ((to - from) * i) / steps);
  return (sum * (to - from)) / steps;
}

export const henyeyGreenstein = (cosine: number, g: number): number =>
  (1 - g * g) / (4 * Math.PI * (1 + g * g - 2 * g * cosine) ** 1.5);
