// Where the distant clouds take over from the marched ones.

import { SmoothStep } from "@babylonjs/core/Maths/math.scalar.functions.js";
import type { Frame } from "@welkin/plugin";

/** They come as an eye rises through these heights over the clouds' top. */
const HEIGHT_METERS = { first: 10_000, whole: 30_000 };
/** A march would speckle as a texel grows from the first of these widths to the second. */
const TEXEL_METERS = { first: 300, whole: 1200 };
/** However fine the texels, nothing is marched from further off than this. */
const FARTHEST_METERS = 1_500_000;

/** From 0 for an eye near the clouds, or in a flat world, to 1 for one far above them. */
export function remotenessOf({ world }: Frame, meters: number): number {
  const { first, whole } = HEIGHT_METERS;
  return world.isGlobe ? SmoothStep(0, 1, (meters - first) / (whole - first)) : 0;
}

/** For one image: the distances over which the distant clouds take over, and the eye's remoteness. */
export class Handover {
  first = 0;
  whole = 0;
  remoteness = 0;
  /** Whether they have taken over along every ray. */
  isComplete = false;

  /** `meters` is the eye's height over the clouds' top. */
  update(frame: Frame, meters: number, texelRadians: number): void {
    this.whole = Math.min(TEXEL_METERS.whole / texelRadians, FARTHEST_METERS);
    this.first = (this.whole * TEXEL_METERS.first) / TEXEL_METERS.whole;
    this.remoteness = remotenessOf(frame, meters);
    this.isComplete = this.remoteness === 1 && meters >= this.whole;
  }
}
