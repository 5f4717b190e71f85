import { CreateGround } from "@babylonjs/core/Meshes/Builders/groundBuilder.js";
import { earthy, matte } from "./parts/materials.ts";
import { castSunShadows } from "./parts/shadows.ts";
import { plantPines, scatter } from "./parts/trees.ts";
import type { Stage } from "./setup.ts";

export function buildForest(stage: Stage): void {
  const { scene } = stage;
  const ground = CreateGround("ground", { width: 4000, height: 4000, subdivisions: 8 }, scene);
  ground.material = earthy(matte(scene, 0.075, 0.085, 0.03), 400);
  ground.receiveShadows = true;
  const places = scatter(18, 9).filter((place) => place.length() > 5);
  castSunShadows(stage.sky.sun, plantPines(scene, places), 110);
}
