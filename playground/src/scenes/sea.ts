import { CreateGround } from "@babylonjs/core/Meshes/Builders/groundBuilder.js";
import { example } from "./parts/examples.ts";
import type { Stage } from "./setup.ts";

export async function buildSea({ scene }: Stage): Promise<void> {
  CreateGround("sea", { width: 100_000, height: 100_000, subdivisions: 64 }, scene).material = await example(
    scene,
    "water",
  );
}
