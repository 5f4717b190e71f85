// What a game adds to a running sky, and that may need shaders of its own.
import { ShadowGenerator } from "@babylonjs/core/Lights/Shadows/shadowGenerator.js";
import "@babylonjs/core/Lights/Shadows/shadowGeneratorSceneComponent.js";
import { TransformNode } from "@babylonjs/core/Meshes/transformNode.js";

const VOXELS = 32;
const BALL = Float32Array.from({ length: VOXELS ** 3 }, (_, i) => {
  const place = [i, i / VOXELS, i / VOXELS ** 2].map((index) => (Math.floor(index) % VOXELS) / (VOXELS - 1) - 0.5);
  return Math.max(0, 1 - 2 * Math.hypot(...place));
});

/** A ball 600 m wide, 2 km ahead of the camera. */
export function addVoxelCloud({ sky, scene, camera }) {
  const node = new TransformNode("cloud", scene);
  node.position.set(2000 * Math.sin(camera.rotation.y), 900, 2000 * Math.cos(camera.rotation.y));
  node.scaling.setAll(600);
  sky.clouds.addVolume({ node, size: [VOXELS, VOXELS, VOXELS], density: BALL });
}

/** The mesh does not receive shadows, as Babylon would compile its material anew with or without a sky. */
export function addShadowGenerator({ sky }, caster) {
  new ShadowGenerator(512, sky.sun).addShadowCaster(caster);
}
