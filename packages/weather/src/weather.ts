import { amend, check, flag, group, isSame, numberIn, refusal, resolveClimate, resolveWeather } from "@welkin/settings";
import type { Climate, Presets, WeatherChanges, WeatherChoice, WeatherPreset } from "@welkin/settings";
import * as v from "valibot";
import { adjustmentOf } from "./adjustment.ts";
import { Cloudscape } from "./cloudscape.ts";
import { Globe } from "./globe/globe.ts";
import { Point } from "./math.ts";
import { checkPosition, resolveOptions, type WeatherOptions } from "./options.ts";
import type { CoverMap, CoverMapOptions } from "./place/coverMap.ts";
import { Places } from "./place/places.ts";
import type { Region, RegionOptions } from "./place/region.ts";
import { WeatherQueries } from "./queries.ts";
import { openWeather, type OpenedWeather } from "./saved.ts";
import { Signal } from "./signal.ts";
import type { Vector } from "./space.ts";
import {
  firstState,
  groundSchema,
  type Fade,
  type GroundAmount,
  type SavedWeather,
  type WeatherState,
} from "./state.ts";
import { dischargeOf, dischargesIn, type Discharge } from "./strikes.ts";
import { heardAt, type Lightning } from "./thunder.ts";
import { checkClock, type Clock, type ClockOptions, type Place } from "./time/calendar.ts";
import { holdClimate, nextSpell, setCalendar, startClimate, type WeatherChange } from "./time/climate.ts";
import { Fader } from "./time/fader.ts";
import { frontOptionsSchema, type FrontOptions } from "./time/fronts.ts";
import { steadyGround, steadyWind } from "./time/rates.ts";
import { Timeline } from "./time/timeline.ts";
import { withVisibility } from "./visibility.ts";

const fadeSchema = group({ seconds: numberIn(0, 1e9), front: v.optional(frontOptionsSchema) });
/** Eleven days, which takes about a second to step through. */
const stepSchema = numberIn(0, 1e6);
/**
 * Placing a strike costs as much as hundreds of ticks, so a step announces only its first ones. A frame at a `timeScale` of
 * 1 holds three at most, and no ear tells eight apart. The limit for `advance` takes about a second.
 */
const MOST_STRIKES = { inFrame: 8, byHand: 10_000 };
const PLAIN_LOOK = resolveWeather({}).look;

/** The weather over time and place. The same seed and commands give the same weather at any frame rate, with or without a sky. */
export class Weather extends WeatherQueries {
  /** Notifies of every strike, whether or not its flash is shown: up to 8 in a frame, and 10,000 in one `advance`. */
  readonly onLightningObservable = new Signal<Lightning>("onLightningObservable");
  /** Notifies as a climate begins each change. */
  readonly onChangeObservable = new Signal<WeatherChange>("onChangeObservable");
  /** Goes to and from latitude, longitude and height. There is none in a flat world. */
  readonly globe: Globe | undefined;
  /** @internal */
  timeline!: Timeline;
  /** @internal */
  readonly cloudscape: Cloudscape;
  /** @internal Counts changes made at once, after which no history holds. */
  jumps = 0;
  /** @internal Who hears the thunder, in meters east, above sea level and north. */
  listener: Vector | undefined;

  private readonly presets: Presets;
  private readonly places: Places;
  /** Events wait here for the end of a step, so that an observer may give commands. */
  private readonly discharges: Discharge[] = [];
  private readonly changes: WeatherChange[] = [];
  private fader!: Fader;
  private hasLook = true;
  /** Whether the focus of a globe is still for a sky to place. */
  private isFocusFree: boolean;

  constructor(choice: WeatherChoice = "fair", options: WeatherOptions = {}) {
    const { presets, seed, space } = resolveOptions(options);
    super(space);
    this.presets = presets;
    this.globe = space.figure && new Globe(space.figure);
    this.isFocusFree = space.figure !== undefined;
    const resolve = (each: WeatherChoice, path: string): WeatherPreset => this.resolve(each, path);
    this.places = new Places(
      space,
      () => this.timeline.state.seconds,
      resolve,
      () => this.catchUp(),
    );
    this.cloudscape = new Cloudscape(this.places);
    this.start(firstState(this.resolve(choice), seed));
  }

  /** The amounts in force now, at the focus and outside any region. The object changes with the weather, so copy it to keep it. */
  get current(): WeatherPreset {
    return this.timeline.current;
  }

  /** The way the air moves, in meters per second along the scene's axes, or on a globe with x east and z north. Unstable air makes its heading wander. */
  get wind(): Vector {
    return this.timeline.wind;
  }

