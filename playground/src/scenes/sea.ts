import { CreateGround } from "@babylonjs/core/Meshes/Builders/groundBuilder.js";
import { water } from "./parts/materials.ts";
import type { Stage } from "./setup.ts";

export function buildSea({ scene }: Stage): void {
  CreateGround("sea", { width: 100_000, height: 100_000, subdivisions: 64 }, scene).material = water(scene, 1400);
}
