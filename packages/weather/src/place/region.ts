import { check, group, isSame, SettingsError, type WeatherChoice, type WeatherPreset } from "@welkin/settings";
import * as v from "valibot";
import { Point } from "../math.ts";
import { checkPosition } from "../options.ts";
import type { Space, Vector } from "../space.ts";
import { centerAt, chargeAt, regionFields, type RegionState } from "./regionState.ts";

export interface RegionOptions {
  /** In scene units. Its height is of no account. */
  readonly center: Vector;
  /** Its weather holds in full within this. */
  readonly radiusMeters: number;
  /** The width of the ring around that, across which it gives way. A third of the radius unless given. */
  readonly edgeMeters?: number;
  readonly weather: WeatherChoice;
  /** Along the scene's x and z, or on a globe east and north, in meters per second. It stands still unless given. */
  readonly velocity?: readonly [number, number];
  /** From 0, where it has no effect, to 1, the default. Animate it to bring a region in or out. */
  readonly strength?: number;
}

/** What a region needs of its weather. */
export interface RegionHost {
  readonly space: Space;
  readonly seconds: number;
  resolve(choice: WeatherChoice, path: string): WeatherPreset;
  /** Says that the set of clouds has changed. */
  revise(): void;
  /** Says that a region has another place, size or strength. */
  move(): void;
  remove(region: Region): void;
}

const EDGE_FRACTION = 1 / 3;

const optionsSchema = group({
  center: v.unknown(),
  radiusMeters: regionFields.radiusMeters,
  edgeMeters: v.optional(regionFields.edgeMeters),
  weather: v.unknown(),
  velocity: v.optional(regionFields.velocity, [0, 0]),
  strength: v.optional(regionFields.strength, 1),
});

/** The state of a new region. */
export function regionStateOf(options: RegionOptions, id: number, host: RegionHost): RegionState {
  const { radiusMeters, edgeMeters = EDGE_FRACTION * radiusMeters, ...given } = check(optionsSchema, options, "region");
  const { x, z } = host.space.locate(checkPosition(given.center, "region.center"), new Point());
  const weather = host.resolve(given.weather as WeatherChoice, "region.weather");
  const { velocity, strength } = given;
  const clocks = { since: host.seconds, movingSince: host.seconds };
  return { id, ...clocks, east: x, north: z, charge: 0, radiusMeters, edgeMeters, velocity, strength, weather };
}

/** A disc of the world with a weather of its own. Its properties can be changed at any time. */
export class Region {
  private isDisposed = false;

  /** @internal */
  constructor(
    /** @internal */ readonly state: RegionState,
    private readonly host: RegionHost,
  ) {}

  /** Where it is now, at the height of the scene's origin. To move it, set the whole vector. */
  get center(): Vector {
    const { seconds, space } = this.host;
    return Object.freeze(space.positionOf(centerAt(this.state, seconds, space, new Point())));
  }

  set center(position: Vector) {
    const { x, z } = this.host.space.locate(checkPosition(position, "region.center"), new Point());
    this.change("center", { east: x, north: z });
  }

  /** Its weather holds in full within this. */
  get radiusMeters(): number {
    return this.state.radiusMeters;
  }

  set radiusMeters(meters: number) {
    this.changeField("radiusMeters", meters);
  }

  /** The width of the ring across which it gives way. */
  get edgeMeters(): number {
    return this.state.edgeMeters;
  }

  set edgeMeters(meters: number) {
    this.changeField("edgeMeters", meters);
  }

  /** From 0, where it has no effect, to 1. */
  get strength(): number {
    return this.state.strength;
  }

  set strength(fraction: number) {
    this.changeField("strength", fraction);
  }

  /** Along x and z, or east and north on a globe, in meters per second. */
  get velocity(): readonly [number, number] {
    return Object.freeze([...this.state.velocity] as const);
  }

  set velocity(velocity: readonly [number, number]) {
    const checked = check(regionFields.velocity, velocity, "region.velocity");
    const wasStill = this.state.velocity.every((speed) => speed === 0);
    this.change("velocity", { velocity: checked, ...(wasStill && { movingSince: this.host.seconds }) });
  }

  /** It reads as a copy, with every field filled in. */
  get weather(): WeatherPreset {
    return structuredClone(this.state.weather);
  }

  set weather(choice: WeatherChoice) {
    const weather = this.host.resolve(choice, "region.weather");
    const isNew = !isSame(weather, this.state.weather);
    this.change("weather", { weather });
    if (isNew) this.host.revise();
  }

  /** Takes it out of the weather, at once. */
  dispose(): void {
    if (!this.isDisposed) this.host.remove(this);
    this.isDisposed = true;
  }

  private changeField(name: keyof typeof regionFields, value: unknown): void {
    this.change(name, { [name]: check<unknown>(regionFields[name], value, `region.${name}`) });
  }

  /** Brings its place and its charge up to now first, so that a new velocity or rate counts only from here. */
  private change(name: string, changes: Partial<RegionState>): void {
    if (this.isDisposed)
      throw new SettingsError(`region.${name} cannot be set, as its handle is disposed, by itself or by a restore.`);
    const { state } = this;
    const { seconds, space } = this.host;
    const { x, z } = centerAt(state, seconds, space, new Point());
    Object.assign(state, { east: x, north: z, charge: chargeAt(state, seconds), since: seconds }, changes);
    this.host.move();
  }
}
