import type { Frame, Streaks, StructData, Task, View } from "@welkin/plugin";
import { FALL_SPEED } from "@welkin/weather";
import { lookup } from "../lookup.ts";
import { DROP_GRID } from "./dropGrid.ts";

/** The widest grid that a quality can ask for repeats after this distance, and so do all the others. */
const PERIOD_METERS = DROP_GRID.FINEST_CELL_METERS * DROP_GRID.REPEAT_CELLS * 2 ** 5;

/** Rain and snow around a view's eye: grids that are fixed in the falling air, with one drop or none in each cell. */
export class Drops implements Task {
  private readonly uniforms: StructData<"rain" | "snow" | "firstFlake">;

  constructor(
    private readonly frame: Frame,
    view: View,
    private readonly streaks: Streaks,
  ) {
    this.uniforms = view.dataOf(lookup).uniforms;
  }

  prepare(view: View): void {
    const { weather } = this.frame;
    const amount = weather.precipitationAt(view.eye.inWorld);
    const drops = this.fall(view, "rain", amount * (1 - weather.current.snow));
    this.uniforms.set("firstFlake", drops);
    this.streaks.count = drops + this.fall(view, "snow", amount * weather.current.snow);
  }

  /** Returns how many streaks it takes. */
  private fall({ eye: { position } }: View, kind: "rain" | "snow", amount: number): number {
    const { weather, quality } = this.frame;
    const { east, north, seconds } = weather.near;
    const x = (position.x - DROP_GRID.WIND_FRACTION * east) % PERIOD_METERS;
    const y = (position.y + FALL_SPEED[kind] * seconds) % PERIOD_METERS;
    const z = (position.z - DROP_GRID.WIND_FRACTION * north) % PERIOD_METERS;
    this.uniforms.set(kind, x, y, z, amount);
    return amount > 0 ? quality.precipitation.layers * DROP_GRID.CELLS ** 3 : 0;
  }
}
