import {
  amend,
  check,
  checkPresets,
  flag,
  group,
  isRecord,
  numberIn,
  record,
  type Presets,
  type Schema,
} from "@welkin/settings";
import * as v from "valibot";
import { Figure } from "./globe/figure.ts";
import type { GlobeChoice } from "./globe/globe.ts";
import { NOMINAL_RADIUS } from "./globe/tangent.ts";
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
  /** Makes the world a whole planet, with its center at the origin and its north pole along +Z. */
  readonly globe?: GlobeChoice;
  /** Of a globe: that of the sky's atmosphere, which is 6360 unless given. */
  readonly planetRadiusKm?: number;
}

const defaults = {
  presets: {},
  seed: 0,
  metersPerUnit: 1,
  originAltitudeMeters: 0,
  rightHanded: false,
  globe: false,
  planetRadiusKm: NOMINAL_RADIUS / 1000,
};
const ellipsoidSchema = group({ ellipsoid: v.literal("wgs84", '"wgs84"') });
const sphereSchema = v.boolean('true, false or { ellipsoid: "wgs84" }');
/** The options that a sky shares. */
export const worldSchemas = {
  seed: seedSchema,
  metersPerUnit: numberIn(1e-6, 1e6),
  originAltitudeMeters: numberIn(-1e5, 1e9),
  globe: v.lazy((input): Schema<GlobeChoice> => (isRecord(input) ? ellipsoidSchema : sphereSchema)),
};
const schema = group({
  presets: v.unknown(),
  ...worldSchemas,
  rightHanded: flag,
  planetRadiusKm: numberIn(1, 100000),
});

export function resolveOptions(options: WeatherOptions): { presets: Presets; seed: number; space: Space } {
  const { presets, seed, rightHanded, metersPerUnit, originAltitudeMeters, globe, planetRadiusKm } = amend(
    schema,
    defaults,
    options,
    "options",
  );
  const frame = [metersPerUnit, originAltitudeMeters, rightHanded ? -1 : 1] as const;
  return {
    presets: checkPresets(presets),
    seed,
    space: globe ? new Figure(...frame, globe !== true, 1000 * planetRadiusKm) : new Space(...frame),
  };
}

const vectorSchema = v.pipe(record(VECTOR), v.object({ x: coordinate, y: coordinate, z: coordinate }, VECTOR));

export const checkPosition = (position: unknown, path = "position"): Vector => check(vectorSchema, position, path);
