import * as v from "valibot";
import high from "../presets/quality/high.json" with { type: "json" };
import low from "../presets/quality/low.json" with { type: "json" };
import medium from "../presets/quality/medium.json" with { type: "json" };
import ultra from "../presets/quality/ultra.json" with { type: "json" };
import { amend, flag, group, integerIn, lookUp, numberIn, oneOf, type Schema, type Subset } from "./check.ts";

/** What trades cost for fidelity. No field changes which sky is drawn. */
export interface Quality {
  readonly atmosphere: {
    /** Samples in each of the air table's distance slices. */
    readonly stepsPerSlice: number;
    /** Side of the environment cube, in texels. */
    readonly environmentSize: number;
  };
  readonly clouds: {
    /** Size of the cloud image against the viewport. At 0 the panorama is all that is drawn. */
    readonly resolutionScale: number;
    /** Each frame marches one ray in every block of this many texels a side. */
    readonly blockSize: number;
    /** Stands for `blockSize`, where it is less, while `timeScale` is over 25 and clouds change shape from frame to frame. */
    readonly lapseBlockSize?: number;
    /** Steps that cross a cloud layer. Step lengths go with its inverse. */
    readonly steps: number;
    /** Density samples toward the light. */
    readonly lightTaps: number;
    /** Whether fine noise erodes the rims. */
    readonly detail: boolean;
    /** Side of each cloud shadow cascade, in texels. */
    readonly shadowSize: number;
    /** Width of the panorama, in texels. */
    readonly panoramaWidth: number;
    /** The fewest shadow samples in each of a light shaft's eight slices. At 0 the air is shaded evenly. */
    readonly shaftSamples: number;
  };
  readonly fog: {
    /** Froxels down the screen. A small viewport gets fewer. */
    readonly rows: number;
    /** Froxels along each ray. At 0 there is analytic haze alone. */
    readonly slices: number;
  };
  readonly precipitation: {
    /** Grids of drops around the eye, each twice as wide as the last. */
    readonly layers: number;
    /** Side of the map of roofs, in texels. At 0 nothing gives shelter. */
    readonly shelterSize: number;
  };
}

/** A preset's name, or a preset whose missing fields are those of `high`. */
export type QualityChoice = string | Subset<Quality>;

/** It keeps the fog's grids under about 300 MB in a 16:9 view. */
const mostSlices = (rows: number): number => Math.floor(2 ** 22 / rows ** 2);

export const qualitySchema: Schema<Quality> = group({
  atmosphere: group({ stepsPerSlice: integerIn(1, 8), environmentSize: oneOf([32, 64, 128, 256, 512]) }),
  clouds: group({
    resolutionScale: v.union([v.literal(0), numberIn(0.125, 1)], "0, or a number from 0.125 to 1"),
    blockSize: oneOf([1, 2, 4]),
    lapseBlockSize: oneOf([1, 2, 4]),
    steps: integerIn(16, 512),
    lightTaps: integerIn(2, 12),
    detail: flag,
    shadowSize: oneOf([64, 128, 256, 512, 1024]),
    panoramaWidth: oneOf([128, 256, 512, 1024, 2048]),
    shaftSamples: integerIn(0, 16),
  }),
  fog: v.pipe(
    group({ rows: integerIn(8, 270), slices: integerIn(0, 256) }),
    v.forward(
      v.check(
        ({ rows, slices }) => slices <= mostSlices(rows),
        ({ input }) => `at most ${mostSlices(input.rows)} with ${input.rows} rows`,
      ),
      ["slices"],
    ),
  ),
  precipitation: group({ layers: integerIn(0, 6), shelterSize: oneOf([0, 128, 256, 512, 1024]) }),
});

const shipped: Readonly<Record<string, Quality>> = { low, medium, high, ultra };

/** From the cheapest to the finest. */
export const QUALITY_NAMES = Object.keys(shipped);

export function resolveQuality(
  choice: QualityChoice,
  own: Readonly<Record<string, Quality>> = {},
  path = "quality",
): Quality {
  return amend(qualitySchema, high, lookUp(choice, path, shipped, own), path);
}
