// How far the last frame of a move lies from the settled picture there, in 8-bit gray levels.

import { DEGREE, Rig } from "../headless/rig.js";

import { mkdir, writeFile } from "node:fs/promises";
import { parseArgs } from "node:util";
import { ImageProcessingConfiguration } from "@babylonjs/core/Materials/imageProcessingConfiguration.js";
import { Picture } from "../headless/picture.ts";
import { runTool } from "../runTool.ts";
import { errorOf, MOTIONS, movingAndSettled } from "./motions.js";

const FRAMES = 60;
const BABYLON_FOV_RADIANS = 0.8;
/** Each seed looks another way. */
const HEADING_DEGREES_PER_SEED = 67;

const options = {
  seeds: { type: "string", default: "1,2,3,4" },
  moves: { type: "string", default: Object.keys(MOTIONS).join() },
  size: { type: "string", default: "400x225" },
  quality: { type: "string", default: "high" },
  "no-tone-mapping": { type: "boolean", default: false },
};

await runTool(async () => {
  const { values } = parseArgs({ options });
  const [width, height] = values.size.split("x").map(Number);
  const moves = values.moves.split(",");
  const unknown = moves.find((name) => !MOTIONS[name]);
  if (unknown) throw new Error(`--moves got "${unknown}"; expected some of ${options.moves.default}.`);

  const table = {};
  const pictures = [];
  for (const seed of values.seeds.split(",").map(Number)) {
    const sky = { seed, quality: values.quality };
    const rig = await Rig.create({ width, height, hdr: false, fov: BABYLON_FOV_RADIANS / DEGREE, sky });
    Object.assign(rig.scene.imageProcessingConfiguration, {
      toneMappingEnabled: !values["no-tone-mapping"],
      toneMappingType: ImageProcessingConfiguration.TONEMAPPING_ACES,
    });
    for (const name of moves) {
      console.error(`${name}, seed ${seed}…`);
      const pair = await movingAndSettled(rig, MOTIONS[name](rig, seed * HEADING_DEGREES_PER_SEED), FRAMES);
      const { mean, percentile99 } = errorOf(pair);
      (table[name] ??= {})[`seed ${seed}`] = `${mean.toFixed(2)}, ${percentile99.toFixed(0)}`;
      pictures.push(pair.moving, pair.settled);
    }
    Rig.closeAll();
  }
  console.log("The mean error and its 99th percentile. out/motion.png has each moving frame beside the settled one.");
  console.table(table);
  await mkdir("out", { recursive: true });
  await writeFile("out/motion.png", Picture.sheet(pictures, 2).toPng());
});
