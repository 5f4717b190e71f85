// How close the interleaved clouds come to the renderer's own converged image, in 8-bit gray levels.

import { Headless } from "../headless/headless.ts";

import { mkdir, writeFile } from "node:fs/promises";
import { openScene, SCENES } from "../../playground/src/scenes/index.ts";
import { gradientEnergy, grayDifference } from "./measures.ts";
import { Picture } from "../headless/picture.ts";
import { runTool } from "../runTool.ts";

const FRAMES = 96;
/** Half a second. */
const SHARPENING_FRAMES = 30;
const PAN_RADIANS_PER_FRAME = (30 * Math.PI) / 180 / 60;
const CONVERGED = { clouds: { resolutionScale: 1, blockSize: 1, steps: 256 } };

await runTool(async () => {
  const headless = await Headless.create({ width: 640, height: 360 });
  const pictures = {};
  /** Every run ends on the same view of the same moment, which `seconds` of weather reach at once. */
  const run = async (name, options, seconds, frames, move) => {
    console.error(`${name}…`);
    const { scene, sky, camera } = await openScene(headless.engine, { ...SCENES.sky, options });
    sky.weather.advance(seconds);
    await headless.ready(scene);
    await headless.draw(scene, frames, (frame) => move?.({ sky, camera }, frames - 1 - frame));
    pictures[name] = await headless.read();
    return scene;
  };

  const refine = ({ sky }, left) => left === SHARPENING_FRAMES - 1 && sky.setQuality(CONVERGED);
  (await run("converged", { timeScale: 0 }, FRAMES / 60, FRAMES, refine)).dispose();
  (await run("still", {}, 0, FRAMES)).dispose();
  (
    await run("panning", {}, 0, FRAMES, ({ camera }, left) => (camera.rotation.y = -left * PAN_RADIANS_PER_FRAME))
  ).dispose();
  for (const [name, frames] of Object.entries({ cut: 1, sharpened: SHARPENING_FRAMES })) {
    const turn = ({ camera }, left) => (camera.rotation.y = left < frames ? 0 : Math.PI);
    (await run(name, { timeScale: 0 }, FRAMES / 60, FRAMES, turn)).dispose();
  }
  const scene = await run("calm", { timeScale: 0 }, 0, FRAMES);
  await headless.draw(scene);
  const noise = grayDifference(pictures.calm, await headless.read());

  const energy = gradientEnergy(pictures.converged);
  const rows = ["still", "panning", "cut", "sharpened"].map((name) => [
    name,
    {
      "mean error": +grayDifference(pictures[name], pictures.converged).toFixed(2),
      "relative gradient energy": +(gradientEnergy(pictures[name]) / energy).toFixed(2),
    },
  ]);
  console.table(Object.fromEntries(rows));
  console.log(`Gradient energy of the converged image: ${energy.toFixed(1)}`);
  console.log(`Noise between still frames with the wind off: ${noise.toFixed(3)}`);
  await mkdir("out", { recursive: true });
  await writeFile("out/converged.png", pictures.converged.toPng());
  await writeFile(
    "out/stability.png",
    Picture.sheet([pictures.converged, pictures.still, pictures.panning, pictures.cut], 2).toPng(),
  );
});
