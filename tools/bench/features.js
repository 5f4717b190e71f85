// What each feature costs: the frame time over hills in fair weather with it left out or turned down, or with it added.
import { Headless } from "../headless/headless.ts";
import { TransformNode } from "@babylonjs/core/Meshes/transformNode.js";
import { addShadowGenerator, addVoxelCloud } from "./additions.js";
import { EYE_METERS } from "./hills.js";
import { addHills } from "./hillsMesh.js";
import { open } from "./scenes.js";
import { interleaved, millisecondsOf, median } from "./statistics.js";

const CAMERA = { position: [0, EYE_METERS, 0], pitch: 12 };
/** The slow passes come round in this many frames. */
const CYCLE_FRAMES = 32;
const ROUNDS = 3;

/** Around the camera, so that it stays in view. */
const addFogVolume = ({ sky, scene, camera }) =>
  sky.fog.addVolume({ node: Object.assign(new TransformNode("mist", scene), { parent: camera }) });
const CHANGES = {
  "as it comes": {},
  "clouds: false": { clouds: false },
  "resolutionScale 0.5": { quality: { clouds: { resolutionScale: 0.5 } } },
  "steps 48, lightTaps 3": { quality: { clouds: { steps: 48, lightTaps: 3 } } },
  "no shafts, shadows or panorama": { clouds: { shafts: false, shadows: false, panorama: false } },
  "fog: false": { fog: false },
  "a time lapse": { timeScale: 72 },
  "a voxel cloud": { add: addVoxelCloud },
  "a fog volume": { add: addFogVolume },
  "a shadow generator": { add: (stage) => addShadowGenerator(stage, stage.hills) },
};

export const benchFeatures = (size) => frameRatios(size, CHANGES);

/** The frame time over hills with each of some changes, against that with the first. */
export async function frameRatios(size, rows, rounds = ROUNDS) {
  const headless = await Headless.create(size);
  const works = {};
  for (const [name, { add, ...changes }] of Object.entries(rows)) {
    const stage = await open(headless, "sky", { ...changes, camera: CAMERA });
    const hills = addHills(stage.scene);
    add?.({ ...stage, hills });
    await headless.ready(stage.scene);
    // What is added takes some frames to compile and to draw.
    for (let i = 0; i < CYCLE_FRAMES / 2; i++) await stage.frame();
    works[name] = () =>
      millisecondsOf(async () => {
        for (let i = 0; i < CYCLE_FRAMES / ROUNDS; i++) await stage.frame();
      });
  }
  const times = await interleaved(works, rounds);
  for (const scene of [...headless.engine.scenes]) scene.dispose();
  const [plain] = Object.values(times);
  return Object.fromEntries(
    Object.entries(times).map(([name, own]) => [name, { ratio: median(own.map((time, i) => time / plain[i])) }]),
  );
}
