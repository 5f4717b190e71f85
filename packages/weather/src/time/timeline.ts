import type { WeatherPreset } from "@welkin/settings";
import { blendToRef, type Writable } from "../blend.ts";
import { AirMass, amountsOf } from "../layers/airMass.ts";
import { layersInForce } from "../layers/inForce.ts";
import { cos, hashCell, max, min, saturate, sin, smoothstep, unpack } from "../math.ts";
import type { WeatherState } from "../state.ts";
import { isOver, weightOf } from "./fronts.ts";
import { LayerDrift } from "./layerDrift.ts";
import { ratesToRef, type Totals } from "./rates.ts";

const TICK_SECONDS = 0.5;
/** How far the wind's heading wanders each way in the most unstable air, and the two times in which it does. */
const VEER_RADIANS = 0.5;
const VEER_SECONDS = [97, 41] as const;

/**
 * Moves a weather's state through time. Rates are fixed for a tick, and ticks count from the last command. A moment's
 * weather is then a function of that moment alone, whatever steps led to it.
 */
export class Timeline {
  /** At the focus. */
  readonly current: WeatherPreset;
  /** Ahead of each front, and then behind them all. The list is replaced at each command. */
  masses: readonly AirMass[] = [];
  /** Of the layers that have, or have had, a wind of their own. */
  drifts: readonly LayerDrift[] = [];
  /** The most strikes a minute in any air mass. They are drawn at this rate, and thinned where there are fewer. */
  mostLightning = 0;
  readonly totals: Totals;
  /** Along the scene's axes. */
  readonly wind = { x: NaN, y: 0, z: NaN };
  /** The prevailing wind: x is east, and y north. */
  readonly prevailing = { x: NaN, y: NaN };
  private readonly rates: Totals;
  /** The seed's own pace for the wind's wandering, from 0.75 to 1.25. */
  private readonly veerPace: number;
  /** Whether `current` is the end of the fade, so that the rest of a step's ticks need not blend it again. */
  private hasArrived = false;
  /** Whether `current` tells the layers and the visibility of that end. */
  private isDescribed = false;

  /** `north` is the sign of the scene's z toward the north. `onStrike` is called at each strike's own moment. */
  constructor(
    readonly state: WeatherState,
    readonly north: number,
    private readonly onStrike: (index: number) => void,
  ) {
    this.veerPace = (4 * unpack(hashCell(0, 0, 3, state.seed | 0), 0) + 6) / 8;
    this.current = amountsOf(state.fade.to);
    this.totals = { ...state.tick.totals };
    this.rates = { ...state.tick.totals };
    this.takeFade();
    this.planTick();
    this.catchUp();
  }

  /** Ends the running tick, makes a change to the state, and starts a new tick from it. */
  command(change: (state: WeatherState) => void): void {
    this.closeTick();
    change(this.state);
    this.takeFade();
    this.planTick();
    this.catchUp();
  }

