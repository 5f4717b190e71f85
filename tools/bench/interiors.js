// What interiors cost: the time of a frame that one surface fills, in haze and with no clouds, against that with none.
import { Headless } from "../headless/headless.ts";
import { TransformNode } from "@babylonjs/core/Meshes/transformNode.js";
import { stackPlanes } from "./planes.js";
import { frameTimer, open } from "./scenes.js";
import { interleaved, median } from "./statistics.js";

const METERS = 100;
const ROUNDS = 21;
/** How many lie in view, and how many behind the camera. */
const CROWDS = { none: [0, 0], "1 in view": [1, 0], "64 in view": [64, 0], "640 out of view": [0, 640] };

/** Rooms of 6 m in rows of eight, 10 m apart. */
function addRooms({ sky, scene, camera }, count, meters) {
  for (let i = 0; i < count; i++) {
    const node = Object.assign(new TransformNode("room", scene), { parent: camera });
    node.position.set(10 * ((i % 8) - 3.5), 10 * (Math.floor(i / 8) - 3.5), meters);
    node.scaling.setAll(6);
    sky.addInterior({ node });
  }
}

export async function benchInteriors(size) {
  const headless = await Headless.create(size);
  const works = {};
  for (const [name, [seen, unseen]] of Object.entries(CROWDS)) {
    const stage = await open(headless, "sky", { clouds: false, fog: { extinctionPerMeter: 0.002 } });
    stackPlanes(stage, METERS, 1);
    addRooms(stage, seen, METERS);
    addRooms(stage, unseen, -METERS);
    const frame = frameTimer(headless, stage, 0);
    await frame();
    await headless.ready(stage.scene);
    works[name] = async () => (await frame()).whole;
  }
  await interleaved(works, 3);
  const times = await interleaved(works, ROUNDS);
  for (const scene of [...headless.engine.scenes]) scene.dispose();
  const ratioOf = (rounds) => median(rounds.map((time, i) => time / times.none[i]));
  return Object.fromEntries(Object.entries(times).map(([name, rounds]) => [name, { ratio: ratioOf(rounds) }]));
}
