import { BoltPlugin } from "@welkin/lightning";
import type { SkyPlugin } from "@welkin/plugin";
import { PrecipitationPlugin as RainAndSnow } from "@welkin/precipitation";

export type { PrecipitationSettings } from "@welkin/precipitation";

/** Rain and snow near the eye, lightning's bolts, and wet and snowy ground. */
export class PrecipitationPlugin extends RainAndSnow {
  /** @internal */
  readonly includes: readonly SkyPlugin[] = [new BoltPlugin()];
}
