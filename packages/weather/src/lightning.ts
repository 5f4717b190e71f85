import type { WeatherPreset } from "@welkin/settings";
import type { CloudField } from "./field/cloudField.ts";
import { hashCell, mix, Point, unpack } from "./math.ts";
import type { WeatherState } from "./state.ts";

/** A strike, before it is announced. */
export interface Discharge {
  /** Where it starts in the cloud, in meters east, above sea level and north. */
  readonly origin: Point;
  /** Whether a bolt runs from there to the ground. */
  readonly hasBolt: boolean;
}

/** Strikes fall between these distances from the focus. */
const NEAREST_METERS = 1200;
const FARTHEST_METERS = 11_000;
/** The rest are tuned by eye. This many places are tried for each strike. */
const CANDIDATES = 5;
/** A place scores by its excess and its rain, each up to this much, so that any mature cell can win. */
const SCORE_CAPS = { excess: 1, rain: 0.6 };
/** Where a discharge starts, in thicknesses of the layer above its base. */
const BOLT_HEIGHT = 0.12;
const FLASH_HEIGHTS = { lowest: 0.15, highest: 0.45 };
/** About a quarter in nature. More makes a better show. */
const FRACTION_TO_GROUND = 0.6;

/** Places a strike: of a few seeded places around the focus, the one under the deepest and most mature cloud. */
export function dischargeOf(
  index: number,
  { seed, focus }: WeatherState,
  weather: WeatherPreset,
  field: CloudField,
): Discharge {
  const [origin, candidate] = [new Point(), new Point()];
  let best = -Infinity;
  for (let i = 0; i < CANDIDATES; i++) {
    const bits = hashCell(index, i, 4, seed | 0);
    const [heading, meters] = [2 * Math.PI * unpack(bits, 0), mix(NEAREST_METERS, FARTHEST_METERS, unpack(bits, 1))];
    candidate.x = focus.east + meters * Math.sin(heading);
    candidate.z = focus.north + meters * Math.cos(heading);
    const { excess, rain } = field.enterRegion(candidate).readColumn(candidate);
    const score = Math.min(excess, SCORE_CAPS.excess) + Math.min(rain, SCORE_CAPS.rain);
    if (score > best) [best, origin.x, origin.z] = [score, candidate.x, candidate.z];
  }
  const bits = hashCell(index, 0, 5, seed | 0);
  const hasBolt = unpack(bits, 0) < FRACTION_TO_GROUND;
  const height = hasBolt ? BOLT_HEIGHT : mix(FLASH_HEIGHTS.lowest, FLASH_HEIGHTS.highest, unpack(bits, 1));
  origin.y = mix(weather.baseMeters, weather.topMeters, height);
  return { origin, hasBolt };
}