  /** Of open ground at the focus and outside any region, from 0 to 1. */
  get wetness(): number {
    return this.timeline.totals.wetness;
  }

  /** The same for snow on level ground. */
  get snowCover(): number {
    return this.timeline.totals.snowCover;
  }

  /** The oldest first. A later one lies over an earlier one. */
  get regions(): readonly Region[] {
    return this.places.regions;
  }

  /** Those that `setMap` made, one for each layer at most. */
  get maps(): readonly CoverMap[] {
    return this.places.maps;
  }

  /** Whether the preset's `look` is laid over the sky's own settings. It is not saved. */
  get isLookEnabled(): boolean {
    return this.hasLook;
  }

  set isLookEnabled(value: boolean) {
    this.hasLook = check(flag, value, "weather.isLookEnabled");
  }

  /**
   * Changes the weather over `seconds`, from the present mix, so that an interrupted fade has no jump. With no
   * `seconds` it is a cut, and the ground too is at once as that weather would leave it. A call that repeats the
   * running fade carries it on. With a `front` the change takes those seconds at the focus, and comes sooner on one side.
   */
  set(choice: WeatherChoice, options: { readonly seconds?: number; readonly front?: FrontOptions } = {}): void {
    const to = this.resolve(choice);
    const { seconds, front } = amend(fadeSchema, { seconds: 0 }, options, "options");
    if (front && seconds === 0)
      throw refusal("options.seconds", options.seconds, "the time that the front takes to pass");
    holdClimate(this.timeline.state, seconds);
    if (seconds === 0) this.cut(this.fader.set(to, 0));
    else this.fade(front ? this.fader.setBehind(front, to, seconds) : this.fader.set(to, seconds));
  }

  /** Sets some amounts and leaves the others, which go on fading. It is no cut, so it suits a slider or every frame. */
  adjust(changes: WeatherChanges): void {
    const made = adjustmentOf(this.timeline.state.fade.to, changes, this.presets, this.space.originAltitudeMeters);
    this.fade(this.fader.adjust(made.changes, made.to));
  }

  /** Gives a disc of the world a weather of its own. There can be 32. */
  addRegion(options: RegionOptions): Region {
    return this.places.addRegion(options);
  }

  /** Sets a layer's cover over a rectangle or a whole globe, in place of any map that the layer had. The cover is copied. */
  setMap(options: CoverMapOptions): CoverMap {
    return this.places.setMap(options);
  }

  /** Has the weather change by itself, from the next step on: a climate's name, a climate, or `null` to stop. */
  setClimate(choice: string | Climate | null): void {
    startClimate(this.timeline.state, choice === null ? null : resolveClimate(choice, this.presets));
  }

  /** Tells a climate the hour, the season and the place, with a `rate` for each of the weather's seconds. A sky does so itself. */
  setTime(date: Date, options?: Partial<ClockOptions>): void {
    setCalendar(this.timeline.state, this.clockOf(date, options));
  }

  /** Holds the wetness or the snow cover at an amount, or with "auto" hands it back to the weather from there. */
  setGround(amounts: { readonly wetness?: GroundAmount; readonly snowCover?: GroundAmount }): void {
    const ground = amend(groundSchema, this.timeline.state.ground, amounts, "ground");
    this.command((state) => (state.ground = ground));
  }

  /**
   * Moves the place where the preset holds exactly, and around which lightning strikes. It starts at the origin. On a globe,
   * until this or `restore` is called, a sky puts it under the camera in its first frame and at each cut.
   */
  setFocus(position: Vector): void {
    this.moveFocus(this.space.locate(checkPosition(position), new Point()));
    this.isFocusFree = false;
  }

  /** Steps the weather by hand. */
  advance(seconds: number): void {
    this.step(check(stepSchema, seconds, "seconds"), MOST_STRIKES.byHand);
  }

  /** Returns versioned, plain data for `JSON.stringify`, with the regions, the maps, the climate and the voxel clouds. */
  save(): object {
    const saved: SavedWeather = {
      version: 2,
      ...structuredClone({ ...this.timeline.state, regions: this.regions.map(({ state }) => state) }),
      maps: this.maps.map((map) => map.save()),
      voxelClouds: this.cloudscape.voxelClouds.save(),
    };
    return saved;
  }

  /** Carries on from what `save` returned, seed and all. `regions` and `maps` then have new handles. */
  restore(saved: object): void {
    this.takeOn(openWeather(saved, "saved"));
  }

  /** @internal */
  takeOn({ state, regions, maps, voxelClouds }: OpenedWeather): void {
    this.isFocusFree = false;
    this.start(state);
    this.places.restore(regions, maps);
    this.cloudscape.voxelClouds.restore(voxelClouds);
    this.jumps++;
  }

