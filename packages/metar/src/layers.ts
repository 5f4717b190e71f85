// Gives each deck what a report leaves out: a cover of its own, and a top.

import { HIGHEST_TOP_METERS, resolveGenus, THINNEST_LAYER_METERS, type CloudLayer } from "@welkin/settings";
import { isTower, OKTAS, type Deck } from "./decks.ts";
import { genusOf } from "./genus.ts";
import type { Observation } from "./observation.ts";
import type { PresentWeather } from "./presentWeather.ts";

type Layer = Pick<CloudLayer, "genus" | "cover" | "baseMeters" | "topMeters">;

/** A layer that adds nothing to the amount below it was still seen. */
const LEAST_COVER = 0.08;
/** Towers are reported by their own amount, which is an eighth or more. */
const LEAST_TOWER_COVER = 1 / 8;
/** Stratus with less cover than this is stratus fractus: small, ragged scraps. */
const BROKEN_COVER = 0.6;
const SCUD = { cellMeters: 600, type: 0.4, erosion: 1, variation: 1 };
/** Between the shipped cumulus and cumulonimbus. */
const TOWERING_CUMULUS_METERS = 3500;
/** A cumulonimbus is deeper in warm air: about 5 km in a snow shower, and 11 km in the tropics. */
const STORM_METERS = { atFreezing: 5000, perDegree: 200, least: 4000, most: 12_000 };
/** For a report with no temperature: the standard atmosphere's. */
const STANDARD_CELSIUS = 15;
/** Precipitation falls from the deepest layer, so the others keep below this fraction of its source's depth. */
const BESIDE_SOURCE = 0.9;
/** One above the least, so that rounding cannot make a layer too thin. */
const THINNEST_METERS = THINNEST_LAYER_METERS + 1;

export function layersOf(
  decks: readonly Deck[],
  observation: Observation,
  present: PresentWeather,
  stationAltitudeMeters: number,
): Layer[] {
  const baseOf = ({ heightMeters }: Deck): number =>
    Math.min(Math.max(stationAltitudeMeters + heightMeters, 0), HIGHEST_TOP_METERS - THINNEST_METERS);
  const covers = coversOf(decks);
  const layers = decks.map((deck, i): Layer => {
    const [genus, baseMeters] = [genusOf(deck, observation, present), baseOf(deck)];
    const next = isTower(deck) ? undefined : decks.map(baseOf).find((base) => base >= baseMeters + THINNEST_METERS);
    const topMeters = Math.min(baseMeters + depthOf(deck, genus, observation), next ?? HIGHEST_TOP_METERS);
    const cover = covers[i] ?? LEAST_COVER;
    return { genus, cover, baseMeters, topMeters, ...(genus === "stratus" && cover < BROKEN_COVER && SCUD) };
  });
  const source = layers.find((_, i) => decks[i]?.isSource);
  return source ? layers.map((layer) => (layer === source ? layer : shallowerThan(source, layer))) : layers;
}

/** An amount counts the layers below it too. With random overlap, the clear fractions of the layers multiply. */
function coversOf(decks: readonly Deck[]): number[] {
  let clear = 1;
  return decks.map((deck) => {
    const total = totalCoverAt(deck, decks);
    const least = isTower(deck) ? LEAST_TOWER_COVER : LEAST_COVER;
    const cover = total === 1 ? 1 : Math.max(1 - (1 - total) / clear, least);
    clear *= 1 - cover;
    return cover;
  });
}

/** The middle of an amount's range. Decks of the same amount spread over the range, so that each adds some cloud. */
function totalCoverAt(deck: Deck, decks: readonly Deck[]): number {
  const [least, most] = OKTAS[deck.amount];
  const alike = decks.filter(({ amount }) => amount === deck.amount);
  const place = alike.length > 1 ? alike.indexOf(deck) / (alike.length - 1) : 0.5;
  return (least + place * (most - least)) / 8;
}

function depthOf({ kind }: Deck, genus: string, { celsius = STANDARD_CELSIUS }: Observation): number {
  const { atFreezing, perDegree, least, most } = STORM_METERS;
  if (kind === "CB") return Math.min(Math.max(atFreezing + perDegree * celsius, least), most);
  if (kind === "TCU") return TOWERING_CUMULUS_METERS;
  const { baseMeters, topMeters } = resolveGenus(genus);
  return topMeters - baseMeters;
}

function shallowerThan(source: Layer, layer: Layer): Layer {
  const depth = Math.max(BESIDE_SOURCE * (source.topMeters - source.baseMeters), THINNEST_METERS);
  return { ...layer, topMeters: Math.min(layer.topMeters, layer.baseMeters + depth) };
}
