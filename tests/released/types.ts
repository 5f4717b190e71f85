// The released types, spelled out. This compiles only while each is exported where it was, and has all that it had.
/* eslint-disable @typescript-eslint/no-duplicate-type-constituents -- One type, from each subpath that exports it. */
import type { PointLight } from "@babylonjs/core/Lights/pointLight.js";
import type { DirectionalLight } from "@babylonjs/core/Lights/directionalLight.js";
import type { SpotLight } from "@babylonjs/core/Lights/spotLight.js";
import type { Material } from "@babylonjs/core/Materials/material.js";
import type { AbstractMesh } from "@babylonjs/core/Meshes/abstractMesh.js";
import type { TransformNode } from "@babylonjs/core/Meshes/transformNode.js";
import type { Observable } from "@babylonjs/core/Misc/observable.js";
import type { IParticleSystem } from "@babylonjs/core/Particles/IParticleSystem.js";
import type { SpriteManager } from "@babylonjs/core/Sprites/spriteManager.js";
import type * as Index from "babylon-welkin";
import type * as Atmosphere from "babylon-welkin/atmosphere";
import type * as Clouds from "babylon-welkin/clouds";
import type * as Core from "babylon-welkin/core";
import type * as Editor from "babylon-welkin/editor";
import type * as Fog from "babylon-welkin/fog";
import type * as Materials from "babylon-welkin/materials";
import type * as Precipitation from "babylon-welkin/precipitation";
import type * as Server from "babylon-welkin/weather";

/** For what a user reads: it has every released member. */
type Gives<Now extends Then, Then> = Now;
/** For what a user passes: every released value fits. */
type Takes<Now, Then extends Now> = Then;
/** Likewise for options, where one that was dropped would still fit, unless its key is asked for. */
type TakesKeys<Now, Then extends Now & Record<Exclude<keyof Then, keyof Now>, never>> = Then;

type Numbers<Key extends string> = Record<Key, number>;
type Rgb = readonly [number, number, number];
type Vector = Numbers<"x" | "y" | "z">;
type Handle = { dispose(): void };
type Deep<T> = { [Key in keyof T]?: T[Key] extends readonly unknown[] ? T[Key] : Deep<T[Key]> };

type Direction = Numbers<"elevation" | "azimuth">;
type Place = Numbers<"latitude" | "longitude">;
type Flashes = Numbers<"maxFlashesPerSecond" | "strength">;
type Preset = Numbers<"cover" | "type" | "baseMeters" | "topMeters" | "extinctionPerMeter" | "erosion" | "variation"> &
  Numbers<"cirrus" | "precipitation" | "snow" | "lightningPerMinute" | "humidity" | "instability"> & {
    wind: readonly [number, number];
    look: Numbers<"haze" | "fogPerMeter" | "fogFalloffMeters" | "exposureEv">;
  };
type Quality = {
  atmosphere: Numbers<"stepsPerSlice" | "environmentSize">;
  clouds: Numbers<"resolutionScale" | "blockSize" | "steps" | "lightTaps"> &
    Numbers<"shadowSize" | "panoramaWidth" | "shaftSamples"> & { detail: boolean };
  fog: Numbers<"rows" | "slices">;
  precipitation: Numbers<"layers" | "shelterSize">;
};
type Presets = { version: number; quality: Record<string, Quality>; weather: Record<string, Preset> };
type Medium = Numbers<"planetRadiusKm" | "thicknessKm" | "rayleighHeightKm" | "mieHeightKm"> &
  Numbers<"ozoneCenterKm" | "ozoneHalfWidthKm"> &
  Record<"rayleighScatteringPerKm" | "mieScatteringPerKm" | "mieAbsorptionPerKm", Rgb> &
  Record<"ozoneAbsorptionPerKm" | "groundAlbedo", Rgb> & { mieAnisotropy: number | Rgb };
type MediumChoice = "earth" | "mars" | "vacuum" | Partial<Medium>;
type CloudSettings = Record<"shadows" | "onSurfaces" | "shafts" | "panorama", boolean> & {
  phase: Numbers<"forward" | "backward" | "backwardWeight">;
  powder: number;
};
type FogSettings = Numbers<"extinctionPerMeter" | "baseMeters" | "falloffMeters"> &
  Numbers<"anisotropy" | "skyLight" | "reachMeters"> & { albedo: Rgb; viewDistanceMeters: number | null };
