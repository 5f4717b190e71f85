import { openScene, type SceneSetup } from "../../playground/src/scenes/index.ts";
import { Headless, type HeadlessOptions } from "./headless.ts";
import type { Picture } from "./picture.ts";

interface Shot extends HeadlessOptions {
  /** Frames to draw once the sky has settled. */
  readonly frames?: number;
  readonly onProgress?: (step: string) => void;
}

/** Renders one of the playground's scenes. */
export async function photograph(setup: SceneSetup, { frames = 1, onProgress, ...options }: Shot): Promise<Picture> {
  const headless = await Headless.create({ antialias: true, useHighPrecisionMatrix: true, ...options });
  try {
    onProgress?.("building the scene");
    const { scene, sky } = await openScene(headless.engine, setup);
    await headless.ready(scene);
    await headless.draw(scene);
    onProgress?.("settling the sky");
    await sky.settle();
    await headless.draw(scene, frames, (frame) => onProgress?.(`frame ${frame + 1} of ${frames}`));
    return await headless.read();
  } finally {
    headless.engine.dispose();
  }
}
