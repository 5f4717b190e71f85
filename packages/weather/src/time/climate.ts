import { isSame, type Spell, type WeatherPreset } from "@welkin/settings";
import type { WeatherState } from "../state.ts";
import { FASTEST_RATE, millisecondsAt, type Clock } from "./calendar.ts";
import { drawSpell, heldSeconds, paceOf } from "./spells.ts";

/** A change that a climate has begun. */
export interface WeatherChange {
  /** Of its spell. */
  readonly name: string;
  readonly weather: WeatherPreset;
  /** How long it takes to come, in the weather's seconds. */
  readonly seconds: number;
}

/** A calendar that is within this of the clock that it follows is left alone. */
const CLOCK_TOLERANCE_MILLISECONDS = 60_000;

/** Starts a climate, or with no spells ends it. The one that is running already carries on. */
export function startClimate(state: WeatherState, spells: readonly Spell[] | null): void {
  if (spells && state.climate && isSame(spells, state.climate.spells)) return;
  state.climate = spells && { spells, index: -1, draws: 0, due: state.seconds };
}

/** Has a climate wait for a weather that the game set, which comes in this many seconds. */
export function holdClimate({ climate, seconds, calendar }: WeatherState, fadeSeconds: number): void {
  if (climate) Object.assign(climate, { index: -1, due: seconds + fadeSeconds + heldSeconds(calendar) });
}

/** Draws the spell that is due now. There is no change if it is the one in force. */
export function nextSpell({ climate, calendar, seed }: WeatherState): WeatherChange | undefined {
  const { index, fadeSeconds, seconds } = drawSpell(climate!, calendar, seed);
  const { name, weather } = climate!.spells[index]!;
  const isNew = index !== climate!.index;
  Object.assign(climate!, { index, draws: climate!.draws + 1, due: climate!.due + seconds });
  return isNew ? { name, weather: structuredClone(weather), seconds: fadeSeconds } : undefined;
}

/** Sets the calendar to a clock, whose rate is for each of the weather's seconds. The present spell keeps the hours that it has left. */
export function setCalendar(state: WeatherState, clock: Clock): void {
  const { calendar, climate, seconds } = state;
  const { latitude, longitude, milliseconds } = clock;
  const rate = Math.min(Math.max(clock.rate, -FASTEST_RATE), FASTEST_RATE);
  const isOnTime = Math.abs(millisecondsAt(calendar, seconds) - milliseconds) < CLOCK_TOLERANCE_MILLISECONDS;
  if (isOnTime && rate === calendar.rate && latitude === calendar.latitude && longitude === calendar.longitude) return;
  state.calendar = { latitude, longitude, rate, seconds, milliseconds };
  if (climate) climate.due = seconds + ((climate.due - seconds) * paceOf(calendar)) / paceOf(state.calendar);
}
