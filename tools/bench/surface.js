// What a pixel of PBR surface costs: the slope of the frame time over planes that each fill the view.
import { Headless } from "../headless/headless.ts";
import { Constants } from "@babylonjs/core/Engines/constants.js";
import { withoutSky } from "../../playground/src/benchmark/withoutSky.ts";
import { stackPlanes } from "./planes.js";
import { frameTimer, open } from "./scenes.js";
import { interleaved, median, rounded, spread } from "./statistics.js";

const METERS = { "near, 10 m": 10, "far, 5 km": 5000 };
/** The first hides the backdrop, so that the others add nothing but themselves. */
const [FEW, MANY] = [1, 13];
const ROUNDS = 15;
/** The sun is behind the camera, so that it lights the planes. */
const CHANGES = { light: [30, 170] };

async function openBoth(headless, meters) {
  const ours = await open(headless, "sky", CHANGES);
  await ours.sky.settle();
  const bare = withoutSky(ours);
  const sides = [];
  for (const stage of [ours, bare]) {
    sides.push({ ...stackPlanes(stage, meters, MANY), frame: frameTimer(headless, stage, 0) });
    await headless.ready(stage.scene);
  }
  return { sides, dispose: () => [bare, ours.scene].forEach((each) => each.dispose()) };
}

/** With the planes' light added up, the picture's brightness counts those that are shaded. */
async function demandAllShaded(meters) {
  const headless = await Headless.create({ width: 32, height: 18, hdr: true });
  const { sides, dispose } = await openBoth(headless, meters);
  for (const { material, show, frame } of sides) {
    material.onBindObservable.add(() => headless.engine.setAlphaMode(Constants.ALPHA_ONEONE, true));
    material.getScene().clearColor.set(0, 0, 0, 1);
    const brightness = async (count) => (show(count), await frame(), (await headless.read()).mean()[1]);
    const shaded = (FEW * (await brightness(MANY))) / (await brightness(FEW));
    if (Math.round(shaded) !== MANY)
      throw new Error(`Of ${MANY} planes at ${meters} m, ${rounded(shaded)} were shaded.`);
  }
  dispose();
}

export async function benchSurface(size) {
  const headless = await Headless.create(size);
  const rows = {};
  for (const [name, meters] of Object.entries(METERS)) {
    await demandAllShaded(meters);
    const { sides, dispose } = await openBoth(headless, meters);
    const [ours, bare] = sides.map(({ show, frame }) => async () => {
      const time = async (count) => (show(count), (await frame()).whole);
      const added = (await time(MANY)) - (await time(FEW));
      return (1e6 * added) / ((MANY - FEW) * size.width * size.height);
    });
    await interleaved({ ours, bare }, 2);
    const slopes = await interleaved({ ours, bare }, ROUNDS);
    const ratios = slopes.ours.map((slope, i) => slope / slopes.bare[i]);
    rows[name] = {
      "ns a pixel": median(slopes.ours),
      "with no sky": median(slopes.bare),
      ratio: median(ratios),
      spread: spread(ratios),
    };
    dispose();
  }
  return rows;
}
