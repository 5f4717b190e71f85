// A report names no genus but cumulonimbus and towering cumulus, so the rest follow from height, amount and weather.

import { condensationMeters, HIGH_METERS, isCeiling, NIMBOSTRATUS_BELOW_METERS, type Deck } from "./decks.ts";
import type { Observation } from "./observation.ts";
import type { PresentWeather } from "./presentWeather.ts";

const GENERA_BY_KIND: Readonly<Record<string, string>> = {
  ...{ CB: "cumulonimbus", TCU: "cumulus", VV: "stratus" },
  ...{ CU: "cumulus", SC: "stratocumulus", ST: "stratus", NS: "nimbostratus", AC: "altocumulus", AS: "altostratus" },
  ...{ CI: "cirrus", CC: "cirrocumulus", CS: "cirrostratus" },
};

// Heights above the station, after the cloud atlas's levels.
const STRATUS_BELOW_METERS = 300;
const MIDDLE_METERS = 2000;
const CIRROCUMULUS_BELOW_METERS = 7000;
/** In dry air cumulus stands in the middle level. Cloud is taken for it up to this multiple of the condensation level. */
const CUMULUS_REACH = 1.2;

export function genusOf(deck: Deck, observation: Observation, present: PresentWeather): string {
  const named = GENERA_BY_KIND[deck.kind ?? ""];
  if (named) return named;
  const { heightMeters, amount } = deck;
  if (deck.isSource && !present.isDrizzle) {
    if (heightMeters >= NIMBOSTRATUS_BELOW_METERS) return "altostratus";
    if (isCeiling(deck)) return "nimbostratus";
  }
  if (heightMeters >= HIGH_METERS) {
    if (amount === "OVC") return "cirrostratus";
    return isCeiling(deck) && heightMeters < CIRROCUMULUS_BELOW_METERS ? "cirrocumulus" : "cirrus";
  }
  if (heightMeters >= MIDDLE_METERS) {
    if (amount === "OVC") return "altostratus";
    return !isCeiling(deck) && heightMeters < CUMULUS_REACH * condensationMeters(observation)
      ? "cumulus"
      : "altocumulus";
  }
  if (heightMeters < STRATUS_BELOW_METERS) return "stratus";
  if (isCeiling(deck)) return "stratocumulus";
  // Under steady rain, small clouds are ragged scud.
  return present.precipitation > 0 && !present.isConvective && !deck.isSource ? "stratus" : "cumulus";
}
