import type { Contribution, Frame, Lookup, SkyPlugin } from "@welkin/plugin";
import { check, checkInService } from "@welkin/settings";
import { Flash } from "./flash.ts";
import { lookup } from "./lookup.ts";
import { lightningSchema, resolveLightning, type LightningSettings } from "./settings.ts";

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

  /** @internal */
  checkSettings(settings: unknown, path: string): void {
    check(lightningSchema, settings, path);
  }

  attach(frame: Frame): Contribution {
    return { sceneTasks: [new Flash(frame, this)] };
  }
}
