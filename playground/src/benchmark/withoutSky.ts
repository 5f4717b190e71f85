import { FreeCamera } from "@babylonjs/core/Cameras/freeCamera.js";
import { DirectionalLight } from "@babylonjs/core/Lights/directionalLight.js";
import { Scene } from "@babylonjs/core/scene.js";
import type { Stage } from "../scenes/index.ts";

interface BareStage {
  readonly scene: Scene;
  readonly camera: FreeCamera;
  readonly sun: DirectionalLight;
  dispose(): void;
}

/**
 * An empty scene that has never had a sky, with a flat stage's view, tone mapping, sun and environment, as any scene would
 * have those. Dispose it before the stage, whose environment it borrows.
 */
export function withoutSky(stage: Stage): BareStage {
  const scene = new Scene(stage.scene.getEngine());
  const { toneMappingEnabled, toneMappingType, exposure } = stage.scene.imageProcessingConfiguration;
  Object.assign(scene.imageProcessingConfiguration, { toneMappingEnabled, toneMappingType, exposure });

  const { position, rotation, fov, minZ, maxZ } = stage.camera as FreeCamera;
  const camera = new FreeCamera("camera", position.clone(), scene);
  Object.assign(camera, { rotation: rotation.clone(), fov, minZ, maxZ });

  const { direction, diffuse, intensity } = stage.sky.sun;
  const sun = new DirectionalLight("sun", direction.clone(), scene);
  Object.assign(sun, { diffuse: diffuse.clone(), intensity });
  scene.environmentTexture = stage.scene.environmentTexture;

  const dispose = (): void => {
    scene.environmentTexture = null;
    scene.dispose();
  };
  return { scene, camera, sun, dispose };
}
