import { GeospatialClippingBehavior } from "@babylonjs/core/Behaviors/Cameras/geospatialClippingBehavior.js";
import { FreeCamera } from "@babylonjs/core/Cameras/freeCamera.js";
import { GeospatialCamera } from "@babylonjs/core/Cameras/geospatialCamera.js";
import "@babylonjs/core/Culling/ray.js";
import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import type { Scene } from "@babylonjs/core/scene.js";
import type { Globe } from "babylon-welkin";

export const DEGREE = Math.PI / 180;

/** In meters and degrees. On a globe, `position` is the longitude looked at, the distance from there, and the latitude. */
export interface Pose {
  readonly position: readonly [number, number, number];
  readonly heading: number;
  readonly pitch: number;
}

export type StageCamera = FreeCamera | GeospatialCamera;

const FARTHEST_METERS = 40_000_000;
/** A globe's camera looks at a point this far over the ground, which keeps it out of that. */
const EYE_METERS = 2;

export function createFlyCamera(scene: Scene, pose: Pose): FreeCamera {
  const camera = new FreeCamera("camera", Vector3.Zero(), scene);
  setPose(camera, undefined, pose);
  return Object.assign(camera, { minZ: 0.3, maxZ: 200_000 });
}

export function createGlobeCamera(scene: Scene, globe: Globe, pose: Pose): GeospatialCamera {
  const camera = new GeospatialCamera("camera", scene, { planetRadius: globe.radiusMeters });
  camera.limits.radiusMax = FARTHEST_METERS;
  camera.addBehavior(new GeospatialClippingBehavior());
  setPose(camera, globe, pose);
  return camera;
}

export function setPose(camera: StageCamera, globe: Globe | undefined, { position, heading, pitch }: Pose): void {
  if (camera instanceof FreeCamera) {
    camera.position.set(...position);
    camera.rotation.set(-pitch * DEGREE, heading * DEGREE, 0);
    return;
  }
  const [longitude, meters, latitude] = position;
  camera.center = globe!.positionAt({ latitude, longitude, heightMeters: EYE_METERS }, new Vector3());
  camera.radius = meters;
  camera.yaw = heading * DEGREE;
  camera.pitch = (pitch + 90) * DEGREE;
}

export function poseOf(camera: StageCamera, globe: Globe | undefined): Pose {
  if (camera instanceof FreeCamera) {
    const { x, y } = camera.rotation;
    return { position: camera.position.asArray(), heading: y / DEGREE, pitch: -x / DEGREE };
  }
  const { latitude, longitude } = globe!.placeAt(camera.center);
  return {
    position: [longitude, camera.radius, latitude],
    heading: camera.yaw / DEGREE,
    pitch: camera.pitch / DEGREE - 90,
  };
}
