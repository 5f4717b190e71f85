// The slowest frame over a steady one, after each event that makes the sky start some work anew.
import { Headless } from "../headless/headless.ts";
import { openScene } from "../../playground/src/scenes/index.ts";
import { DEGREE } from "../headless/rig.js";
import { shot } from "../pictures/shot.ts";
import { addShadowGenerator, addVoxelCloud } from "./additions.js";
import { EYE_METERS } from "./hills.js";
import { addHills } from "./hillsMesh.js";
import { meterBlockingCompiles } from "./meters.js";
import { frameTimer } from "./scenes.js";
import { median, millisecondsOf, rounded } from "./statistics.js";

const FRAMES = 60;
/** A sky sharpens for this long. So many frames run before an event, and those after so many are the steady ones. */
const SHARPENING_FRAMES = 30;
/** The better run counts: a stall of the sky's comes in each, and one of the machine's or the driver's does not. */
const RUNS = 2;
const RESIZED_FROM = 0.9;

const sunset = ({ sky }, frame) => sky.setSun({ elevation: 12 - 0.02 * frame, azimuth: 250 + 0.02 * frame });

/** `before` runs ahead of the sky's first frame, `act` is the event, and `during` runs in each frame after it. */
const EVENTS = {
  "start, shaders cached": {},
  "150° turn": { act: ({ camera }) => (camera.rotation.y += 150 * DEGREE) },
  resize: { before: ({ resize }) => resize(RESIZED_FROM), act: ({ resize }) => resize(1) },
  "cut to the first storm": { act: ({ sky }) => sky.weather.set("storm") },
  "cut to overcast": { act: ({ sky }) => sky.weather.set("overcast") },
  "jump of the sun": { act: ({ sky }) => sky.setSun({ elevation: 5, azimuth: 270 }) },
  "first voxel cloud": { act: addVoxelCloud },
  "first shadow generator": { act: (stage) => addShadowGenerator(stage, stage.hills) },
  "fade to rain at sunset": {
    before: (stage) => sunset(stage, 0),
    act: ({ sky }) => sky.weather.set("rain", { seconds: 10 }),
    during: sunset,
  },
};

async function openHills(headless, { width, height }) {
  const stage = await openScene(headless.engine, shot("sky", { camera: { position: [0, EYE_METERS, 0], pitch: 12 } }));
  const resize = (scale) => headless.engine.setSize(Math.round(scale * width), Math.round(scale * height));
  return { ...stage, hills: addHills(stage.scene), resize, frame: frameTimer(headless, stage) };
}

/** Each run has a sky of its own, so that "the first" holds every time. */
async function run(headless, size, blockingCompiles, { before, act, during }) {
  const stage = await openHills(headless, size);
  blockingCompiles();
  before?.(stage);
  await headless.ready(stage.scene);
  if (act) {
    for (let i = 0; i < SHARPENING_FRAMES; i++) await stage.frame();
    blockingCompiles();
  }
  const times = [];
  for (let i = 0; i < FRAMES; i++) {
    const work = () => {
      if (i === 0) act?.(stage);
      during?.(stage, i);
      return stage.frame();
    };
    times.push(await millisecondsOf(work));
  }
  stage.scene.dispose();

  const [steady, slowest] = [median(times.slice(SHARPENING_FRAMES)), Math.max(...times)];
  const row = {
    "steady ms": steady,
    "slowest ms": rounded(slowest),
    "in frame": times.indexOf(slowest) + 1,
    ratio: rounded(slowest / steady),
  };
  return { row, compiled: blockingCompiles() };
}

export async function benchStalls(size, { choose }) {
  const events = choose(EVENTS);
  const headless = await Headless.create(size);
  const blockingCompiles = meterBlockingCompiles(headless.engine._device);
  const rows = {};
  for (const [name, event] of events) {
    const runs = [];
    // The first start only warms the device.
    for (let i = event.act ? 1 : 0; i <= RUNS; i++) runs.push(await run(headless, size, blockingCompiles, event));
    const [{ compiled }] = runs.toSorted((a, b) => b.compiled.length - a.compiled.length);
    const [best] = runs.slice(-RUNS).toSorted((a, b) => a.row.ratio - b.row.ratio);
    if (compiled.length > 0) console.log(`${name}, compiled synchronously: ${compiled.join(", ")}`);
    rows[name] = { ...best.row, "synchronous pipelines": compiled.length };
  }
  return rows;
}
