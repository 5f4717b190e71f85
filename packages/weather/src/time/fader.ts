import { hasRoom, isRecord, isSame, LAYER_AMOUNTS, overlay, THINNEST_LAYER_METERS } from "@welkin/settings";
import type { WeatherChanges, WeatherPreset } from "@welkin/settings";
import type { Mix } from "../layers/mixedLayer.ts";
import { abs, max, min } from "../math.ts";
import type { Fade } from "../state.ts";
import { MOST_FRONTS, type FrontOptions } from "./fronts.ts";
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
    const earlier = this.justReplaced ?? this.timeline.state.fade;
    this.replaced = seconds > 0 ? earlier : undefined;
    if (seconds === 0) return { ...this.fromHere(to, 0), fronts: [] };
    return this.repeat(earlier, to, seconds) ?? this.fromHere(to, seconds);
  }

  /** The same for a weather that comes behind a front, which passes the focus in `seconds`. */
  setBehind(front: FrontOptions, to: WeatherPreset, seconds: number): Fade {
    const { masses, state } = this.timeline;
    const { fade } = state;
    const last = fade.fronts.at(-1);
    this.replaced = undefined;
    if (last && fade.seconds === 0 && isNear(front, last) && isAlike(to, fade.to))
      return isSame(to, fade.to) ? fade : { ...fade, from: to, to };
    const next = { ...front, ahead: masses.at(-1)!.stopped(true), ...state.focus, start: state.seconds, seconds };
    const fronts = [...this.fromHere(to, 0).fronts, next].slice(-MOST_FRONTS);
    return { from: to, to, start: state.seconds, seconds: 0, fronts, generation: fade.generation + 1 };
  }

  /** `to` is the fade's own with the changes, which are checked and have every field that they bring with them. */
  adjust(changes: WeatherChanges, to: WeatherPreset): Fade {
    const adjusted = this.fix(this.timeline.state.fade, changes, to);
    const earlier = this.justReplaced;
    const earlierTo = earlier && withChanges(earlier.to, changes);
    this.replaced = earlierTo && hasRoom(earlierTo) ? this.fix(earlier, changes, earlierTo) : undefined;
    return (this.replaced && this.repeat(this.replaced, adjusted.to, adjusted.seconds)) ?? adjusted;
  }

  private get justReplaced(): Fade | undefined {
    const { fade, seconds } = this.timeline.state;
    return fade.start === seconds ? this.replaced : undefined;
  }

  /** A fade that starts now, from the present mix on each side of each front. */
  private fromHere(to: WeatherPreset, seconds: number): Fade {
    const { masses, state } = this.timeline;
    const fronts = state.fade.fronts.map((front, i) => ({ ...front, ahead: masses[i]!.stopped(true) }));
    return {
      from: masses.at(-1)!.stopped(),
      to,
      start: state.seconds,
      seconds,
      fronts,
      generation: state.fade.generation,
    };
  }

  /** A fade that goes on to `to`, if it was about to get there in about that time. */
  private repeat(fade: Fade, to: WeatherPreset, seconds: number): Fade | undefined {
    if (seconds === 0) return undefined;
    const left = this.secondsLeftOf(fade);
    if (left <= 0) return isSame(to, fade.to) ? fade : undefined;
    const isTimedAlike = min(abs(seconds - fade.seconds), abs(seconds - left)) <= REPEAT_TOLERANCE * fade.seconds;
    if (!isTimedAlike || !isAlike(to, fade.to)) return undefined;
    return isSame(to, fade.to) ? fade : { ...fade, to };
  }

  /** A fade with some amounts fixed at both of its ends. `to` has them already. */
  private fix(fade: Fade, changes: WeatherChanges, to: WeatherPreset): Fade {
    const left = this.secondsLeftOf(fade);
    const from = left > 0 ? withChanges(fade.from, changes) : to;
    if (hasRoom(from)) return { ...withChangesAhead(fade, changes), from, to };
    // The layer that it came from has no room for the new base or top, so the rest of the fade starts from the present one.
    const rest = this.fromHere(to, left);
    return { ...withChangesAhead(rest, changes), from: makeRoom(rest.from, changes) };
  }

  private secondsLeftOf(fade: Fade): number {
    return fade.start + fade.seconds - this.timeline.state.seconds;
  }
}

/** A copy that shares nothing with `changes`. New layers take the place of mixed ones too. */
function withChanges(weather: Mix, changes: WeatherChanges): Mix {
  return structuredClone(overlay(changes.layers ? { ...weather, mixed: undefined } : weather, changes)) as Mix;
}

/** What is ahead of a front takes all changes but those to the clouds, which are for the weather that comes. */
function withChangesAhead(fade: Fade, changes: WeatherChanges): Fade {
  const isOfClouds = (name: string): boolean => name === "layers" || LAYER_AMOUNTS.some((each) => each === name);
  const others = Object.fromEntries(Object.entries(changes).filter(([name]) => !isOfClouds(name)));
  return { ...fade, fronts: fade.fronts.map((front) => ({ ...front, ahead: withChanges(front.ahead, others) })) };
}

/** A weather with changes, in which a new base pushes the top up, or a new top the base down. */
function makeRoom(weather: Mix, changes: WeatherChanges): Mix {
  const { baseMeters, topMeters } = changes;
  const base = baseMeters ?? min(weather.baseMeters, (topMeters ?? Infinity) - THINNEST_LAYER_METERS);
  const top = max(topMeters ?? weather.topMeters, base + THINNEST_LAYER_METERS);
  return withChanges(weather, { ...changes, baseMeters: base, topMeters: top });
}

/** Whether `other` has all that `one` has, with each number near to it. Lists must be as long. */
function isNear(one: unknown, other: unknown, name = ""): boolean {
  if (typeof one === "number" && typeof other === "number")
    return abs(one - other) <= REPEAT_TOLERANCE * max(abs(one), leastScaleOf(name));
  if (Array.isArray(one) && Array.isArray(other))
    return one.length === other.length && one.every((item, i) => isNear(item, other[i]));
  if (isRecord(one) && isRecord(other)) return Object.keys(one).every((key) => isNear(one[key], other[key], key));
  return one === other;
}

/** The same both ways, as one weather may have fields that the other lacks. */
const isAlike = (one: WeatherPreset, other: WeatherPreset): boolean => isNear(one, other) && isNear(other, one);