  /** @internal Puts the focus at a place, unless it has been given one. */
  offerFocus(place: Vector): void {
    if (!this.isFocusFree) return;
    const { fade } = this.timeline.state;
    // They were to pass the focus.
    const fronts = fade.fronts.map((front) => ({ ...front, east: place.x, north: place.z }));
    this.moveFocus(place);
    if (fronts.length > 0) this.fade({ ...fade, fronts });
  }

  /** @internal The latitude and the longitude of a globe's focus. */
  get focusPlace(): Place | undefined {
    const { east, north } = this.timeline.state.focus;
    return this.space.figure?.anglesOf({ x: east, y: 0, z: north });
  }

  /** @internal Checks the arguments of `setTime`. On a globe the place is the focus unless given. */
  clockOf(date: Date, options: Partial<ClockOptions> | undefined): Clock {
    return checkClock(date, options, this.focusPlace);
  }

  /** @internal */
  lookOf({ look }: WeatherPreset): WeatherPreset["look"] {
    return this.isLookEnabled ? look : PLAIN_LOOK;
  }

  /** @internal `advance` without the check, for the frame loop. */
  step(seconds: number, mostStrikes = MOST_STRIKES.inFrame): void {
    const { timeline, discharges, changes } = this;
    const { state } = timeline;
    const start = state.seconds;
    const most = this.onLightningObservable.hasObservers ? mostStrikes : 0;
    for (let due = state.climate?.due ?? Infinity; due <= start + seconds; due = state.climate!.due) {
      timeline.runTo(due, most - discharges.length);
      const change = nextSpell(state);
      if (!change) continue;
      const to = withVisibility(structuredClone(change.weather), this.space.originAltitudeMeters);
      this.fade(this.fader.set(to, change.seconds));
      if (this.onChangeObservable.hasObservers) changes.push(change);
    }
    timeline.runTo(start + seconds, most - discharges.length);
    this.catchUp();
    for (let i = 0; i < this.regions.length && most > 0; i++) {
      const region = this.regions[i]!.state;
      if (region.weather.lightningPerMinute > 0)
        discharges.push(...dischargesIn(region, start, timeline, this.space, most));
    }
    if (discharges.length + changes.length > 0) this.announce(most);
  }

  /** @internal A strike on demand. It is no part of the state. */
  strike(position: Vector, hasBolt: boolean): void {
    const origin = this.space.locate(checkPosition(position), new Point());
    this.onLightningObservable.notify([heardAt(this.ear, { origin, hasBolt }, this.space)]);
  }

  private get ear(): Vector {
    const { focus } = this.timeline.state;
    return this.listener ?? { x: focus.east, y: this.space.originAltitudeMeters, z: focus.north };
  }

  private moveFocus({ x, z }: Vector): void {
    Object.assign(this.timeline.state.focus, { east: x, north: z });
    this.catchUp();
  }

  private announce(mostStrikes: number): void {
    const discharges = this.discharges.splice(0).sort((one, other) => one.seconds - other.seconds);
    const strikes = discharges.slice(0, mostStrikes).map((each) => heardAt(this.ear, each, this.space));
    this.onChangeObservable.notify(this.changes.splice(0));
    this.onLightningObservable.notify(strikes);
  }

  private resolve(choice: WeatherChoice, path?: string): WeatherPreset {
    return withVisibility(resolveWeather(choice, this.presets, path), this.space.originAltitudeMeters);
  }

  private start(state: WeatherState): void {
    this.timeline = new Timeline(state, this.space.north, (index) => {
      this.catchUp();
      const discharge = dischargeOf(index, this.timeline, this.cloudscape);
      if (discharge) this.discharges.push(discharge);
    });
    this.fader = new Fader(this.timeline);
    this.catchUp();
  }

  /** A cut to what is there already is no jump, so that the picture converges under one in every frame. */
  private cut(fade: Fade): void {
    const seen = (): object => [this.current, this.wetness, this.snowCover, this.timeline.masses.length];
    const before = structuredClone(seen());
    // A new wind alone leaves the clouds where they are.
    const hasNewClouds = fade.to.cover !== this.current.cover;
    this.command((state) => {
      state.fade = fade;
      Object.assign(state.tick.totals, steadyGround(fade.to), hasNewClouds && steadyWind(fade.to));
    });
    if (!isSame(before, seen())) this.jumps++;
  }

  private fade(fade: Fade): void {
    if (fade !== this.timeline.state.fade) this.command((state) => (state.fade = fade));
  }

  private command(change: (state: WeatherState) => void): void {
    this.timeline.command(change);
    this.catchUp();
  }

  private catchUp(): void {
    this.cloudscape.update(this.timeline);
  }
}
