import type { Shape } from "./field.generated.ts";

export const blankShape = (): Shape => ({
  signedDistance: NaN,
  rim: NaN,
  bulge: NaN,
  stride: NaN,
  water: NaN,
  grain: NaN,
});
