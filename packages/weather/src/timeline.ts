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

  /** `north` is the sign of the scene's z toward the north. `onStrike` is called at each strike's own moment. */
  constructor(
    readonly state: WeatherState,
    private readonly north: number,
    private readonly onStrike: (index: number) => void,
  ) {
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
    this.planTick();
    this.catchUp();
  }

  step(seconds: number): void {
    const { state, rates } = this;
    const { tick } = state;
    const end = state.seconds + seconds;
    for (;;) {
      const tickEnd = tick.start + TICK_SECONDS;
      const chargeDue = state.strikes + unpack(hashCell(state.strikes, 0, 2, state.seed | 0), 0);
      const strikeTime = rates.charge > 0 ? tick.start + (chargeDue - tick.totals.charge) / rates.charge : Infinity;
      if (min(tickEnd, strikeTime) > end) break;
      state.seconds = max(state.seconds, min(tickEnd, strikeTime));
      this.catchUp();
      if (strikeTime < tickEnd) this.onStrike(state.strikes++);
      else {
        this.closeTick();
        this.planTick();
      }
    }
    state.seconds = end;
    this.catchUp();
  }

  private closeTick(): void {
    this.state.tick.start = this.state.seconds;
    Object.assign(this.state.tick.totals, this.totals);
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
    const { totals, rates } = this;
    const { seconds, tick } = this.state;
    const elapsed = seconds - tick.start;
    totals.east = tick.totals.east + rates.east * elapsed;
    totals.north = tick.totals.north + rates.north * elapsed;
    totals.convection = tick.totals.convection + rates.convection * elapsed;
    totals.charge = tick.totals.charge + rates.charge * elapsed;
    totals.wetness = snap(tick.totals.wetness + rates.wetness * elapsed);
    totals.snowCover = snap(tick.totals.snowCover + rates.snowCover * elapsed);
    this.blendAt(seconds);
  }

  private blendAt(seconds: number): void {
    const { current, wind } = this;
    const { fade, seed } = this.state;
    const weight = seconds < fade.start + fade.seconds ? smoothstep(0, fade.seconds, seconds - fade.start) : 1;
    blendToRef(fade.from, fade.to, weight, current);
    const time = seconds * (4 * unpack(hashCell(0, 0, 3, seed | 0), 0) + 6) * 0.125;
    const veer =
      current.instability * VEER_RADIANS * (0.6 * sin(time / VEER_SECONDS[0]) - 0.4 * sin(time / VEER_SECONDS[1]));
    wind.x = current.wind[0] * cos(veer) + current.wind[1] * sin(veer) * this.north;
    wind.z = current.wind[1] * cos(veer) - current.wind[0] * sin(veer) * this.north;
  }
}

/** Ground that is all but dry is dry, so that its effects stop costing anything. */
const snap = (amount: number): number => (amount < 1e-9 ? 0 : saturate(amount));
