// Welkin's JavaScript, against Babylon's own.
import { Headless } from "../headless/headless.ts";
import { CreateBox } from "@babylonjs/core/Meshes/Builders/boxBuilder.js";
import { Weather } from "babylon-welkin/weather";
import { Session } from "node:inspector/promises";
import { withoutSky } from "../../playground/src/benchmark/withoutSky.ts";
import { matte } from "../../playground/src/scenes/parts/materials.ts";
import { mean } from "../measure/measures.ts";
import { frameTimer, open } from "./scenes.js";
import { interleaved, median, millisecondsOf, rounded } from "./statistics.js";

/** Two scenes that are alike differ by a few percent, with where their objects lie in memory, so each side has several. */
const SCENES = 4;
const WARM_FRAMES = 60;
const FRAMES = 120;

/** Babylon culls those that are not seen. */
const CROWDS = { "100 meshes": [100, true], "1,000 meshes": [1000, true], "1,000 out of view": [1000, false] };

function addMeshes(scene, count, isSeen) {
  const materials = Array.from({ length: 100 }, (_, i) => matte(scene, i / 100, 0.5, 0.5));
  for (let i = 0; i < count; i++) {
    const box = Object.assign(CreateBox("box", {}, scene), {
      material: materials[i % 100],
      alwaysSelectAsActiveMesh: isSeen,
    });
    box.position.set(i % 32, isSeen ? 0 : -5000, 200 + Math.floor(i / 32));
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
  for (const [name, crowd] of Object.entries(CROWDS)) {
    const ours = [];
    const bare = [];
    for (let i = 0; i < SCENES; i++) {
      ours.push(await open(headless, "sky"));
      bare.push(withoutSky(ours[i]));
      for (const { scene } of i % 2 ? [ours[i], bare[i]] : [bare[i], ours[i]]) {
        addMeshes(scene, ...crowd);
        await headless.ready(scene);
      }
    }
    const works = ours.flatMap((stage, i) => [stage, bare[i]]).map((stage) => frameTimer(headless, stage));
    await interleaved(works, WARM_FRAMES);
    const times = Object.values(await interleaved(works, FRAMES)).map((frames) => median(frames.map(({ cpu }) => cpu)));
    const [withSky, without] = [0, 1].map((side) => times.filter((_, i) => i % 2 === side));
    const added = mean(withSky) - mean(without);
    rows[`${name}, 100 materials`] = {
      "Babylon ms": rounded(mean(without)),
      "range of its scenes": rounded(Math.max(...without) - Math.min(...without)),
      "Welkin ms": rounded(added),
      ratio: rounded(added / mean(without)),
      "bytes a frame": Math.round((await bytesAllocated(() => interleaved([works[0]], 50))) / 50),
    };
    for (const each of [...bare, ...ours.map(({ scene }) => scene)]) each.dispose();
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
