// What ten times as much of something costs, as a ratio of whole frames.
import { Headless } from "../headless/headless.ts";
import { PointLight } from "@babylonjs/core/Lights/pointLight.js";
import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { TransformNode } from "@babylonjs/core/Meshes/transformNode.js";
import { open, PAN_RADIANS } from "./scenes.js";
import { interleaved, median, rounded } from "./statistics.js";

const FOGGY = {
  weather: "clear",
  light: [-40, 0],
  fog: { extinctionPerMeter: 0.02, reachMeters: 200 },
  camera: { pitch: 0 },
};

/** Places on a square of 96 m, all in view. */
function places(count) {
  const side = Math.ceil(Math.sqrt(count));
  return Array.from(
    { length: count },
    (_, i) => new Vector3(96 * (((i % side) + 0.5) / side - 0.5), 1, 60 + (96 * Math.floor(i / side)) / side),
  );
}
const lamps = (count) => ({
  ...FOGGY,
  prepare: ({ sky, scene }) =>
    places(count).forEach((place) =>
      sky.fog.addLight(Object.assign(new PointLight("lamp", place, scene), { range: 4 })),
    ),
});
const volumes = (count) => ({
  ...FOGGY,
  prepare: ({ sky, scene }) =>
    places(count).forEach((position) =>
      sky.fog.addVolume({
        node: Object.assign(new TransformNode("volume", scene), { position, scaling: new Vector3(8, 8, 8) }),
      }),
    ),
});

export async function benchScaling(size) {
  const small = { width: Math.round(size.width / Math.sqrt(10)), height: Math.round(size.height / Math.sqrt(10)) };
  const [large, tenth] = [await Headless.create(size), await Headless.create(small)];
  const pairs = {
    "10 times the pixels": [
      [tenth, {}],
      [large, {}],
    ],
    "16 and 256 lamps": [
      [large, lamps(16)],
      [large, lamps(256)],
    ],
    "3 and 30 volumes": [
      [large, volumes(3)],
      [large, volumes(30)],
    ],
  };
  const rows = {};
  for (const [name, pair] of Object.entries(pairs)) {
    const runs = [];
    for (const [headless, changes] of pair) runs.push(await open(headless, "sky", changes));
    const still =
      ({ frame, camera }) =>
      async () => ((camera.rotation.y = -PAN_RADIANS), (await frame()).whole);
    const { few, many } = await interleaved({ few: still(runs[0]), many: still(runs[1]) }, 12);
    rows[name] = { "few ms": median(few), "many ms": median(many), ratio: rounded(median(many) / median(few)) };
    for (const { scene } of runs) scene.dispose();
  }
  return rows;
}
