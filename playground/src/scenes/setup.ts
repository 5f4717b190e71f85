import { Camera } from "@babylonjs/core/Cameras/camera.js";
import type { AbstractEngine } from "@babylonjs/core/Engines/abstractEngine.js";
import { ImageProcessingConfiguration } from "@babylonjs/core/Materials/imageProcessingConfiguration.js";
import { Scene } from "@babylonjs/core/scene.js";
import { createSky, type CreateSkyOptions, type FullSky, type SkyDirection } from "babylon-welkin";
import type { SkyOptions } from "babylon-welkin/core";
import type { AtmosphereChoice } from "babylon-welkin/atmosphere";
import type { FogSettings, FogVolume } from "babylon-welkin/fog";
import { createFlyCamera, createGlobeCamera, DEGREE, type Pose, type StageCamera } from "./camera.ts";
import { addVolume, type Volume } from "./volumes.ts";

export interface Stage {
  readonly scene: Scene;
  readonly camera: StageCamera;
  readonly sky: FullSky;
  /** Those that `addVolume` made, and that still exist. */
  readonly volumes: FogVolume[];
}

/** A scene as data, shared by the playground, the renderer and the tests. Lengths are meters, and angles degrees. */
export interface SceneSetup {
  readonly title: string;
  /** A line for the playground to show. */
  readonly hint?: string;
  readonly camera: Pose & {
    /** Top to bottom. 50 unless given. */
    readonly fov?: number;
    /** Has it hold from side to side instead, for what must be in view in any window. */
    readonly isFovAcross?: boolean;
    /** Of the playground's fly camera, in meters per second. */
    readonly speed?: number;
  };
  readonly options?: SkyOptions &
    Pick<CreateSkyOptions, "plugins"> & { readonly atmosphere?: AtmosphereChoice; readonly fog?: Partial<FogSettings> };
  sun?: SkyDirection;
  readonly moon?: SkyDirection;
  readonly volumes?: readonly Volume[];
  /** The height of its land, where that is above 0. */
  readonly groundAt?: (x: number, z: number) => number;
  build?: (stage: Stage) => void | Promise<void>;
}

export async function openScene(engine: AbstractEngine, setup: SceneSetup): Promise<Stage> {
  // One depth range has to hold a doorstep and a horizon.
  engine.useReverseDepthBuffer = true;
  const isGlobe = Boolean(setup.options?.globe);
  const scene = new Scene(engine, { useFloatingOrigin: isGlobe });
  try {
    scene.imageProcessingConfiguration.toneMappingEnabled = true;
    scene.imageProcessingConfiguration.toneMappingType = ImageProcessingConfiguration.TONEMAPPING_ACES;
    // Babylon's ACES curve darkens the middle tones.
    scene.imageProcessingConfiguration.exposure = 1.4;
    const flyCamera = isGlobe ? undefined : createFlyCamera(scene, setup.camera);
    const sky = await createSky(scene, setup.options ?? {});
    const camera = flyCamera ?? createGlobeCamera(scene, sky.globe!, setup.camera);
    camera.fov = (setup.camera.fov ?? 50) * DEGREE;
    if (setup.camera.isFovAcross) camera.fovMode = Camera.FOVMODE_HORIZONTAL_FIXED;
    if (setup.sun) sky.setSun(setup.sun);
    if (setup.moon) sky.setMoon(setup.moon);
    const stage = { scene, camera, sky, volumes: [] };
    for (const volume of setup.volumes ?? []) addVolume(stage, volume);
    await setup.build?.(stage);
    return stage;
  } catch (error) {
    scene.dispose();
    throw error;
  }
}
