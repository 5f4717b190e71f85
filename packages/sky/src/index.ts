import type { Scene } from "@babylonjs/core/scene.js";
import { AtmospherePlugin } from "@welkin/atmosphere";
import { CloudsPlugin } from "@welkin/clouds";
import { FogPlugin } from "@welkin/fog";
import { PrecipitationPlugin } from "@welkin/precipitation";
import type { AtmosphereChoice, CloudSettings, FogSettings, PrecipitationSettings, Subset } from "@welkin/settings";
import { registerSky, type Sky, type SkyOptions } from "./core.ts";

export { isSupported, loadPresets, SettingsError } from "./core.ts";
export type {
  LightningSettings,
  Place,
  Presets,
  Quality,
  QualityChoice,
  Sky,
  SkyDirection,
  WeatherChoice,
  WeatherPreset,
} from "./core.ts";

/** Each plugin takes any subset of its settings, or `false` to leave it out. */
export interface CreateSkyOptions extends SkyOptions {
  readonly atmosphere?: AtmosphereChoice | false;
  readonly clouds?: Subset<CloudSettings> | false;
  readonly fog?: Subset<FogSettings> | false;
  readonly precipitation?: Subset<PrecipitationSettings> | false;
}

type Unless<Options, Name extends string, Plugin> = Name extends keyof Options
  ? false extends Options[Name]
    ? Plugin | undefined
    : Plugin
  : Plugin;

/** A sky with every plugin that its options do not leave out. */
export type FullSky<Options = object> = Sky & {
  readonly atmosphere: Unless<Options, "atmosphere", AtmospherePlugin>;
  readonly clouds: Unless<Options, "clouds", CloudsPlugin>;
  readonly fog: Unless<Options, "fog", FogPlugin>;
  readonly precipitation: Unless<Options, "precipitation", PrecipitationPlugin>;
};

/** Gives a scene a sky, clouds, weather and fog. Rejects on a bad option, a failed shader or an engine without WebGPU. */
export async function createSky<const Options extends CreateSkyOptions = object>(
  scene: Scene,
  options?: Options,
): Promise<FullSky<Options>> {
  const { atmosphere, clouds, fog, precipitation, ...shared }: CreateSkyOptions = options ?? {};

  const plugins = [
    atmosphere !== false && new AtmospherePlugin(atmosphere),
    clouds !== false && new CloudsPlugin(clouds),
    fog !== false && new FogPlugin(fog),
    precipitation !== false && new PrecipitationPlugin(precipitation),
  ];
  return (await registerSky(
    scene,
    plugins.filter((plugin) => plugin !== false),
    shared,
  )) as FullSky<Options>;
}
