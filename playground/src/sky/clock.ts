// The sky's clock as the timeline shows it: in local solar time, at the scene's place.
import type { Place, SkyDirection } from "babylon-welkin";
import { Weather } from "babylon-welkin/weather";
import { getMoonPosition, getPosition } from "suncalc";
import type { Look } from "../design/look.ts";
import { poseOf, type Stage } from "../scenes/index.ts";
import { seenFromCamera } from "./directions.ts";

export const HOUR = 3_600_000;
const DAY = 24 * HOUR;
/** For a sky that has had no clock: a morning in June, in the Alps. */
const FIRST = { date: "2025-06-10T09:28:00Z", latitude: 46, longitude: 8 };
/** A climate is run ahead at this many of the clock's seconds in each of its own. It takes the same course at any. */
const FAST_RATE = 600;

export interface Clock extends Place {
  /** The local midnight before it, in milliseconds after 1970. */
  readonly midnight: number;
  readonly hour: number;
  readonly rate: number;
}

/** On a globe, the place is that which the camera looks at. Under a sun that was placed by hand, the hour is one to match. */
export function clockOf(stage: Stage, { time, sun }: Look): Clock {
  const { sky, camera } = stage;
  const { date, ...own } = time ?? FIRST;
  const { position } = poseOf(camera, sky.globe);
  const { latitude, longitude } = sky.globe ? { latitude: position[2], longitude: position[0] } : own;
  const local = Date.parse(date) + (HOUR * longitude) / 15;
  const day = Math.floor(local / DAY) * DAY;
  const clock = { latitude, longitude, midnight: day, hour: (local - day) / HOUR, rate: time?.rate ?? 0 };
  return sun === "time" ? clock : { ...clock, hour: hourOfSun(clock, seenFromCamera(stage, sun)) };
}

export const dateOf = ({ midnight, hour, longitude }: Pick<Clock, "midnight" | "hour" | "longitude">): Date =>
  new Date(Math.round(midnight + HOUR * (hour - longitude / 15)));

export function setClock({ sky }: Stage, clock: Clock): void {
  const { latitude, longitude, rate } = clock;
  sky.setTime(dateOf(clock), { latitude, longitude, rate });
}

function runAhead(weather: Weather, clock: Clock, hours: number): void {
  weather.setTime(dateOf(clock), { latitude: clock.latitude, longitude: clock.longitude, rate: FAST_RATE });
  weather.advance((hours * 3600) / FAST_RATE);
}

/** Stops the clock at an hour of its day. A climate goes forward with it, and cannot go back. */
export function scrub(stage: Stage, look: Look, hour: number): void {
  const clock = clockOf(stage, look);
  if (look.weather.climate && hour > clock.hour) runAhead(stage.sky.weather, clock, hour - clock.hour);
  if (clock.rate !== 0) stage.sky.timeScale = 1;
  setClock(stage, { ...clock, hour, rate: 0 });
}

export interface Spell {
  readonly name: string;
  readonly hour: number;
}

/** The climate's spells from now to midnight. */
export function forecast(stage: Stage, look: Look): Spell[] {
  const { climate } = look.weather;
  if (!climate) return [];
  const clock = clockOf(stage, look);
  const copy = new Weather("clear", { globe: Boolean(stage.sky.globe) });
  copy.restore({ ...look.weather, maps: [] });
  const spells = [{ name: climate.spells[climate.index]?.name ?? "", hour: clock.hour }];
  let { hour } = clock;
  copy.onChangeObservable.add(({ name }) => spells.push({ name, hour }));
  for (; hour < 24; hour += 0.25) runAhead(copy, { ...clock, hour }, 0.25);
  return spells;
}

/** Where a clock puts the sun, or the moon. */
export function bodyAt(clock: Clock, body: "sun" | "moon" = "sun"): SkyDirection {
  const position = body === "sun" ? getPosition : getMoonPosition;
  const { altitude, azimuth } = position(dateOf(clock), clock.latitude, clock.longitude);
  return { elevation: altitude, azimuth: (azimuth + 360) % 360 };
}

/** Where the camera sees each, whether the clock or a hand has placed it. */
export function bodiesOf(stage: Stage, look: Look): { sun: SkyDirection; moon: SkyDirection | null } {
  const placeOf = (body: "sun" | "moon", saved: Look["sun"]): SkyDirection =>
    saved === "time" ? bodyAt(clockOf(stage, look), body) : seenFromCamera(stage, saved);
  return { sun: placeOf("sun", look.sun), moon: look.moon && placeOf("moon", look.moon) };
}

/** The hour of a clock's day at which the sun stands most nearly as high, on the same side of noon. */
function hourOfSun(clock: Clock, { elevation, azimuth }: SkyDirection): number {
  const hours = Array.from({ length: 72 }, (_, i) => (azimuth < 180 ? 0 : 12) + i / 6);
  const misses = hours.map((hour) => Math.abs(bodyAt({ ...clock, hour }).elevation - elevation));
  return hours[misses.indexOf(Math.min(...misses))]!;
}
