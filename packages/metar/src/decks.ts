// Which clouds a sky has: those of the report, with what its weather implies and without those for which there is no room.

import { MOST_LAYERS } from "@welkin/settings";
import type { Amount, CloudGroup, Observation } from "./observation.ts";
import type { PresentWeather } from "./presentWeather.ts";

/** A cloud group whose height is settled. */
export interface Deck extends CloudGroup {
  readonly heightMeters: number;
  /** The report's rain, snow or thunder comes from it. */
  readonly isSource?: boolean;
}

/** The least and the most eighths of the sky that an amount stands for. */
export const OKTAS: Readonly<Record<Amount, readonly [number, number]>> = {
  FEW: [1, 2],
  SCT: [3, 4],
  BKN: [5, 7],
  OVC: [8, 8],
};

/** Where the cloud atlas's high level starts in middle latitudes. Nothing from there reaches the ground. */
export const HIGH_METERS = 6000;
/** A raining sheet that is higher than this is altostratus. */
export const NIMBOSTRATUS_BELOW_METERS = 3000;

/** Espy's rule: rising air condenses this much higher for each degree between its temperature and its dew point. */
const CONDENSATION_METERS_PER_DEGREE = 125;
/** The bounds of a base that has to be guessed, and the guess with no temperatures: that of the shipped "rain". */
const GUESSED_METERS = { least: 300, most: 3000, usual: 600 };
/** A guessed base keeps this far above the lowest reported one, so that the layer there has room. */
const GUESSED_GAP_METERS = 300;
/** NSC and CAVOK rule out cloud below 5,000 feet. */
const CLEAR_BELOW_METERS = 1524;
/** For VV///: the commonest vertical visibility in fog, which is 200 feet. */
const HIDDEN_SKY_METERS = 60;

/** At 0.8 all rain falls from storm cells. */
const INSTABILITY = { showers: 0.8, dryTowers: 0.4, towersInSteadyRain: 0.2 };

export const isTower = ({ kind }: CloudGroup): boolean => kind === "CB" || kind === "TCU";
const oktasOf = ({ amount }: CloudGroup): number => OKTAS[amount][0];
export const isCeiling = ({ amount }: CloudGroup): boolean => amount === "BKN" || amount === "OVC";

/** Lowest first. */
export function decksOf(observation: Observation, present: PresentWeather): Deck[] {
  const groups = [...observation.clouds, ...impliedBy(present, observation.clouds)];
  const reported = groups.flatMap(({ heightMeters }) => heightMeters ?? []);
  const above = reported.length > 0 ? Math.min(...reported) + GUESSED_GAP_METERS : 0;
  const guess = Math.max(condensationMeters(observation), above, observation.isClear ? CLEAR_BELOW_METERS : 0);
  const decks = groups
    .map((group) => ({ ...group, heightMeters: group.heightMeters ?? (isHidden(group) ? HIDDEN_SKY_METERS : guess) }))
    .sort((one, other) => one.heightMeters - other.heightMeters);
  return mostSignificant(withSource(decks, present));
}

export function instabilityOf(decks: readonly Deck[], present: PresentWeather): number {
  if (decks.length > 0 && present.isConvective) return INSTABILITY.showers;
  if (!decks.some(isTower)) return 0;
  return present.precipitation > 0 ? INSTABILITY.towersInSteadyRain : INSTABILITY.dryTowers;
}

/** The height above the station at which cumulus would have its base. */
export function condensationMeters({ celsius, dewPointCelsius }: Observation): number {
  if (celsius === undefined || dewPointCelsius === undefined) return GUESSED_METERS.usual;
  const meters = CONDENSATION_METERS_PER_DEGREE * (celsius - dewPointCelsius);
  return Math.min(Math.max(meters, GUESSED_METERS.least), GUESSED_METERS.most);
}

const isHidden = ({ kind }: CloudGroup): boolean => kind === "VV";

/** A cloud for weather that has none to come from. */
function impliedBy(present: PresentWeather, clouds: readonly CloudGroup[]): CloudGroup[] {
  const isWet = present.precipitation > 0;
  const implied = (amount: Amount): CloudGroup[] => [{ amount, heightMeters: undefined, kind: undefined }];
  if (present.lightningPerMinute > 0 && clouds.every(isHidden)) return implied(isWet ? "BKN" : "SCT");
  if (isWet && clouds.length === 0) return implied(present.isConvective ? "BKN" : "OVC");
  return [];
}

/** Marks the deck that makes the weather. Many stations report no kinds, so showers and thunder give it one. */
function withSource(decks: readonly Deck[], present: PresentWeather): Deck[] {
  const hasThunder = present.lightningPerMinute > 0;
  if (!hasThunder && present.precipitation === 0) return [...decks];
  const isSteady = !present.isConvective && !present.isDrizzle;
  const highest = decks.findLast(({ heightMeters }) => heightMeters < HIGH_METERS);
  const source = bestOf(decks, [
    // Steady rain is widespread, so it comes from a sheet even if towers stand in that.
    (deck) => Number(isSteady && deck === highest && isCeiling(deck) && deck.heightMeters < NIMBOSTRATUS_BELOW_METERS),
    (deck) => Number(deck.kind === "CB"),
    (deck) => Number(isTower(deck)),
    (deck) => Number(!isHidden(deck)),
    (deck) => Number(deck.heightMeters < HIGH_METERS),
    oktasOf,
    // Towers rise through what is above them. A sheet needs the room to be deep.
    (deck) => (present.isConvective ? -deck.heightMeters : deck.heightMeters),
  ])[0];
  const kindOf = ({ kind }: Deck): string | undefined =>
    hasThunder ? "CB" : (kind ?? (present.isConvective ? "TCU" : undefined));
  return decks.map((deck) => (deck === source ? { ...deck, kind: kindOf(deck), isSource: true } : deck));
}

function mostSignificant(decks: readonly Deck[]): Deck[] {
  const widest = bestOf(decks, [oktasOf])[0];
  const kept = bestOf(decks, [
    (deck) => Number(deck === decks[0]),
    (deck) => Number(deck.isSource ?? false),
    (deck) => Number(deck === widest),
    (deck) => Number(isTower(deck)),
    oktasOf,
  ]).slice(0, MOST_LAYERS);
  return decks.filter((deck) => kept.includes(deck));
}

/** Best first, by the first score in which two differ. */
function bestOf(decks: readonly Deck[], scores: readonly ((deck: Deck) => number)[]): Deck[] {
  return decks.toSorted((one, other) => scores.map((score) => score(other) - score(one)).find(Boolean) ?? 0);
}
