import { Streaks, type Contribution, type Frame, type SkyPlugin, type Task } from "@welkin/plugin";
import shader from "./bolt.wgsl";
import { BOLT_SIZE } from "./boltSize.ts";
import { flashes } from "./flash.ts";

/** The branching channel of the lightning plugin's flash, from its origin down to sea level. */
export class BoltPlugin implements SkyPlugin {
  readonly name = "bolt";

  attach(frame: Frame): Contribution {
    const streaks = new Streaks(frame, "bolt", { shader, isAdditive: true, leastRadiusPixels: 0.8, haloPixels: 7 });
    const follow: Task = {
      prepare: () => (streaks.count = flashes.get(frame)?.showsBolt ? BOLT_SIZE.CHANNELS * BOLT_SIZE.LINKS : 0),
    };
    return { viewTasks: () => [follow, streaks] };
  }
}
