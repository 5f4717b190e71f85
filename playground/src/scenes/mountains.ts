import { CreateGround } from "@babylonjs/core/Meshes/Builders/groundBuilder.js";
import { example } from "./parts/examples.ts";
import { castSunShadows } from "./parts/shadows.ts";
import { createTerrain, heightAt, woodedness } from "./parts/terrain.ts";
import { plantFirs, scatter } from "./parts/trees.ts";
import { createVillage } from "./parts/village.ts";
import type { Stage } from "./setup.ts";

export async function buildMountains(stage: Stage): Promise<void> {
  const { scene } = stage;
  const lake = CreateGround("lake", { width: 30_000, height: 30_000, subdivisions: 16 }, scene);
  lake.material = await example(scene, "water");
  const woods = scatter(230, 17)
    .map((place) => place.set(place.x, heightAt(place.x, place.z), place.z))
    .filter(({ x, y, z }) => y > 3 && woodedness(x, y, z) > 0.6);
  lake.receiveShadows = true;

  castSunShadows(
    stage.sky.sun,
    [createTerrain(scene), plantFirs(scene, woods), ...createVillage(scene, 330, -620)],
    9000,
  );
}
