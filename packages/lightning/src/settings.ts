import { amend, group, numberIn, type Schema } from "@welkin/settings";

/** Limits on what lightning shows. The weather's strikes and their observable are not affected. */
export interface LightningSettings {
  /** A strike that comes sooner after the last flash is not shown. At 0 none is. */
  readonly maxFlashesPerSecond: number;
  /** Multiplies the light of flashes and bolts. */
  readonly strength: number;
}

/** Accessibility guidelines allow no more than three flashes in any second. */
const defaults: LightningSettings = { maxFlashesPerSecond: 2, strength: 1 };

export const lightningSchema: Schema<LightningSettings> = group({
  maxFlashesPerSecond: numberIn(0, 60),
  strength: numberIn(0, 10),
});

export function resolveLightning(changes: Partial<LightningSettings>, base = defaults): LightningSettings {
  return amend(lightningSchema, base, changes, "lightning");
}
