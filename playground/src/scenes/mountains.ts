import { CreateGround } from "@babylonjs/core/Meshes/Builders/groundBuilder.js";
import { water } from "./parts/materials.ts";
import { castSunShadows } from "./parts/shadows.ts";
import { createTerrain } from "./parts/terrain.ts";
import { createVillage } from "./parts/village.ts";
import type { Stage } from "./setup.ts";

export function buildMountains(stage: Stage): void {
  const { scene } = stage;
  const lake = CreateGround("lake", { width: 30_000, height: 30_000, subdivisions: 16 }, scene);
  lake.material = water(scene, 400);
  lake.receiveShadows = true;
  castSunShadows(stage, [createTerrain(scene), ...createVillage(scene, 330, -620)], 9000);
}
