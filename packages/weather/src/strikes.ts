import type { Cloudscape } from "./cloudscape.ts";
import { layersOf } from "./layers/mixedLayer.ts";
import { hashCell, mix, Point, unpack } from "./math.ts";
import { centerAt, chargeAt, strikeRateOf, type RegionState } from "./place/regionState.ts";
import type { Space } from "./space.ts";
import type { Timeline } from "./time/timeline.ts";

/** A strike, before it is announced. */
export interface Discharge {
  /** Where it starts in the cloud, in meters east, above sea level and north. */
  readonly origin: Point;
  /** Whether a bolt runs from there to the ground. */
  readonly hasBolt: boolean;
  /** The weather's time. */
  readonly seconds: number;
}

/** Strikes fall between these distances from the focus. */
const NEAREST_METERS = 1200;
const FARTHEST_METERS = 11_000;
/** The rest are tuned by eye. This many places are tried for each strike. */
const CANDIDATES = 5;
/** A place scores by its excess and its rain, each up to this much, so that any mature cell can win. */
const SCORE_CAPS = { excess: 1, rain: 0.6 };
/** A region's strikes fall within this fraction of its radius, where its cloud is whole. */
const REGION_FRACTION = 0.7;
/** Where a discharge starts, in thicknesses of the layer above its base. */
const BOLT_HEIGHT = 0.12;
const FLASH_HEIGHTS = { lowest: 0.15, highest: 0.45 };
/** About a quarter in nature. More makes a better show. */
const FRACTION_TO_GROUND = 0.6;

/**
 * Places one of the weather's own strikes: of a few seeded places around the focus, the one under the deepest and most
 * mature cloud. There is none where a region or a front has a calmer weather there.
 */
export function dischargeOf(index: number, timeline: Timeline, cloudscape: Cloudscape): Discharge | undefined {
  const { field, decks, zones, space } = cloudscape;
  const { seed, focus, seconds } = timeline.state;
  const [origin, place, candidate] = [new Point(), new Point(), new Point()];
  const precipitating = decks.filter(({ home, layer }) => home === undefined && layer.precipitationFraction > 0);
  let [best, heights] = [-Infinity, { baseMeters: 0, topMeters: 0 }];
  for (let i = 0; i < CANDIDATES; i++) {
    const bits = hashCell(index, i, 4, seed | 0);
    const [heading, meters] = [2 * Math.PI * unpack(bits, 0), mix(NEAREST_METERS, FARTHEST_METERS, unpack(bits, 1))];
    [place.x, place.y, place.z] = [focus.east, 0, focus.north];
    cloudscape.visit(space.move(place, meters * Math.sin(heading), meters * Math.cos(heading)), candidate);
    if (zones.list.length > 0 && zones.lightningAt(candidate) <= unpack(bits, 2) * timeline.mostLightning) continue;
    for (const deck of precipitating) {
      const { excess, rain } = field.enter(deck, candidate).readColumn(candidate);
      const score = Math.min(excess, SCORE_CAPS.excess) + Math.min(rain, SCORE_CAPS.rain) + deck.shape.towering;
      if (score > best) [best, origin.x, origin.z, heights] = [score, place.x, place.z, deck.layer];
    }
  }
  cloudscape.leave();
  return best > -Infinity ? fromCloud(origin, heights, hashCell(index, 0, 5, seed | 0), seconds) : undefined;
}

/** A region's first strikes after one time, up to the present. Strike n falls when its charge reaches n plus a seeded fraction. */
export function dischargesIn(
  region: RegionState,
  after: number,
  { state }: Timeline,
  space: Space,
  most: number,
): Discharge[] {
  const discharges: Discharge[] = [];
  const [before, charge] = [chargeAt(region, after), chargeAt(region, state.seconds)];
  const seed = hashCell(region.id, 0, 7, state.seed | 0);
  for (let index = Math.floor(before); index < charge && discharges.length < most; index++) {
    const bits = hashCell(index, 0, 0, seed);
    const due = index + unpack(bits, 2);
    if (due <= before || due > charge) continue;
    const seconds = region.since + (due - region.charge) / strikeRateOf(region);
    const [heading, meters] = [2 * Math.PI * unpack(bits, 0), REGION_FRACTION * region.radiusMeters * unpack(bits, 1)];
    const center = centerAt(region, seconds, space, new Point());
    const origin = space.move(center, meters * Math.sin(heading), meters * Math.cos(heading));
    const layer = layersOf(region.weather, 0).find(({ precipitationFraction }) => precipitationFraction > 0)!;
    discharges.push(fromCloud(origin, layer, hashCell(index, 0, 1, seed), seconds));
  }
  return discharges;
}

function fromCloud(
  origin: Point,
  layer: Record<"baseMeters" | "topMeters", number>,
  bits: number,
  seconds: number,
): Discharge {
  const hasBolt = unpack(bits, 0) < FRACTION_TO_GROUND;
  const height = hasBolt ? BOLT_HEIGHT : mix(FLASH_HEIGHTS.lowest, FLASH_HEIGHTS.highest, unpack(bits, 1));
  origin.y = mix(layer.baseMeters, layer.topMeters, height);
  return { origin, hasBolt, seconds };
}
