import { amend, group, hasMethods, numberIn, refusal, type Schema } from "@welkin/settings";
import { fract } from "../math.ts";
import { amount } from "../numbers.ts";

/** A place on Earth, in degrees north and east. */
export interface Place {
  readonly latitude: number;
  readonly longitude: number;
}

/** Where a clock stands, and how fast it runs. */
export interface ClockOptions extends Place {
  /** The clock's seconds for each real one. At 0, the default, it stands still. */
  readonly rate?: number;
}

/** A clock, with its date in milliseconds after 1970. */
export interface Clock extends Required<ClockOptions> {
  readonly milliseconds: number;
}

/** A climate's clock, as it was at `seconds` of the weather's time. Its rate is for each of those. */
export interface Calendar extends Clock {
  readonly seconds: number;
}

/** As far as a `Date` goes. */
export const LAST_MILLISECOND = 8.64e15;
/** A day in less than a second. */
export const FASTEST_RATE = 1e5;

export const clockFields = {
  latitude: numberIn(-90, 90),
  longitude: numberIn(-360, 360),
  rate: numberIn(-FASTEST_RATE, FASTEST_RATE),
};
const clockSchema = group(clockFields);

export const calendarSchema: Schema<Calendar> = group({
  ...clockFields,
  seconds: amount,
  milliseconds: numberIn(-LAST_MILLISECOND, LAST_MILLISECOND),
});

/** A morning in spring, halfway to the north pole. */
export const FIRST_CALENDAR: Calendar = {
  latitude: 45,
  longitude: 0,
  rate: 1,
  seconds: 0,
  milliseconds: Date.UTC(2000, 4, 1, 9),
};

/** Checks the arguments of `setTime`. Where there is a `usual` place, they need not give one. */
export function checkClock(date: Date, options: Partial<ClockOptions> | undefined, usual: Place | undefined): Clock {
  const checked = amend(clockSchema, { ...usual, rate: 0 }, usual && options === undefined ? {} : options, "place");
  const milliseconds = hasMethods(date, "getTime") ? date.getTime() : NaN;
  if (!Number.isFinite(milliseconds)) throw refusal("setTime", date, "a valid Date");
  return { ...checked, milliseconds };
}

export const millisecondsAt = (calendar: Calendar, seconds: number): number =>
  calendar.milliseconds + 1000 * calendar.rate * (seconds - calendar.seconds);

const DAY_MILLISECONDS = 86_400_000;
const YEAR_DAYS = 365.2422;
/** The north is coldest about this many days into the year. */
const MIDWINTER_DAY = 20;

/** From 0 at one local midnight to 1 at the next. */
export const timeOfDay = ({ longitude }: Place, milliseconds: number): number =>
  fract(milliseconds / DAY_MILLISECONDS + longitude / 360);

/** From 0 at one local midwinter to 1 at the next. */
export const timeOfYear = ({ latitude }: Place, milliseconds: number): number =>
  fract((milliseconds / DAY_MILLISECONDS - MIDWINTER_DAY) / YEAR_DAYS + (latitude < 0 ? 0.5 : 0));
