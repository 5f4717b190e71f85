import type { Frame, Task, View } from "@welkin/plugin";
import { lookup } from "./lookup.ts";
import type { PrecipitationSettings } from "./settings.ts";

/** Tells the surfaces how wet and snowy they are. */
export class Ground implements Task {
  constructor(
    private readonly frame: Frame,
    private readonly source: { readonly settings: PrecipitationSettings },
  ) {}

  prepare({ eye }: View): void {
    const { weather } = this.frame;
    const { uniforms, images } = this.frame.dataOf(lookup);
    uniforms
      .set("ground", images.groundMap.isUsed ? 1 : weather.wetness, weather.snowCover)
      .setArray("snowColor", this.source.settings.snowColor)
      .set("rainOnWater", weather.precipitationAt(eye.inWorld) * (1 - weather.current.snow));
  }
}
