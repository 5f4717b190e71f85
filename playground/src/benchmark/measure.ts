// Flies the game's shots with the sky and without, frame about, so that both see the same machine.
import type { WebGPUEngine } from "@babylonjs/core/Engines/webgpuEngine.js";
import type { Scene } from "@babylonjs/core/scene.js";
import type { QualityChoice } from "babylon-welkin";
import { openScene, setPose, type Pose, type Stage } from "../scenes/index.ts";
import { FRAME_SECONDS, GAME, SHOTS } from "./game.ts";
import { PassClock, type FrameTimes } from "./passClock.ts";
import { buildTown } from "./town.ts";
import { withoutSky } from "./withoutSky.ts";

interface Options {
  readonly quality: QualityChoice;
  /** Of each shot. Slow passes come round in 32. */
  readonly frames: number;
  /** With a fraction from 0 to 1. */
  readonly onProgress?: (fraction: number) => void;
}

export interface Timed extends FrameTimes {
  /** The milliseconds of JavaScript. */
  readonly script: number;
}

/** Each frame's times, by shot. */
export type Timings = Record<string, { readonly withSky: Timed[]; readonly withoutSky: Timed[] }>;

type Viewed = Pick<Stage, "scene" | "camera">;

/** The engine needs the "timestamp-query" feature, and no render loop. */
export async function measureGame(engine: WebGPUEngine, { quality, frames, onProgress }: Options): Promise<Timings> {
  engine.getDeltaTime = () => 1000 * FRAME_SECONDS;
  const stage = await openScene(engine, { ...GAME, options: { ...GAME.options, quality } });
  const clock = new PassClock(engine._device);
  let bare: ReturnType<typeof withoutSky> | undefined;
  const timeFrame = async ({ scene, camera }: Viewed, pose: Pose): Promise<Timed> => {
    setPose(camera, undefined, pose);
    let script = 0;
    const times = await clock.time(() => (script = draw(scene)));
    return { ...times, script };
  };
  try {
    const shots = Object.entries(SHOTS);
    // Each shot may need shaders of its own, which a game would have compiled by now.
    for (const [, poseAt] of shots) {
      await timeFrame(stage, poseAt(0));
      await stage.sky.settle();
    }
    bare = withoutSky(stage);
    buildTown(bare.scene, bare.sun);
    await bare.scene.whenReadyAsync();
    for (const each of [bare, stage]) for (const [, poseAt] of shots) await timeFrame(each, poseAt(0));

    const timings: Timings = {};
    for (const [index, [name, poseAt]] of shots.entries()) {
      const own: Timings[string] = (timings[name] = { withSky: [], withoutSky: [] });
      for (let frame = 0; frame < frames; frame++) {
        const pose = poseAt(frame * FRAME_SECONDS);
        own.withoutSky.push(await timeFrame(bare, pose));
        own.withSky.push(await timeFrame(stage, pose));
        onProgress?.((index + (frame + 1) / frames) / shots.length);
      }
    }
    return timings;
  } finally {
    clock.dispose();
    bare?.dispose();
    stage.scene.dispose();
  }
}

/** Returns the milliseconds that it took. */
function draw(scene: Scene): number {
  const engine = scene.getEngine();
  const start = performance.now();
  engine.beginFrame();
  scene.render();
  engine.endFrame();
  return performance.now() - start;
}