type PrecipitationSettings = { snowColor: Rgb; shelterMeters: number };
type VoxelLook = Numbers<"erosion" | "extinctionPerMeter">;
type Voxels = { node: TransformNode; size: readonly [number, number, number]; density: ArrayLike<number> };
type FogLook = Numbers<"extinctionPerMeter" | "edgeFade" | "noise" | "noiseMeters" | "multipleScattering"> & {
  albedo: Rgb;
  emissionPerMeter: Rgb;
  falloffMeters: number | null;
};
type Shape = "box" | "sphere" | "cylinder";
type Space = Numbers<"metersPerUnit" | "originAltitudeMeters" | "seed"> & { presets: Core.Presets };
type SkyOptions = Space &
  Numbers<"frameBudgetMilliseconds" | "sunIntensity" | "timeScale"> & {
    sun: DirectionalLight;
    quality: string | Deep<Quality>;
    weather: string | Deep<Preset>;
    lightning: Partial<Flashes>;
    exposure: number | "auto";
  };
type PluginOptions = {
  atmosphere: MediumChoice | false;
  clouds: Deep<CloudSettings> | false;
  fog: Partial<FogSettings> | false;
  precipitation: Partial<PrecipitationSettings> | false;
};
type Sky = Handle &
  Numbers<"sunIntensity" | "timeScale"> & {
    sun: DirectionalLight;
    weather: Server.Weather;
    quality: Quality;
    exposure: number | "auto";
    onErrorObservable: Observable<Error>;
    onDeviceLostObservable: Observable<void>;
    setSun: (direction: Direction) => void;
    setMoon: (direction: Direction | null) => void;
    setTime: (date: Date, place: Place) => void;
    setQuality: (choice: string | Deep<Quality>) => void;
    setLightning: (changes: Partial<Flashes>) => void;
    settle: () => Promise<void>;
    measurePasses: () => Promise<Record<string, number>>;
  };
type Plugins = {
  atmosphere: Atmosphere.AtmospherePlugin;
  clouds: Clouds.CloudsPlugin;
  fog: Fog.FogPlugin;
  precipitation: Precipitation.PrecipitationPlugin;
};

export type Released = [
  Gives<Index.Sky | Core.Sky, Sky>,
  Gives<Index.FullSky, Sky & Plugins>,
  Takes<Index.FullSky<{ fog: false }>["fog"], undefined>,
  Gives<Core.SkyWith<Plugins[keyof Plugins]>, Sky & Plugins>,
  Gives<Core.SkyPlugin, { name: string }>,
  Takes<Core.SkyPlugin, Plugins[keyof Plugins]>,
  TakesKeys<Core.SkyOptions, Partial<SkyOptions>>,
  TakesKeys<Index.CreateSkyOptions, Partial<SkyOptions & PluginOptions>>,
  TakesKeys<Index.SkyDirection & Core.SkyDirection, Direction>,
  TakesKeys<Index.Place & Core.Place, Place>,
  Gives<Index.LightningSettings | Core.LightningSettings, Flashes>,
  Gives<Index.Quality | Core.Quality, Quality>,
  Takes<Index.QualityChoice & Core.QualityChoice, string | Deep<Quality>>,
  Gives<Index.Presets | Core.Presets | Server.Presets, Presets>,
  Gives<Index.WeatherPreset | Core.WeatherPreset | Server.WeatherPreset, Preset>,
  Takes<Index.WeatherChoice & Core.WeatherChoice & Server.WeatherChoice, string | Deep<Preset>>,
  Takes<Server.GroundAmount, number | "auto">,
  Gives<Server.Lightning, { position: Vector; hasBolt: boolean; thunderSeconds: number }>,
  TakesKeys<Server.WeatherOptions, Partial<Space & { rightHanded: boolean }>>,
  Gives<Atmosphere.AtmosphereSettings, Medium>,
  Takes<Atmosphere.AtmosphereChoice, MediumChoice>,
  Gives<Clouds.CloudSettings, CloudSettings>,
  Gives<Clouds.CloudVolume, Handle & VoxelLook & { node: TransformNode }>,
  TakesKeys<Clouds.CloudVolumeOptions, Voxels & Partial<VoxelLook>>,
  Gives<Fog.FogSettings, FogSettings>,
  Gives<Fog.FogVolume, Handle & FogLook & { node: TransformNode; shape: string }>,
  TakesKeys<Fog.FogVolumeOptions, Partial<FogLook> & { node: TransformNode; shape?: Shape }>,
  Gives<Fog.FogLight, Handle & { light: PointLight | SpotLight; strength: number }>,
  Gives<Fog.FogParticles, Handle & { system: IParticleSystem; strength: number }>,
  TakesKeys<Fog.FogLightOptions, { strength?: number }>,
  TakesKeys<Fog.FogParticlesOptions, { strength?: number }>,
  Gives<Precipitation.PrecipitationSettings, PrecipitationSettings>,
  Takes<Materials.SkyTarget, Material | IParticleSystem | SpriteManager | AbstractMesh>,
  TakesKeys<Editor.EditorOptions, { hostElement?: HTMLElement }>,
];
