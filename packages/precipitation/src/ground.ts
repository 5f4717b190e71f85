import type { Frame, Task, View } from "@welkin/core";
import type { PrecipitationSettings } from "@welkin/settings";

/** Tells the surfaces how wet and snowy they are. */
export class Ground implements Task {
  readonly stage = "tables";

  constructor(
    private readonly frame: Frame,
    private readonly source: { readonly settings: PrecipitationSettings },
  ) {}

  prepare({ eye }: View): void {
    const { weather, uniforms } = this.frame;
    uniforms
      .set("wetness", weather.wetness)
      .set("snowCover", weather.snowCover)
      .setArray("snowColor", this.source.settings.snowColor)
      .set("rainOnWater", weather.precipitationAt(eye.inWorld) * (1 - weather.current.snow));
  }
}
