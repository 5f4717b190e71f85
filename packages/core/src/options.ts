import type { DirectionalLight } from "@babylonjs/core/Lights/directionalLight.js";
import type { Scene } from "@babylonjs/core/scene.js";
import {
  amend,
  checkInScene,
  checkPresets,
  checkScene,
  group,
  hasMethods,
  isRecord,
  numberIn,
  refusal,
  type Presets,
  type QualityChoice,
  type WeatherChoice,
} from "@welkin/settings";
import { Weather, worldSchemas, type GlobeChoice } from "@welkin/weather";
import * as v from "valibot";
import type { FrameOptions } from "./frame/sceneFrame.ts";
import { QualityControl } from "./frame/qualityControl.ts";
import { DEFAULT_EXPOSURE, exposureFields } from "./light/exposure.ts";
import { World } from "./frame/world.ts";

export interface SkyOptions {
  /** A light to adopt as the key light, with its shadow generator. Its direction places the sun. */
  readonly sun?: DirectionalLight;
  /** "high" unless given. "auto" moves between the presets in small steps, to hold `frameBudgetMilliseconds`. */
  readonly quality?: QualityChoice;
  /** The longest that a whole frame should take under "auto". It is that of 60 frames a second unless given. */
  readonly frameBudgetMilliseconds?: number;
  /** "fair" unless given. */
  readonly weather?: WeatherChoice;
  /** What `loadPresets` returned. */
  readonly presets?: Presets;
  /** 1 unless given. */
  readonly metersPerUnit?: number;
  /** Height of y = 0 above sea level. */
  readonly originAltitudeMeters?: number;
  /** Makes the world a whole planet, with its center at the origin and its north pole along +Z. */
  readonly globe?: GlobeChoice;
  /** Chooses which sky: the same seed and time give the same clouds. */
  readonly seed?: number;
  /** Sunlight above the atmosphere, in Babylon's light units. */
  readonly sunIntensity?: number;
  /** Scales sun, moon and sky together. "auto", the default, follows the hour. */
  readonly exposure?: number | "auto";
  /** The least and the most that "auto" may come to. By itself it runs from 1 at noon to a million on a moonless night. */
  readonly exposureLimits?: readonly [number, number];
  /** The temperature of the light that shows as white. It is that of the sun above the air, 5,800, unless given. */
  readonly whiteBalanceKelvin?: number;
  /** Weather seconds per real second. 0 holds it still. */
  readonly timeScale?: number;
}

export const sunIntensitySchema = numberIn(1e-6, 1e6);
export const timeScaleSchema = numberIn(0, 1e5);

const defaults = {
  quality: "high",
  frameBudgetMilliseconds: 1000 / 60,
  weather: "fair",
  presets: {},
  metersPerUnit: 1,
  originAltitudeMeters: 0,
  globe: false,
  seed: 0,
  sunIntensity: 5.5,
  exposure: DEFAULT_EXPOSURE.exposure,
  exposureLimits: DEFAULT_EXPOSURE.exposureLimits,
  whiteBalanceKelvin: DEFAULT_EXPOSURE.whiteBalanceKelvin,
  timeScale: 1,
};

const isDirectional = (light: unknown): boolean =>
  hasMethods(light, "getTypeID") && (light as DirectionalLight).getTypeID() === 1;

const schema = group({
  sun: v.optional(v.custom<DirectionalLight>(isDirectional, "a DirectionalLight")),
  quality: v.unknown(),
  frameBudgetMilliseconds: numberIn(1, 1000),
  weather: v.unknown(),
  presets: v.unknown(),
  ...worldSchemas,
  sunIntensity: sunIntensitySchema,
  exposure: exposureFields.exposure,
  exposureLimits: exposureFields.exposureLimits,
  whiteBalanceKelvin: exposureFields.whiteBalanceKelvin,
  timeScale: timeScaleSchema,
});

interface ResolvedOptions extends FrameOptions {
  readonly presets: Presets;
  readonly timeScale: number;
}

/** Refuses what would be taken apart without an error, as a Promise is. What the two hold is checked later. */
export function checkArguments(plugins: unknown, options: unknown): void {
  if (!Array.isArray(plugins)) throw refusal("plugins", plugins, "a list of plugins, which may be empty");
  if (!isRecord(options)) throw refusal("options", options, 'an object, such as { weather: "fair" }');
}

/** Checks every option before anything is made, so that a refusal leaves the scene untouched. */
export function resolveOptions(scene: Scene, options: SkyOptions): ResolvedOptions {
  checkScene(scene);
  const checked = amend(schema, defaults, options, "options");
  if (checked.sun) checkInScene(checked.sun, "options.sun", scene);
  const presets = checkPresets(checked.presets);
  const { seed, metersPerUnit, originAltitudeMeters, globe } = checked;
  const rightHanded = scene.useRightHandedSystem;
  const weather = new Weather(checked.weather as WeatherChoice, {
    presets,
    seed,
    metersPerUnit,
    originAltitudeMeters,
    rightHanded,
    globe,
  });
  return {
    ...checked,
    sun: checked.sun,
    presets,
    world: new World(metersPerUnit, originAltitudeMeters, rightHanded, weather.cloudscape.space.figure),
    qualityControl: new QualityControl(
      checked.quality as QualityChoice,
      presets.quality,
      checked.frameBudgetMilliseconds,
    ),
    weather,
  };
}
