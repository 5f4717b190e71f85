import { amend, check, checkPresets, flag, group, numberIn, record, type Presets } from "@welkin/settings";
import * as v from "valibot";
import { coordinate, seedSchema } from "./numbers.ts";
import { Space, VECTOR, type Vector } from "./space.ts";

/** To agree with a sky, give the same values as to `createSky`. */
export interface WeatherOptions {
  /** What `loadPresets` returned. */
  readonly presets?: Presets;
  /** Chooses which sky: the same seed and time give the same clouds. */
  readonly seed?: number;
  /** 1 unless given. */
  readonly metersPerUnit?: number;
  /** Height of y = 0 above sea level. */
  readonly originAltitudeMeters?: number;
  /** Whether the scene is right-handed, so that north is -Z. */
  readonly rightHanded?: boolean;
}

const defaults = { presets: {}, seed: 0, metersPerUnit: 1, originAltitudeMeters: 0, rightHanded: false };
/** The options that a sky shares. */
export const worldSchemas = {
  seed: seedSchema,
  metersPerUnit: numberIn(1e-6, 1e6),
  originAltitudeMeters: numberIn(-1e5, 1e9),
};
const schema = group({
  presets: v.unknown(),
  ...worldSchemas,
  rightHanded: flag,
});

export function resolveOptions(options: WeatherOptions): { presets: Presets; seed: number; space: Space } {
  const { presets, seed, rightHanded, metersPerUnit, originAltitudeMeters } = amend(
    schema,
    defaults,
    options,
    "options",
  );
  return {
    presets: checkPresets(presets),
    seed,
    space: new Space(metersPerUnit, originAltitudeMeters, rightHanded ? -1 : 1),
  };
}

const vectorSchema = v.pipe(record(VECTOR), v.object({ x: coordinate, y: coordinate, z: coordinate }, VECTOR));

export const checkPosition = (position: unknown, path = "position"): Vector => check(vectorSchema, position, path);
