// Each quality in each scene, with drifting clouds and a panning camera.
import { Headless } from "../headless/headless.ts";
import { openScene } from "../../playground/src/scenes/index.ts";
import { shot } from "../pictures/shot.ts";
import { meterMemory, meterSamples } from "./meters.js";
import { interleaved, median, millisecondsOf, rounded, spread } from "./statistics.js";

const QUALITIES = ["low", "medium", "high", "ultra"];
const SCENES = {
  fair: ["sky"],
  overcast: ["sky", { weather: "overcast" }],
  storm: ["sky", { weather: "storm" }],
  "inside cloud": ["sky", { weather: "overcast", camera: { position: [0, 1200, 0], pitch: 0 } }],
  "night street": ["street"],
};
/** 30° a second. */
export const PAN_RADIANS = Math.PI / 360;
/** What `measurePasses` takes. */
const FRAMES = 16;
/** After a resize, the cloud image takes more reads for this long. */
const BLURRED_FRAMES = 8;

/** Returns a function that pans and draws a frame, and gives its whole time and that of its JavaScript. */
export function frameTimer(headless, { scene, camera }, panRadians = PAN_RADIANS) {
  let cpu = 0;
  scene.onBeforeAnimationsObservable.add(() => (cpu = -performance.now()));
  scene.onAfterRenderObservable.add(() => (cpu += performance.now()));
  return async () => {
    if (camera.rotation) camera.rotation.y += panRadians;
    return { whole: await millisecondsOf(() => headless.draw(scene)), cpu };
  };
}

/** Opens a scene, and draws until its frames are steady ones. `frame` draws and times another. */
export async function open(headless, name, changes) {
  const start = performance.now();
  const stage = await openScene(headless.engine, shot(name, changes));
  const frame = frameTimer(headless, stage);
  await headless.ready(stage.scene);
  await frame();
  const firstFrame = performance.now() - start;

  // The tables do not depend on the view's size, so they settle in a small one.
  const { engine } = headless;
  const size = [engine.getRenderWidth(), engine.getRenderHeight()];
  engine.setSize(16, 9);
  await stage.sky.settle();
  engine.setSize(...size);
  for (let i = 0; i < BLURRED_FRAMES; i++) await frame();
  return { ...stage, frame, firstFrame };
}

export async function benchScenes(size) {
  const headless = await Headless.createTimed(size);
  const memory = meterMemory(headless.engine._device);
  const rows = {};
  for (const [title, [name, changes]] of Object.entries(SCENES)) {
    const runs = {};
    for (const quality of QUALITIES) {
      const before = memory.read().bytes;
      const run = await open(headless, name, { ...changes, quality });
      runs[quality] = { ...run, bytes: memory.read().bytes - before };
    }
    const frames = await interleaved(
      Object.fromEntries(QUALITIES.map((quality) => [quality, runs[quality].frame])),
      FRAMES / 2,
    );
    for (const [quality, { sky, scene, frame, firstFrame, bytes }] of Object.entries(runs)) {
      const measured = sky.measurePasses();
      for (let i = 0; i < FRAMES; i++) await frame();
      const passes = Object.entries(await measured).map(([pass, milliseconds]) => [pass, rounded(milliseconds)]);
      const whole = frames[quality].map((each) => each.whole);
      rows[`${title}, ${quality}`] = {
        "frame ms": median(whole),
        spread: spread(whole),
        "CPU ms": median(frames[quality].map(({ cpu }) => cpu)),
        MB: rounded(bytes / 1e6),
        "first frame ms": rounded(firstFrame),
        passes: Object.fromEntries(passes),
      };
      scene.dispose();
    }
  }
  return rows;
}

/** Texture reads in the compute passes, which hold on any GPU. */
export async function benchSamples({ width, height }) {
  const headless = await Headless.create({ width, height });
  const count = meterSamples(headless.engine._device);
  const rows = {};
  for (const quality of QUALITIES) {
    const { scene, frame } = await open(headless, "sky", { quality });
    await count();
    let samples = 0;
    for (let i = 0; i < FRAMES; i++) samples += (await frame().then(count)) / FRAMES;
    rows[`fair, ${quality}`] = {
      "millions a frame": rounded(samples / 1e6),
      "per pixel": rounded(samples / (width * height)),
    };
    scene.dispose();
  }
  return rows;
}
