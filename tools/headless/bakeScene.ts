import { bakePanorama, type BakedPanorama, type BakeOptions } from "babylon-welkin/bake";
import { openScene, type SceneSetup } from "../../playground/src/scenes/index.ts";
import { Headless } from "./headless.ts";

/** Bakes the sky of one of the playground's scenes, from its camera's place. */
export async function bakeScene(setup: SceneSetup, options: BakeOptions): Promise<BakedPanorama> {
  const headless = await Headless.create({ width: 16, height: 16 });
  try {
    const { scene, sky } = await openScene(headless.engine, setup);
    // A first frame starts the scene's particles, which may light its fog.
    await headless.ready(scene);
    if (scene.particleSystems.length > 0) await headless.draw(scene);
    return await bakePanorama(sky, options);
  } finally {
    headless.engine.dispose();
  }
}
