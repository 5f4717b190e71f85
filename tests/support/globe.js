import { LEAN, PHYSICAL, Rig } from "./rig.js";

import { CreateSphere } from "@babylonjs/core/Meshes/Builders/sphereBuilder.js";

export const WGS84 = { ellipsoid: "wgs84" };
/** Somewhere that lies askew to every axis. */
export const SYDNEY = { latitude: -33.9, longitude: 151.2 };

/** A rig whose pixels are radiance, on a globe unless `sky` says otherwise. */
export function globeRig({ sky, ...options } = {}) {
  return Rig.create({
    useLargeWorldRendering: true,
    ...options,
    sky: { ...PHYSICAL, quality: LEAN, globe: true, ...sky },
  });
}

/** The planet as a coarse mesh. */
export function planetMesh({ scene, sky }, material) {
  return Object.assign(CreateSphere("planet", { diameter: 2 * sky.globe.radiusMeters, segments: 48 }, scene), {
    material,
  });
}

/** The pixel at which a position in the scene shows. */
export function pixelAt({ camera, scene }, picture, position) {
  const { x, y, z } = position.subtract(camera.position).applyRotationQuaternion(camera.rotationQuaternion.conjugate());
  const focal = (picture.height / 2 / Math.tan(camera.fov / 2) / z) * (scene.useRightHandedSystem ? -1 : 1);
  return picture.at(picture.width / 2 + focal * x, picture.height / 2 - focal * y);
}

/** The sum of two pictures' differences, over the sum of the second. */
export function relativeDifference(one, other) {
  const sum = (values) => values.reduce((total, value) => total + value, 0);
  return sum(one.rgb.map((value, i) => Math.abs(value - other.rgb[i]))) / sum(other.rgb);
}
