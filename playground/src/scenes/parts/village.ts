import { StandardMaterial } from "@babylonjs/core/Materials/standardMaterial.js";
import { Color3 } from "@babylonjs/core/Maths/math.color.js";
import { CreateBox } from "@babylonjs/core/Meshes/Builders/boxBuilder.js";
import { CreateCylinder } from "@babylonjs/core/Meshes/Builders/cylinderBuilder.js";
import { Mesh } from "@babylonjs/core/Meshes/mesh.js";
import type { Scene } from "@babylonjs/core/scene.js";
import { matte } from "./materials.ts";
import { nodeMatte } from "./nodeGraph.ts";
import { hash } from "./noise.ts";
import { heightAt } from "./terrain.ts";

/** Houses around a point, and twin towers: one of a stock material, and one of a node material. */
export function createVillage(scene: Scene, centerX: number, centerZ: number): Mesh[] {
  const [walls, roofs]: [Mesh[], Mesh[]] = [[], []];
  for (let i = 0; i < 36; i++) {
    const x = centerX + 42 * ((i % 6) - 3 + 0.6 * hash(i, 1));
    const z = centerZ + 46 * (Math.floor(i / 6) - 3 + 0.6 * hash(i, 2));
    const [ground, length, turn] = [heightAt(x, z), 14 + 10 * hash(i, 3), 0.4 + Math.round(hash(i, 4)) * (Math.PI / 2)];
    if (ground < 2) continue;
    const wall = CreateBox("house", { width: length, height: 16, depth: 10 }, scene);
    wall.position.set(x, ground, z);
    wall.rotation.y = turn;
    const roof = CreateCylinder(
      "roof",
      { height: length + 2, diameter: 14, tessellation: 3 },
      scene,
    ).convertToFlatShadedMesh();
    roof.position.set(x, ground + 9.5, z);
    roof.scaling.x = 0.45;
    roof.rotation.set(0, turn, Math.PI / 2);
    walls.push(wall);
    roofs.push(roof);
  }
  const merged = [Mesh.MergeMeshes(walls), Mesh.MergeMeshes(roofs)] as [Mesh, Mesh];
  merged[0].material = matte(scene, 0.68, 0.62, 0.52);
  merged[1].material = matte(scene, 0.27, 0.085, 0.05);

  const stone = new Color3(0.55, 0.5, 0.42);
  const stock = Object.assign(new StandardMaterial("stone", scene), {
    diffuseColor: stone.toGammaSpace(),
    specularColor: Color3.Black(),
  });
  const towers = [stock, Object.assign(nodeMatte(scene, stone), { name: "tower" })].map((material, index) => {
    const tower = CreateCylinder(index === 0 ? "stock tower" : "node tower", { height: 80, diameter: 13 }, scene);
    const [x, z] = [centerX + 20 * index, centerZ - 175];
    tower.position.set(x, heightAt(x, z), z);
    tower.material = material;
    return tower;
  });
  return [...merged, ...towers];
}