  /** Runs on to the time `end`. `onStrike` is called for no more than the first `mostReported` strikes. The state counts them all. */
  runTo(end: number, mostReported: number): void {
    const { state, rates } = this;
    const { tick } = state;
    const firstUnreported = state.strikes + mostReported;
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

  private takeFade(): void {
    const { fade, tick } = this.state;
    const starts = [...fade.fronts.map(({ ahead }) => ahead), fade.from];
    this.masses = starts.map((from) => new AirMass(from, fade.to, fade.generation));
    const layers = new Map(this.masses.flatMap((mass) => mass.layers).map((layer) => [layer.key, layer]));
    this.drifts = [...layers].flatMap(([key, layer]) => {
      const lead = tick.leads.find((each) => each.key === key);
      return lead || layer.ownWind > 0 ? [new LayerDrift(lead ?? { key, east: 0, north: 0 }, layer)] : [];
    });
    tick.leads = this.drifts.map(({ lead }) => lead);
    this.hasArrived = this.isDescribed = false;
  }

  /** Drops the fronts that no longer make a difference anywhere. */
  private dropFronts(): void {
    const { fade, tick } = this.state;
    const isFadedOut = fade.seconds > 0 && tick.start >= fade.start + fade.seconds;
    const over = isFadedOut ? fade.fronts.length : fade.fronts.findLastIndex((front) => isOver(front, tick.start)) + 1;
    if (over === 0) return;
    this.state.fade = { ...fade, fronts: fade.fronts.slice(over) };
    this.takeFade();
  }

  private closeTick(): void {
    const { tick, seconds } = this.state;
    for (let i = 0; i < this.drifts.length; i++) this.drifts[i]!.close(seconds - tick.start);
    this.totalsToRef(tick.totals);
    tick.start = seconds;
  }

  /** Takes the rates from the weather in the middle of the tick. */
  private planTick(): void {
    const { rates, wind } = this;
    const { tick } = this.state;
    if (this.state.fade.fronts.length > 0) this.dropFronts();
    this.blendAt(tick.start + TICK_SECONDS / 2);
    ratesToRef(this.current, tick.totals, rates);
    rates.east = wind.x;
    rates.north = wind.z * this.north;
    rates.charge = this.mostLightning / 60;
    for (let i = 0; i < this.drifts.length; i++) this.drifts[i]!.plan(rates, this.north);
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
    if (!this.isDescribed || !this.hasArrived) this.describe();
    this.isDescribed = this.hasArrived;
  }

  /** Gives `current` the two fields that not every weather has. */
  private describe(): void {
    const { fade, seconds } = this.state;
    const current = this.current as Writable<WeatherPreset>;
    const { from, to, fronts } = fade;
    const isLayered = to.layers ?? from.layers ?? from.mixed ?? fronts.some(({ ahead }) => ahead.mixed!.length > 1);
    if (this.hasArrived ? !to.layers : !isLayered) delete current.layers;
    else if (this.hasArrived) Object.assign(current, { layers: structuredClone(to.layers) });
    else
      Object.assign(current, {
        layers: layersInForce(this.masses, [1, ...fronts.map((each) => weightOf(each, seconds))]),
      });
    if (this.hasArrived && to.visibilityMeters !== undefined) current.visibilityMeters = to.visibilityMeters;
    else delete current.visibilityMeters;
  }

  /** Writes the totals at the present moment. */
  private totalsToRef(totals: Totals): void {
    const { rates } = this;
    const { seconds, tick } = this.state;
    const elapsed = seconds - tick.start;
    totals.east = tick.totals.east + rates.east * elapsed;
    totals.north = tick.totals.north + rates.north * elapsed;
    totals.windX = tick.totals.windX + rates.windX * elapsed;
    totals.windZ = tick.totals.windZ + rates.windZ * elapsed;
    this.prevailing.x = totals.windX;
    this.prevailing.y = totals.windZ * this.north;
    totals.convection = tick.totals.convection + rates.convection * elapsed;
    totals.charge = tick.totals.charge + rates.charge * elapsed;
    totals.wetness = snap(tick.totals.wetness + rates.wetness * elapsed);
    totals.snowCover = snap(tick.totals.snowCover + rates.snowCover * elapsed);
  }

  /** `weight` is the fade's. A front's own fade takes no time, and leaves alone what is ahead. */
  private blendMasses(weight: number, seconds: number): void {
    const { masses, current } = this;
    const { fronts } = this.state.fade;
    this.mostLightning = 0;
    for (let i = 0; i < masses.length; i++) {
      const { amounts } = masses[i]!;
      masses[i]!.blend(i < fronts.length && this.state.fade.seconds === 0 ? 0 : weight);
      blendToRef(current, amounts, i === 0 ? 1 : weightOf(fronts[i - 1]!, seconds), current);
      this.mostLightning = max(this.mostLightning, amounts.lightningPerMinute);
    }
  }

  private blendAt(seconds: number): void {
    const { current, wind } = this;
    const { fade } = this.state;
    const weight = seconds < fade.start + fade.seconds ? smoothstep(0, fade.seconds, seconds - fade.start) : 1;
    const hasArrived = weight === 1 && fade.fronts.length === 0;
    if (!hasArrived || !this.hasArrived) this.blendMasses(weight, seconds);
    this.hasArrived = hasArrived;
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
