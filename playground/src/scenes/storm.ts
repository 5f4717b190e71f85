import type { FreeCamera } from "@babylonjs/core/Cameras/freeCamera.js";
import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { CreateSphere } from "@babylonjs/core/Meshes/Builders/sphereBuilder.js";
import { TransformNode } from "@babylonjs/core/Meshes/transformNode.js";
import { matte } from "./parts/materials.ts";
import type { Stage } from "./setup.ts";

const METERS_PER_SECOND = 160;
const LOWEST_METERS = 100;

/** The glider's parts, each a stretched ball: its size, its place, and whether it is painted red. */
const PARTS = [
  [[0.7, 0.8, 3.6], [0, 0, 0.6], false],
  [[0.36, 0.42, 7], [0, 0.08, -1.4], false],
  [[15, 0.16, 1.05], [0, 0.25, 0.1], false],
  [[0.1, 1.5, 0.8], [0, 0.7, -4.5], true],
  [[2.8, 0.09, 0.6], [0, 1.42, -4.55], true],
] as const;

/** A glider ahead of a camera that flies wherever it looks. */
export function buildStorm({ scene, sky }: Stage): void {
  const camera = scene.activeCamera as FreeCamera;
  const glider = Object.assign(new TransformNode("glider", scene), {
    parent: camera,
    position: new Vector3(0, -6.5, 21),
  });
  const [white, red] = [matte(scene, 0.8, 0.8, 0.8), matte(scene, 0.6, 0.04, 0.02)];
  white.roughness = red.roughness = 0.35;
  for (const [size, place, isRed] of PARTS) {
    Object.assign(CreateSphere("glider", { segments: 12 }, scene), {
      parent: glider,
      material: isRed ? red : white,
      scaling: new Vector3(...size),
      position: new Vector3(...place),
    });
  }

  let heading = camera.rotation.y;
  scene.onBeforeRenderObservable.add(() => {
    const seconds = Math.min(scene.getEngine().getDeltaTime() / 1000, 0.1);
    const meters = sky.timeScale > 0 ? METERS_PER_SECOND * seconds : 0;
    camera.getDirection(Vector3.Forward()).scaleAndAddToRef(meters, camera.position);
    camera.position.y = Math.max(camera.position.y, LOWEST_METERS);
    // It banks into a turn, by how far it lags behind the view.
    heading += (camera.rotation.y - heading) * 2 * seconds;
    glider.rotation.z = Math.atan(2 * (heading - camera.rotation.y));
  });
  // Lightning strikes around the focus, so that follows the flight.
  sky.weather.onLightningObservable.add(() => sky.weather.setFocus(camera.position));
}
