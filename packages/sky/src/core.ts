import type { Scene } from "@babylonjs/core/scene.js";
import { buildSky, type SkyOptions, type SkyPlugin, type SkyWith } from "@welkin/core";
import { attachMaterials } from "@welkin/materials";

export { isSupported } from "@welkin/core";
export type { Place, Sky, SkyDirection, SkyOptions, SkyPlugin, SkyWith } from "@welkin/core";
export { loadPresets, SettingsError } from "@welkin/settings";
export type {
  LightningSettings,
  Presets,
  Quality,
  QualityChoice,
  WeatherChoice,
  WeatherPreset,
} from "@welkin/settings";

/** Gives a scene a sky made of these plugins alone, which keeps the others out of the bundle. */
export function registerSky<Plugin extends SkyPlugin>(
  scene: Scene,
  plugins: readonly Plugin[],
  options: SkyOptions = {},
): Promise<SkyWith<Plugin>> {
  return buildSky(scene, plugins, options, attachMaterials);
}
