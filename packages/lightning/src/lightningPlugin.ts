import type { Contribution, Frame, Lookup, SkyPlugin } from "@welkin/plugin";
import { checkInService } from "@welkin/settings";
import { Flash } from "./flash.ts";
import { lookup } from "./lookup.ts";
import { resolveLightning, type LightningSettings } from "./settings.ts";

/** The light of the weather's strikes, within limits for photosensitive players. */
export class LightningPlugin implements SkyPlugin {
  readonly name = "lightning";
  readonly lookup: Lookup = lookup;
  private current: LightningSettings;

  constructor(settings: Partial<LightningSettings> = {}) {
    this.current = resolveLightning(settings);
  }

  get settings(): LightningSettings {
    return this.current;
  }

  /** Changes any subset of the settings. */
  set(changes: Partial<LightningSettings>): void {
    checkInService(this, "sky.setLightning");
    this.current = resolveLightning(changes, this.current);
  }

  attach(frame: Frame): Contribution {
    return { sceneTasks: [new Flash(frame, this)] };
  }
}
