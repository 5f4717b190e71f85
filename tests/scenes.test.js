// The playground's scenes and thumbnails, with no browser.
import "./support/rig.js";
import "./support/drawables.js";
import "./support/shaders.js";
import { Frustum } from "@babylonjs/core/Maths/math.frustum.js";
import { WEATHER_NAMES } from "@welkin/settings";
import { openScene, SCENES } from "../playground/src/scenes/index.ts";
import { AIRS, GENERA, resolved, WEATHERS } from "../playground/src/sky/catalog.ts";
import { Headless } from "../tools/headless/headless.ts";
import { releaseTest } from "../tools/headless/releaseTest.js";
import { SHEETS } from "../tools/pictures/sheets.ts";
import { mean } from "./support/measures.js";

test("each thumbnail is the picture of what it names", () => {
  const optionsOf = (sheet) => SHEETS[sheet].shots.map(({ options }) => options);
  expect(WEATHERS).toEqual(WEATHER_NAMES);
  expect(optionsOf("weathers").map(({ weather }) => weather)).toEqual(WEATHERS);
  expect(optionsOf("airs").map(({ atmosphere }) => atmosphere)).toEqual([...Object.keys(AIRS), ...Object.keys(AIRS)]);
  const generaIn = ({ weather }) => resolved(weather).layers.map(({ genus }) => genus);
  expect(optionsOf("genera").map(generaIn)).toEqual(
    Object.keys(GENERA).map((genus) => expect.arrayContaining([genus])),
  );
});

async function withFirstFrame(name, width, height, check) {
  const headless = await Headless.create({ width, height });
  try {
    const stage = await openScene(headless.engine, SCENES[name]);
    await headless.ready(stage.scene);
    await headless.draw(stage.scene);
    check(stage, await headless.read());
  } finally {
    headless.engine.dispose();
  }
}

releaseTest("the first frame of the storm has bright towers against open sky", () =>
  withFirstFrame("storm", 96, 54, (_, picture) => {
    const grays = Array.from(picture.grays());
    const brightest = Math.max(...grays);
    expect(mean(grays.map((gray) => gray > 0.7 * brightest))).toBeGreaterThan(0.05);
    expect(mean(grays.map((gray) => gray < 0.5 * brightest))).toBeGreaterThan(0.3);
  }),
);

releaseTest("every sample of the line-up is whole in an upright picture", () =>
  withFirstFrame("materials", 40, 60, ({ scene }) => {
    const planes = Frustum.GetPlanes(scene.getTransformMatrix());
    const samples = scene.transformNodes.filter(({ name }) => name !== "mist");
    const margins = samples.map(({ position }) =>
      Math.min(...planes.slice(2).map((plane) => plane.dotCoordinate(position))),
    );
    expect(margins).toHaveLength(10);
    expect(Math.min(...margins)).toBeGreaterThan(0.5);
  }),
);
