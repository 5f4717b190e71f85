// It brings every block of Babylon's, and so is loaded only for a design that has materials.
import "@babylonjs/core/Materials/Node/Blocks/index.js";
import { NodeMaterial } from "@babylonjs/core/Materials/Node/nodeMaterial.js";
import { ShaderLanguage } from "@babylonjs/core/Materials/shaderLanguage.js";
import { CreateSphere } from "@babylonjs/core/Meshes/Builders/sphereBuilder.js";
import "babylon-welkin/nodes";
import type { Stage } from "../scenes/index.ts";
import type { Design } from "./design.ts";
import { nodeMaterialsOf } from "./materials.ts";

/** Gives the scene's node materials their edits, and holds the sample up before the camera. */
export function applyMaterials({ scene, camera }: Stage, { materials, sample }: Design): void {
  if (sample !== undefined && Object.hasOwn(materials, sample)) {
    const diameter = 4 * camera.minZ;
    const ball = Object.assign(CreateSphere("sample", { diameter }, scene), { parent: camera });
    ball.position.z = 3 * diameter;
    ball.material = new NodeMaterial(sample, scene, { shaderLanguage: ShaderLanguage.WGSL });
  }
  for (const material of nodeMaterialsOf(scene)) {
    const { name } = material;
    if (!Object.hasOwn(materials, name)) continue;
    // Babylon writes to what it parses.
    material.parseSerializedObject({ ...structuredClone(materials[name]), name });
    material.build();
  }
}
