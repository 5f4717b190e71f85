// Welkin's JavaScript, against Babylon's own.
import { Headless } from "../headless/headless.ts";
import { CreateBox } from "@babylonjs/core/Meshes/Builders/boxBuilder.js";
import { Weather } from "babylon-welkin/weather";
import { Session } from "node:inspector/promises";
import { matte } from "../../playground/src/scenes/parts/materials.ts";
import { frameTimer, open } from "./scenes.js";
import { interleaved, median, millisecondsOf, rounded } from "./statistics.js";
import { withoutSky } from "./withoutSky.js";

const WARM_FRAMES = 300;
const FRAMES = 600;

function addMeshes(scene, count) {
  const materials = Array.from({ length: 100 }, (_, i) => matte(scene, i / 100, 0.5, 0.5));
  for (let i = 0; i < count; i++) {
    const box = Object.assign(CreateBox("box", {}, scene), {
      material: materials[i % 100],
      alwaysSelectAsActiveMesh: true,
    });
    box.position.set(i % 32, 0, 200 + Math.floor(i / 32));
  }
}

/** The bytes that Welkin's own functions allocate during some work, by V8's sampling heap profiler. */
async function bytesAllocated(work) {
  const session = new Session();
  session.connect();
  await session.post("HeapProfiler.startSampling", {
    samplingInterval: 256,
    includeObjectsCollectedByMajorGC: true,
    includeObjectsCollectedByMinorGC: true,
  });
  await work();
  const { profile } = await session.post("HeapProfiler.stopSampling");
  const sum = ({ callFrame, selfSize, children }) =>
    (callFrame.url.includes("/packages/") ? selfSize : 0) + children.reduce((total, child) => total + sum(child), 0);
  return sum(profile.head);
}

/** Nothing is submitted, so that a software GPU takes no core from the JavaScript. */
export async function benchCpu() {
  const headless = await Headless.create({ width: 64, height: 36 });
  headless.engine._device.queue.submit = () => {};
  const rows = {};
  for (const meshes of [100, 1000]) {
    const ours = await open(headless, "sky", { prepare: ({ scene }) => addMeshes(scene, meshes) });
    const bare = withoutSky(ours);
    addMeshes(bare.scene, meshes);
    await headless.ready(bare.scene);
    const bareFrame = frameTimer(headless, bare);
    const works = { ours: async () => (await ours.frame()).cpu, bare: async () => (await bareFrame()).cpu };
    await interleaved(works, WARM_FRAMES);
    const times = await interleaved(works, FRAMES);
    const bytes = await bytesAllocated(() => interleaved({ ours: works.ours }, 50));
    const added = median(times.ours.map((time, i) => time - times.bare[i]));
    rows[`${meshes} meshes, 100 materials`] = {
      "Babylon ms": median(times.bare),
      "Welkin ms": added,
      ratio: rounded(added / median(times.bare)),
      "bytes a frame": Math.round(bytes / 50),
    };
    bare.dispose();
    ours.scene.dispose();
  }
  return rows;
}

export async function benchWeather() {
  const rows = {};
  for (const name of ["fair", "storm"]) {
    const weather = new Weather(name);
    const points = Array.from({ length: 100 }, (_, i) => ({
      x: 370 * (i % 10),
      y: 1600 + 13 * i,
      z: 410 * Math.floor(i / 10),
    }));
    const works = {
      step: () => millisecondsOf(() => weather.advance(1 / 60)),
      ask: () => millisecondsOf(() => points.forEach((point) => weather.densityAt(point))),
    };
    const { step, ask } = await interleaved(works, 2000);
    rows[name] = { "step ms": median(step), "100 densityAt ms": median(ask) };
  }
  return rows;
}
