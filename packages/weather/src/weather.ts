import {
  amend,
  check,
  flag,
  group,
  isSame,
  numberIn,
  resolveWeather,
  type Presets,
  type Subset,
  type WeatherChoice,
  type WeatherPreset,
} from "@welkin/settings";
import { Fader } from "./fader.ts";
import { CloudField } from "./field/cloudField.ts";
import { dischargeOf, type Discharge } from "./lightning.ts";
import { Point } from "./math.ts";
import { checkPosition, resolveOptions, type WeatherOptions } from "./options.ts";
import { WeatherQueries, type Vector } from "./queries.ts";
import { steadySnowCover, steadyWetness } from "./rates.ts";
import { Signal } from "./signal.ts";
import { checkState, groundSchema, type Fade, type GroundAmount, type WeatherState } from "./state.ts";
import { Timeline } from "./timeline.ts";

/** A strike, as a game needs it for thunder. */
export interface Lightning {
  /** Where it starts in the cloud, in scene units. */
  readonly position: Vector;
  /** Whether a bolt runs from there to the ground. */
  readonly hasBolt: boolean;
  /** How long its thunder takes to reach the camera, or the focus where there is no sky. */
  readonly thunderSeconds: number;
}

const fadeSchema = group({ seconds: numberIn(0, 1e9) });
/** Eleven days, which takes about a second to step through. */
const stepSchema = numberIn(0, 1e6);
/**
 * Placing a strike costs as much as hundreds of ticks, so a step announces only its first ones. A frame at a `timeScale` of
 * 1 holds three at most, and no ear tells eight apart. The limit for `advance` takes about a second.
 */
const MOST_STRIKES = { inFrame: 8, byHand: 10_000 };
const SOUND_METERS_PER_SECOND = 343;
const PLAIN_LOOK = resolveWeather({}).look;

/** The weather over time. The same seed and commands give the same weather at any frame rate, with or without a sky. */
export class Weather extends WeatherQueries {
  /** Notifies of every strike, whether or not its flash is shown: up to 8 in a frame, and 10,000 in one `advance`. */
  readonly onLightningObservable = new Signal<Lightning>("onLightningObservable");
  /** @internal */
  timeline: Timeline;
  /** @internal */
  field: CloudField;
  /** @internal Counts changes made at once, after which no history holds. */
  jumps = 0;
  /** @internal Who hears the thunder, in meters east, above sea level and north. */
  listener: Vector | undefined;

  private readonly presets: Presets["weather"];
  /** Strikes wait here for the end of a step, so that an observer may give commands. */
  private readonly strikes: Lightning[] = [];
  private fader: Fader;
  private hasLook = true;

  constructor(choice: WeatherChoice = "fair", options: WeatherOptions = {}) {
    const { presets, seed, space } = resolveOptions(options);
    super(space);
    this.presets = presets.weather;
    const preset = resolveWeather(choice, this.presets);
    const ground = { wetness: steadyWetness(preset), snowCover: steadySnowCover(preset) };
    this.timeline = this.timelineOf({
      version: 1,
      seed,
      seconds: 0,
      focus: { east: 0, north: 0 },
      fade: { from: preset, to: preset, start: 0, seconds: 0 },
      tick: { start: 0, totals: { east: 0, north: 0, convection: 0, charge: 0, ...ground } },
      strikes: 0,
      ground: { wetness: "auto", snowCover: "auto" },
    });
    this.fader = new Fader(this.timeline);
    this.field = new CloudField(this.timeline);
    this.field.update();
  }

  /** The amounts in force now. The object changes with the weather, so copy it to keep it. */
  get current(): WeatherPreset {
    return this.timeline.current;
  }

  /** The way the air moves, in meters per second along the scene's axes. Unstable air makes its heading wander. */
  get wind(): Vector {
    return this.timeline.wind;
  }

  /** Of open ground, from 0 to 1. */
  get wetness(): number {
    return this.timeline.totals.wetness;
  }

  /** Of open, level ground, from 0 to 1. */
  get snowCover(): number {
    return this.timeline.totals.snowCover;
  }

  /** Whether the preset's `look` is laid over the sky's own settings. It is not saved. */
  get isLookEnabled(): boolean {
    return this.hasLook;
  }

  set isLookEnabled(value: boolean) {
    this.hasLook = check(flag, value, "weather.isLookEnabled");
  }

  /** @internal */
  get look(): WeatherPreset["look"] {
    return this.isLookEnabled ? this.current.look : PLAIN_LOOK;
  }

