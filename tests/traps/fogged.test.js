// Everything that is drawn is fogged, and rightly. Lamps are in tests/fog, and what moves in tests/weather.
import { LEAN, Rig } from "../support/rig.js";
import { Constants } from "@babylonjs/core/Engines/constants.js";
import { StandardMaterial } from "@babylonjs/core/Materials/standardMaterial.js";
import { Color3 } from "@babylonjs/core/Maths/math.color.js";
import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { ImageProcessingPostProcess } from "@babylonjs/core/PostProcesses/imageProcessingPostProcess.js";
import { createSky } from "babylon-welkin";
import { ball } from "../../playground/src/scenes/parts/specimens.ts";
import { DRAWABLES } from "../support/drawables.js";
import { even } from "../support/fogRig.js";
import { drawWarm } from "../support/warm.js";

const METERS = 300;
const CELL_PIXELS = 12;
const CELL_METERS = 1;
const SKY = { quality: LEAN, clouds: false, precipitation: false, weather: "clear", timeScale: 0 };

/** Sets things side by side. `contrasts` gives how far each stands out from the empty row below, in gray levels. */
async function lineUp(makers, prepare) {
  const names = Object.keys(makers);
  const fov = ((2 * CELL_METERS) / METERS) * (180 / Math.PI);
  const rig = await Rig.create({
    width: names.length * CELL_PIXELS,
    height: 2 * CELL_PIXELS,
    fov,
    hdr: false,
    sky: null,
    prepare,
  });
  Object.assign(rig.camera, { minZ: 100, maxZ: 1000 }).position.y = 100;
  for (const [index, name] of names.entries()) {
    const place = new Vector3(CELL_METERS * (index - (names.length - 1) / 2), 100 + CELL_METERS / 2, METERS);
    await makers[name](rig.node(place.asArray(), 0.7 * CELL_METERS), rig.scene, rig);
  }
  rig.contrasts = async () => {
    const picture = await drawWarm(rig, 1);
    return names.map((name, cell) => {
      const pixels = Array.from({ length: CELL_PIXELS ** 2 }, (_, i) => [
        CELL_PIXELS * cell + (i % CELL_PIXELS),
        Math.floor(i / CELL_PIXELS),
      ]);
      const steps = pixels.flatMap(([x, y]) =>
        picture.at(x, y).map((value, i) => Math.abs(value - picture.at(x, y + CELL_PIXELS)[i])),
      );
      return [name, Math.round(255 * Math.max(...steps))];
    });
  };
  return rig;
}

/** Each shows in clear air, and none in opaque fog. */
async function expectAllHidden(rig) {
  rig.sky ??= await createSky(rig.scene, SKY);
  rig.sky.setSun({ elevation: 30, azimuth: 200 });
  expect((await rig.contrasts()).filter(([, contrast]) => contrast < 4)).toEqual([]);
  rig.sky.fog.set(even(0.05));
  expect((await rig.contrasts()).filter(([, contrast]) => contrast > 2)).toEqual([]);
  expect(rig.sky.diagnose()).toEqual([]);
}

const aces = ({ scene }) =>
  Object.assign(scene.imageProcessingConfiguration, {
    toneMappingEnabled: true,
    toneMappingType: 1,
    exposure: 1.4,
    contrast: 1.2,
  });

const PIPELINES = {
  "with no tone mapping": () => {},
  "under ACES, made after the sky": async (rig) => {
    aces(rig);
    rig.sky = await createSky(rig.scene, SKY);
  },
  "under ACES in a post-process": (rig) => {
    aces(rig);
    new ImageProcessingPostProcess(
      "image",
      1,
      rig.camera,
      undefined,
      rig.engine,
      false,
      Constants.TEXTURETYPE_HALF_FLOAT,
    );
  },
};

test.each(Object.keys(PIPELINES))("whatever Babylon draws vanishes in opaque fog with no call, %s", async (name) =>
  expectAllHidden(await lineUp(DRAWABLES, PIPELINES[name])),
);

const MODES =
  "COMBINE ADD SUBTRACT MULTIPLY MAXIMIZED ONEONE SCREENMODE PREMULTIPLIED PREMULTIPLIED_PORTERDUFF ONEONE_ONEONE ONEONE_ONEZERO EXCLUSION SRC_DSTONEMINUSSRCALPHA LAYER_ACCUMULATE".split(
    " ",
  );
const BLENDED = Object.fromEntries(
  MODES.flatMap((mode) => {
    const blend = { alphaMode: Constants[`ALPHA_${mode}`], alpha: 0.6, backFaceCulling: true };
    const color = new Color3(0.9, 0.3, 0.1);
    const standard = (scene) =>
      Object.assign(new StandardMaterial(mode, scene), { disableLighting: true, emissiveColor: color });
    return [
      [`PBR in ${mode}`, (node, _, rig) => ball(node, Object.assign(rig.unlit(0), blend, { albedoColor: color }))],
      [`Standard in ${mode}`, (node, scene) => ball(node, Object.assign(standard(scene), blend))],
      ...(["ADD", "MULTIPLY"].includes(mode)
        ? ["GridMaterial", "FogBlock", "an unlit graph after addAtmosphere"]
        : []
      ).map((name) => [
        `${name} in ${mode}`,
        async (node, scene) =>
          Object.assign((await DRAWABLES[name](node, scene)).material, blend, { needAlphaBlending: () => true }),
      ]),
    ];
  }),
);

test.each(Object.keys(PIPELINES))("every blend mode leaves opaque fog as it is, %s", async (name) =>
  expectAllHidden(await lineUp(BLENDED, PIPELINES[name])),
);

test("behind fog that passes half the light, each shows half, and all is as before once the sky is gone", async () => {
  const { GridMaterial, BackgroundMaterial, FogBlock, lines, edges } = DRAWABLES;
  const rig = await lineUp({
    GridMaterial,
    BackgroundMaterial,
    FogBlock,
    lines,
    edges,
    outline: DRAWABLES["an outline"],
  });
  rig.scene.clearColor.set(0, 0, 0, 1);
  const before = await rig.contrasts();
  const sky = await createSky(rig.scene, {
    ...SKY,
    atmosphere: false,
    fog: { ...even(Math.LN2 / METERS), albedo: [0, 0, 0] },
  });
  for (const [index, [name, contrast]] of (await rig.contrasts()).entries())
    expect([name, (contrast / before[index][1]) ** 2.2]).toEqual([name, expect.closeTo(0.5, 1.7)]);
  sky.dispose();
  expect(await rig.contrasts()).toEqual(before);
});

test("Babylon's own switches keep the fog off, at any time", async () => {
  const { GridMaterial, lines } = DRAWABLES;
  const rig = await lineUp({
    GridMaterial,
    lines,
    sprite: DRAWABLES["a sprite"],
    particles: DRAWABLES["particles in STANDARD"],
  });
  await expectAllHidden(rig);
  const { scene } = rig;
  scene.getMaterialByName("Grid").fogEnabled = scene.getMeshByName("lines").applyFog = false;
  scene.spriteManagers[0].fogEnabled = scene.particleSystems[0].applyFog = false;
  expect((await rig.contrasts()).filter(([, contrast]) => contrast < 50)).toEqual([]);
});
