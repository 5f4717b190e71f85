import type { WeatherPreset } from "@welkin/settings";
import { blendToRef } from "./blend.ts";
import { cos, hashCell, max, min, saturate, sin, smoothstep, unpack } from "./math.ts";
import { ratesToRef, type Totals } from "./rates.ts";
import type { WeatherState } from "./state.ts";

const TICK_SECONDS = 0.5;
/** How far the wind's heading wanders each way in the most unstable air, and the two times in which it does. */
const VEER_RADIANS = 0.5;
const VEER_SECONDS = [97, 41] as const;

/**
 * Moves a weather's state through time. Rates are fixed for a tick, and ticks count from the last command. A moment's
 * weather is then a function of that moment alone, whatever steps led to it.
 */
export class Timeline {
  readonly current: WeatherPreset;
  readonly totals: Totals;
  /** Along the scene's axes. */
  readonly wind = { x: NaN, y: 0, z: NaN };
  private readonly rates: Totals;
  /** The seed's own pace for the wind's wandering, from 0.75 to 1.25. */
  private readonly veerPace: number;
  /** Whether `current` is the end of the fade, so that the rest of a step's ticks need not blend it again. */
  private hasArrived = false;

  /** `north` is the sign of the scene's z toward the north. `onStrike` is called at each strike's own moment. */
  constructor(
    readonly state: WeatherState,
    private readonly north: number,
    private readonly onStrike: (index: number) => void,
  ) {
    this.veerPace = (4 * unpack(hashCell(0, 0, 3, state.seed | 0), 0) + 6) / 8;
    this.current = structuredClone(state.fade.to);
    this.totals = { ...state.tick.totals };
    this.rates = { ...state.tick.totals };
    this.planTick();
    this.catchUp();
  }

  /** Ends the running tick, makes a change to the state, and starts a new tick from it. */
  command(change: (state: WeatherState) => void): void {
    this.closeTick();
    change(this.state);
    this.hasArrived = false;
    this.planTick();
    this.catchUp();
  }

  /** `onStrike` is called for no more than the first `mostReported` strikes. The state counts them all. */
  step(seconds: number, mostReported: number): void {
    const { state, rates } = this;
    const { tick } = state;
    const end = state.seconds + seconds;
    const firstUnreported = state.strikes + mostReported;
    this.hasArrived = false;
    for (;;) {
      const tickEnd = tick.start + TICK_SECONDS;
      const chargeDue = state.strikes + unpack(hashCell(state.strikes, 0, 2, state.seed | 0), 0);
      const strikeTime = rates.charge > 0 ? tick.start + (chargeDue - tick.totals.charge) / rates.charge : Infinity;
      if (min(tickEnd, strikeTime) > end) break;
      state.seconds = max(state.seconds, min(tickEnd, strikeTime));
      if (strikeTime >= tickEnd) {
        this.closeTick();
        this.planTick();
      } else if (state.strikes++ < firstUnreported) {
        this.catchUp();
        this.onStrike(state.strikes - 1);
      }
    }
    state.seconds = end;
    this.catchUp();
  }

  private closeTick(): void {
    const { tick, seconds } = this.state;
    this.totalsToRef(tick.totals);
    tick.start = seconds;
  }

  /** Takes the rates from the weather in the middle of the tick. */
  private planTick(): void {
    const { rates, wind } = this;
    const { tick } = this.state;
    this.blendAt(tick.start + TICK_SECONDS / 2);
    ratesToRef(this.current, tick.totals, rates);
    rates.east = wind.x;
    rates.north = wind.z * this.north;
    this.hold("wetness");
    this.hold("snowCover");
  }

  /** Keeps an amount of the ground's where the game has set it, if it has. */
  private hold(name: keyof WeatherState["ground"]): void {
    const amount = this.state.ground[name];
    if (amount === "auto") return;
    this.state.tick.totals[name] = amount;
    this.rates[name] = 0;
  }

  private catchUp(): void {
    this.totalsToRef(this.totals);
    this.blendAt(this.state.seconds);
  }

  /** Writes the totals at the present moment. */
  private totalsToRef(totals: Totals): void {
    const { rates } = this;
    const { seconds, tick } = this.state;
    const elapsed = seconds - tick.start;
    totals.east = tick.totals.east + rates.east * elapsed;
    totals.north = tick.totals.north + rates.north * elapsed;
    totals.convection = tick.totals.convection + rates.convection * elapsed;
    totals.charge = tick.totals.charge + rates.charge * elapsed;
    totals.wetness = snap(tick.totals.wetness + rates.wetness * elapsed);
    totals.snowCover = snap(tick.totals.snowCover + rates.snowCover * elapsed);
  }

  private blendAt(seconds: number): void {
    const { current, wind } = this;
    const { fade } = this.state;
    const weight = seconds < fade.start + fade.seconds ? smoothstep(0, fade.seconds, seconds - fade.start) : 1;
    if (weight < 1 || !this.hasArrived) blendToRef(fade.from, fade.to, weight, current);
    this.hasArrived = weight === 1;
    const time = seconds * this.veerPace;
    const veer =
      current.instability * VEER_RADIANS * (0.6 * sin(time / VEER_SECONDS[0]) - 0.4 * sin(time / VEER_SECONDS[1]));
    const cosine = cos(veer);
    const sine = sin(veer) * this.north;
    wind.x = current.wind[0] * cosine + current.wind[1] * sine;
    wind.z = current.wind[1] * cosine - current.wind[0] * sine;
  }
}

/** Ground that is all but dry is dry, so that its effects stop costing anything. */
const snap = (amount: number): number => (amount < 1e-9 ? 0 : saturate(amount));
