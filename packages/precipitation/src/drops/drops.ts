import { Constants } from "@babylonjs/core/Engines/constants.js";
import type { Frame, Task, View } from "@welkin/core";
import { FALL_SPEED } from "@welkin/weather";
import { Streaks } from "../streaks/streaks.ts";
import { DROP_GRID } from "./dropGrid.ts";
import profile from "./drops.profile.wgsl";
import place from "./drops.wgsl";

/** The widest grid that a quality can ask for repeats after this distance, and so do all the others. */
const PERIOD_METERS = DROP_GRID.FINEST_CELL_METERS * DROP_GRID.REPEAT_CELLS * 2 ** 5;

/** Rain and snow around the eye: grids that are fixed in the falling air, with one drop or none in each cell. */
export class Drops implements Task {
  readonly stage = "fog";
  private readonly rain: Streaks;
  private readonly snow: Streaks;

  constructor(private readonly frame: Frame) {
    const kind = { place, profile, alphaMode: Constants.ALPHA_COMBINE, radii: [0.9, 0] } as const;
    this.rain = new Streaks(frame, "rain", kind);
    this.snow = new Streaks(frame, "snow", kind);
  }

  prepare(view: View): void {
    const { weather } = this.frame;
    const amount = weather.precipitationAt(view.eye.inWorld);
    this.fall(view, this.rain, amount * (1 - weather.current.snow), FALL_SPEED.rain);
    this.fall(view, this.snow, amount * weather.current.snow, FALL_SPEED.snow);
  }

  encode(): void {
    this.rain.refresh();
    this.snow.refresh();
  }

  private fall(view: View, streaks: Streaks, amount: number, speed: number): void {
    const { clock, quality } = this.frame;
    const { shape, motion } = streaks;
    const { x, y, z } = view.eye.position;
    streaks.show(view, amount > 0 ? quality.precipitation.layers * DROP_GRID.CELLS ** 3 : 0);
    shape.x = amount;
    shape.y = Number(streaks === this.snow);
    motion.x = (x - DROP_GRID.WIND_SHARE * clock.east) % PERIOD_METERS;
    motion.y = (y + speed * clock.seconds) % PERIOD_METERS;
    motion.z = (z - DROP_GRID.WIND_SHARE * clock.north) % PERIOD_METERS;
    motion.w = speed;
  }
}
