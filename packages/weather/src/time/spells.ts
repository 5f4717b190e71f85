import type { Spell } from "@welkin/settings";
import { floor, fract, hashCell, max, mix, saturate, unpack } from "../math.ts";
import { millisecondsAt, timeOfDay, timeOfYear, type Calendar } from "./calendar.ts";

/** A climate that is running. It is a Markov chain over its spells, whose odds follow the hour and the season. */
export interface ClimateState {
  readonly spells: readonly Spell[];
  /** The one in force, or -1 before the first and after a weather that the game set. */
  index: number;
  /** How many have been drawn. */
  draws: number;
  /** When the next is, in the weather's seconds. */
  due: number;
}

/** What a draw gives. */
export interface Draw {
  readonly index: number;
  /** In the weather's seconds: how long it fades in, and how long it lasts with that. */
  readonly fadeSeconds: number;
  readonly seconds: number;
}

const HOUR_SECONDS = 3600;
/** How much likelier the weather is to stay than its weight says. Real weather persists. */
const PERSISTENCE = 2;
/** A spell lasts between these multiples of its hours, and fades in over this fraction of that. */
const LENGTHS = { least: 0.6, most: 1.4 };
const FADE_FRACTION = 0.3;
/** The first spell comes within this time, so that choosing a climate shows. */
const FIRST_FADE_SECONDS = 60;
/** However fast the clock, a spell lasts this many of the weather's seconds. */
const SHORTEST_SECONDS = 1;
/** The middle of the night, where the list of a spell's `times` starts, as a fraction of the day. */
const NIGHT = 3 / 24;
/** How long a weather that the game sets holds, before the climate goes on. */
const HELD_HOURS = 3;

/** The climate's seconds for each of the weather's. It keeps up with a fast clock, and does not wait for a slow one. */
export const paceOf = ({ rate }: Calendar): number => max(Math.abs(rate), 1);

export const heldSeconds = (calendar: Calendar): number => (HELD_HOURS * HOUR_SECONDS) / paceOf(calendar);

/** Draws the spell that starts when one is due. */
export function drawSpell({ spells, index, draws, due }: ClimateState, calendar: Calendar, seed: number): Draw {
  const bits = hashCell(draws, 0, 6, seed | 0);
  const secondsOf = ({ hours }: Spell): number =>
    max(
      (HOUR_SECONDS * hours * mix(LENGTHS.least, LENGTHS.most, unpack(bits, 2))) / paceOf(calendar),
      SHORTEST_SECONDS,
    );
  const last = spells[index];
  const odds = spells.map((spell) => {
    const middle = millisecondsAt(calendar, due + secondsOf(spell) / 2);
    const ofDate =
      around(spell.seasons, timeOfYear(calendar, middle)) * around(spell.times, timeOfDay(calendar, middle) - NIGHT);
    const mayFollow = !last || !spell.after || spell.after.includes(last.name);
    return spell.weight * ofDate * (spell === last ? PERSISTENCE : Number(mayFollow));
  });
  let left = (unpack(bits, 0) + (unpack(bits, 1) - 0.5) / 1024) * odds.reduce((sum, each) => sum + each);
  const drawn = odds.findIndex((each) => (left -= each) < 0);
  // Where nothing may come, the weather stays.
  const next = drawn < 0 ? max(index, 0) : drawn;
  const seconds = secondsOf(spells[next]!);
  const fadeSeconds = Math.min(FADE_FRACTION * seconds, draws === 0 ? FIRST_FADE_SECONDS : Infinity);
  return { index: next, fadeSeconds, seconds };
}

/** A value between those of a cycle, of which the first is at 0. Each holds by itself for the middle half of its turn. */
function around(values: readonly number[], fraction: number): number {
  const place = fract(fraction) * values.length;
  const weight = saturate(2 * fract(place) - 0.5);
  return mix(values[floor(place) % values.length]!, values[(floor(place) + 1) % values.length]!, weight);
}