  /**
   * Changes the weather over `seconds`, from the present mix, so that an interrupted fade has no jump. With no
   * `seconds` it is a cut, and the ground too is at once as that weather would leave it. A call that repeats the
   * running fade carries it on.
   */
  set(choice: WeatherChoice, options: { readonly seconds?: number } = {}): void {
    const to = resolveWeather(choice, this.presets);
    const { seconds } = amend(fadeSchema, { seconds: 0 }, options, "options");
    const fade = this.fader.set(to, seconds);
    if (seconds === 0) this.cut(fade);
    else if (fade !== this.timeline.state.fade) this.command((state) => (state.fade = fade));
  }

  /** Sets some amounts and leaves the others, which go on fading. It is no cut, so it suits a slider or every frame. */
  adjust(changes: Subset<WeatherPreset>): void {
    const fade = this.fader.adjust(changes);
    this.command((state) => (state.fade = fade));
  }

  /** Holds the wetness or the snow cover at an amount, or with "auto" hands it back to the weather from there. */
  setGround(amounts: { readonly wetness?: GroundAmount; readonly snowCover?: GroundAmount }): void {
    const ground = amend(groundSchema, this.timeline.state.ground, amounts, "ground");
    this.command((state) => (state.ground = ground));
  }

  /** Moves the place where the preset holds exactly, and around which lightning strikes. It starts at the origin. */
  setFocus(position: Vector): void {
    const { x, z } = this.locate(checkPosition(position), new Point());
    Object.assign(this.timeline.state.focus, { east: x, north: z });
  }

  /** Steps the weather by hand. */
  advance(seconds: number): void {
    this.step(check(stepSchema, seconds, "seconds"), MOST_STRIKES.byHand);
  }

  /** Returns versioned, plain data for `JSON.stringify`. */
  save(): object {
    return structuredClone(this.timeline.state);
  }

  /** Carries on from what `save` returned, seed and all. */
  restore(saved: object): void {
    this.timeline = this.timelineOf(checkState(saved));
    this.fader = new Fader(this.timeline);
    this.field = new CloudField(this.timeline);
    this.field.update();
    this.jumps++;
  }

  /** @internal `advance` without the check, for the frame loop. */
  step(seconds: number, mostStrikes = MOST_STRIKES.inFrame): void {
    const { onLightningObservable, strikes } = this;
    this.timeline.step(seconds, onLightningObservable.hasObservers ? mostStrikes : 0);
    this.field.update();
    if (strikes.length > 0) onLightningObservable.notify(strikes.splice(0));
  }

  /** @internal A strike on demand. It is no part of the state. */
  strike(position: Vector, hasBolt: boolean): void {
    const origin = this.locate(checkPosition(position), new Point());
    this.onLightningObservable.notify([this.lightningOf({ origin, hasBolt })]);
  }

  /** A cut to what is there already is no jump, so that the picture converges under one in every frame. */
  private cut(fade: Fade): void {
    const ground = { wetness: steadyWetness(fade.to), snowCover: steadySnowCover(fade.to) };
    const before = [fade.from, this.wetness, this.snowCover];
    this.command((state) => {
      state.fade = fade;
      Object.assign(state.tick.totals, ground);
    });
    if (!isSame(before, [this.current, this.wetness, this.snowCover])) this.jumps++;
  }

  private command(change: (state: WeatherState) => void): void {
    this.timeline.command(change);
    this.field.update();
  }

  private timelineOf(state: WeatherState): Timeline {
    return new Timeline(state, this.space.north, (index) => {
      this.field.update();
      this.strikes.push(this.lightningOf(dischargeOf(index, state, this.current, this.field)));
    });
  }

  private lightningOf({ origin, hasBolt }: Discharge): Lightning {
    const { metersPerUnit, originAltitudeMeters, north } = this.space;
    const { focus } = this.timeline.state;
    const ear = this.listener ?? { x: focus.east, y: originAltitudeMeters, z: focus.north };
    // A bolt's thunder comes first from its nearest part.
    const above = hasBolt ? Math.min(origin.y - ear.y, 0) : origin.y - ear.y;
    return {
      position: {
        x: origin.x / metersPerUnit,
        y: (origin.y - originAltitudeMeters) / metersPerUnit,
        z: (origin.z * north) / metersPerUnit,
      },
      hasBolt,
      thunderSeconds: Math.hypot(origin.x - ear.x, above, origin.z - ear.z) / SOUND_METERS_PER_SECOND,
    };
  }
}
