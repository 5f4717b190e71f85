// What ten times as much of something adds to a frame that one surface half fills, in view and out of it.
import { Headless } from "../headless/headless.ts";
import { PointLight } from "@babylonjs/core/Lights/pointLight.js";
import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { CreateGround } from "@babylonjs/core/Meshes/Builders/groundBuilder.js";
import { TransformNode } from "@babylonjs/core/Meshes/transformNode.js";
import { matte } from "../../playground/src/scenes/parts/materials.ts";
import { frameTimer, open } from "./scenes.js";
import { interleaved, median, rounded } from "./statistics.js";

const ROUNDS = 15;
const CAMERA = { pitch: 0 };

/** Places on a square of 96 m that starts 60 m off, ahead of the camera or with a `side` of -1 behind it. */
function places(count, side) {
  const across = Math.ceil(Math.sqrt(count));
  const along = (index) => (96 * (index + 0.5)) / across;
  return Array.from(
    { length: count },
    (_, i) => new Vector3(along(i % across) - 48, 1, side * (60 + along(Math.floor(i / across)))),
  );
}

const boxAt = (position, scene) =>
  Object.assign(new TransformNode("box", scene), { position, scaling: new Vector3(8, 8, 8) });

/** Each adds one at a place. The lamps light the fog alone, as their cost on surfaces is Babylon's. */
const KINDS = {
  lamps: {
    few: 25,
    add: ({ sky, scene }, place) =>
      sky.fog.addLight(
        Object.assign(new PointLight("lamp", place, scene), { range: 4, includeOnlyWithLayerMask: 1 << 30 }),
      ),
  },
  "fog volumes": { few: 3, add: ({ sky, scene }, place) => sky.fog.addVolume({ node: boxAt(place, scene) }) },
  interiors: { few: 6, add: ({ sky, scene }, place) => sky.addInterior({ node: boxAt(place, scene) }) },
  regions: {
    few: 3,
    add: ({ sky: { weather } }, place) =>
      weather.addRegion({ center: place.scale(200), radiusMeters: 2000, weather: "overcast" }),
  },
};

async function openWith(headless, add, count, side) {
  const prepare = (stage) => {
    const { scene } = stage;
    CreateGround("land", { width: 2000, height: 2000 }, scene).material = matte(scene, 0.1, 0.1, 0.1);
    for (const place of places(count, side)) add(stage, place);
  };
  const stage = await open(headless, "sky", { camera: CAMERA, prepare });
  stage.camera.rotation.y = 0;
  const frame = frameTimer(headless, stage, 0);
  return async () => (await frame()).whole;
}

export async function benchScaling(size, { choose }) {
  const headless = await Headless.create(size);
  const rows = {};
  for (const [kind, { few, add }] of choose(KINDS)) {
    const crowds = { none: [0, 1], few: [few, 1], many: [10 * few, 1], behind: [10 * few, -1] };
    const works = {};
    for (const [name, crowd] of Object.entries(crowds)) works[name] = await openWith(headless, add, ...crowd);
    const times = await interleaved(works, ROUNDS);
    const added = (name) => median(times[name].map((time, i) => time - times.none[i]));
    rows[`${few} ${kind}`] = {
      "frame ms with none": median(times.none),
      "ms added": added("few"),
      "by ten times as many": added("many"),
      ratio: rounded(added("many") / added("few")),
      "by those out of view": added("behind"),
    };
    for (const scene of [...headless.engine.scenes]) scene.dispose();
  }
  return rows;
}
