import { Mesh } from "@babylonjs/core/Meshes/mesh.js";
import { VertexData } from "@babylonjs/core/Meshes/mesh.vertexData.js";
import { matte } from "../../playground/src/scenes/parts/materials.ts";
import { hills, HILLS_ALBEDO } from "./hills.js";

export function addHills(scene) {
  const mesh = Object.assign(new Mesh("hills", scene), { material: matte(scene, ...HILLS_ALBEDO) });
  Object.assign(new VertexData(), hills()).applyToMesh(mesh);
  return mesh;
}
