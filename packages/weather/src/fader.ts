import {
  amend,
  isSame,
  overlay,
  THINNEST_LAYER_METERS,
  weatherSchema,
  type Subset,
  type WeatherPreset,
} from "@welkin/settings";
import { abs, max, min } from "./math.ts";
import type { Fade } from "./state.ts";
import type { Timeline } from "./timeline.ts";

/** Amounts and times that differ by no more than this fraction count as the same command, given again. */
const REPEAT_TOLERANCE = 0.01;
/** Near zero, that fraction is of this much: a thin cloud's extinction for what is per meter, and 1 for the rest. */
const leastScaleOf = (name: string): number => (name.endsWith("PerMeter") ? 0.01 : 1);

/**
 * Works out the fade that each command leaves. A fade starts at rest, so one that was started anew in every frame would
 * never move: commands that repeat the last frame's keep its clock.
 */
export class Fader {
  /** What the newest fade replaced, in case further commands at the same moment lead back to it. */
  private replaced: Fade | undefined;

  constructor(private readonly timeline: Timeline) {}

  /** It is the present fade itself if that needs no change. */
  set(to: WeatherPreset, seconds: number): Fade {
    const { fade, seconds: now } = this.timeline.state;
    const earlier = this.justReplaced ?? fade;
    this.replaced = seconds > 0 ? earlier : undefined;
    const repeated = this.repeat(earlier, to, seconds);
    return repeated ?? { from: structuredClone(this.timeline.current), to, start: now, seconds };
  }

  adjust(changes: Subset<WeatherPreset>): Fade {
    const { fade } = this.timeline.state;
    const adjusted = this.fix(fade, changes, amend(weatherSchema, fade.to, changes, "weather"));
    const earlier = this.justReplaced;
    const earlierTo = earlier && withChanges(earlier.to, changes);
    this.replaced = earlierTo && hasRoom(earlierTo) ? this.fix(earlier, changes, earlierTo) : undefined;
    return (this.replaced && this.repeat(this.replaced, adjusted.to, adjusted.seconds)) ?? adjusted;
  }

  private get justReplaced(): Fade | undefined {
    const { fade, seconds } = this.timeline.state;
    return fade.start === seconds ? this.replaced : undefined;
  }

  /** A fade that goes on to `to`, if it was about to get there in about that time. */
  private repeat(fade: Fade, to: WeatherPreset, seconds: number): Fade | undefined {
    if (seconds === 0) return undefined;
    const left = this.secondsLeftOf(fade);
    if (left <= 0) return isSame(to, fade.to) ? fade : undefined;
    const isTimedAlike = min(abs(seconds - fade.seconds), abs(seconds - left)) <= REPEAT_TOLERANCE * fade.seconds;
    if (!isTimedAlike || !isNear(to, fade.to)) return undefined;
    return isSame(to, fade.to) ? fade : { ...fade, to };
  }

  /** A fade with some amounts fixed at both of its ends. `to` has them already. */
  private fix(fade: Fade, changes: Subset<WeatherPreset>, to: WeatherPreset): Fade {
    const { current, state } = this.timeline;
    const left = this.secondsLeftOf(fade);
    const from = left > 0 ? withChanges(fade.from, changes) : to;
    if (hasRoom(from)) return { ...fade, from, to };
    // The layer that it came from has no room for the new base or top, so the rest of the fade starts from the present one.
    return { from: makeRoom(current, changes), to, start: state.seconds, seconds: left };
  }

  private secondsLeftOf(fade: Fade): number {
    return fade.start + fade.seconds - this.timeline.state.seconds;
  }
}

const hasRoom = ({ baseMeters, topMeters }: WeatherPreset): boolean => topMeters >= baseMeters + THINNEST_LAYER_METERS;

/** A copy that shares nothing with `changes`, which may be a proxy that `structuredClone` refuses. */
function withChanges(weather: WeatherPreset, changes: Subset<WeatherPreset>): WeatherPreset {
  return JSON.parse(JSON.stringify(overlay(weather, changes))) as WeatherPreset;
}

/** A weather with changes, in which a new base pushes the top up, or a new top the base down. */
function makeRoom(weather: WeatherPreset, changes: Subset<WeatherPreset>): WeatherPreset {
  const { baseMeters, topMeters } = changes;
  const base = baseMeters ?? min(weather.baseMeters, (topMeters ?? Infinity) - THINNEST_LAYER_METERS);
  const top = max(topMeters ?? weather.topMeters, base + THINNEST_LAYER_METERS);
  return withChanges(weather, { ...changes, baseMeters: base, topMeters: top });
}

function isNear(one: object, other: object): boolean {
  return Object.entries(one).every(([name, amount]: [string, number | object]) => {
    const counterpart: unknown = Reflect.get(other, name);
    if (typeof amount === "object") return isNear(amount, counterpart as object);
    return abs(amount - (counterpart as number)) <= REPEAT_TOLERANCE * max(abs(amount), leastScaleOf(name));
  });
}
