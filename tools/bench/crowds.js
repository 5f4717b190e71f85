// What it costs to add and dispose ten times as many lamps and fog volumes.
import { Headless } from "../headless/headless.ts";
import { PointLight } from "@babylonjs/core/Lights/pointLight.js";
import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { TransformNode } from "@babylonjs/core/Meshes/transformNode.js";
import { setTimeout } from "node:timers/promises";
import { open } from "./scenes.js";
import { interleaved, median, millisecondsOf, rounded } from "./statistics.js";

const [FEW, MANY] = [100, 1000];
const ROUNDS = 15;

/** The lights and nodes are made beforehand, as their cost is Babylon's. */
export async function benchCrowds() {
  const { sky, scene } = await open(await Headless.create({ width: 64, height: 36 }), "sky");
  const crowd = (make) => Array.from({ length: MANY }, (_, i) => make(new Vector3(i % 32, 1, 20 + i / 32)));
  const kinds = {
    lamps: {
      owners: crowd((position) => Object.assign(new PointLight("lamp", position, scene), { range: 4 })),
      add: (light) => sky.fog.addLight(light),
    },
    "fog volumes": {
      owners: crowd((position) => Object.assign(new TransformNode("volume", scene), { position })),
      add: (node) => sky.fog.addVolume({ node }),
    },
  };

  const rows = {};
  for (const [kind, { owners, add }] of Object.entries(kinds)) {
    const addAndDispose = (count) => async () => {
      const addAll = () => owners.slice(0, count).map(add);
      const disposal = (handles) => millisecondsOf(() => handles.forEach((handle) => handle.dispose()));
      let added;
      const times = {
        adding: await millisecondsOf(() => (added = addAll())),
        "disposing from the oldest": await disposal(added),
        "disposing from the newest": await disposal(addAll().reverse()),
      };
      // Babylon removes observers on a timer, and they would pile up without one.
      await setTimeout(5);
      return times;
    };
    const works = { few: addAndDispose(FEW), many: addAndDispose(MANY) };
    await interleaved(works, ROUNDS);
    const times = await interleaved(works, ROUNDS);
    for (const step of Object.keys(times.few[0])) {
      const [few, many] = [times.few, times.many].map((runs) => median(runs.map((run) => run[step])));
      rows[`${kind}, ${step}`] = { [`ms for ${FEW}`]: few, [`ms for ${MANY}`]: many, ratio: rounded(many / few) };
    }
  }
  scene.dispose();
  return rows;
}
