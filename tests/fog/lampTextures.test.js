// The beam in fog is what lights the floor. Babylon's own shader, on a floor along the eye's ray, is the reference.
import {
  addSpot,
  cookieOf,
  EXTINCTION,
  iesProfileOf,
  LOADED_WIDTH,
  loadIesProfile,
  night,
  texelsOf,
} from "../support/lampRig.js";

import { ClusteredLightContainer } from "@babylonjs/core/Lights/Clustered/clusteredLightContainer.js";
import { Light } from "@babylonjs/core/Lights/light.js";
import { RectAreaLight } from "@babylonjs/core/Lights/rectAreaLight.js";
import { ShadowGenerator } from "@babylonjs/core/Lights/Shadows/shadowGenerator.js";
import "@babylonjs/core/Lights/Shadows/shadowGeneratorSceneComponent.js";
import { Texture } from "@babylonjs/core/Materials/Textures/texture.js";
import { Matrix, Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { CreateBox } from "@babylonjs/core/Meshes/Builders/boxBuilder.js";
import { CreateGround } from "@babylonjs/core/Meshes/Builders/groundBuilder.js";
import { henyeyGreenstein, relativeError } from "../support/measures.js";
import { DEGREE } from "../support/rig.js";

const [RED, GREEN, BLUE, TAN] = [
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
  [200, 150, 90],
];
const QUARTERS = [RED, GREEN, BLUE, TAN];
const ROWS = 257;
/** The eye's ray is followed this far, and the floor is seen from this high. */
const METERS = 24;

/** A narrow view to the north, and a white floor at the eye's height that shows only to `inScatterByFloor`. */
async function stage(options = {}) {
  const rig = await night({ width: 11, height: ROWS, fov: 4, ...options });
  rig.unit = 1 / (options.metersPerUnit ?? 1);
  rig.north = options.rightHanded ? -1 : 1;
  rig.floor = CreateGround("floor", { width: 60 * rig.unit, height: 60 * rig.unit }, rig.scene);
  Object.assign(rig.floor, { material: rig.matte(), applyFog: false, receiveShadows: true });
  rig.floor.position.y = 100 * rig.unit;
  rig.card(METERS * rig.unit).material.disableLighting = true;
  return rig;
}

/** Integrates, along the ray at `east`, the light that the floor gets from lamps that are all at `place`. */
async function inScatterByFloor(rig, place, east) {
  const { camera, floor, unit, north } = rig;
  const [card] = camera.getChildMeshes();
  [floor.isVisible, card.isVisible] = [true, false];
  rig.look(-89.999 * north).camera.position.set(east * unit, (100 + METERS) * unit, (north * unit * METERS) / 2);
  camera.fov = 2 * Math.atan(0.5);
  const picture = await rig.draw(2);
  [floor.isVisible, card.isVisible] = [false, true];
  const sum = [0, 0, 0];
  for (let row = 0; row < ROWS; row++) {
    const t = METERS * (1 - (row + 0.5) / ROWS);
    const outward = new Vector3(east - place[0], 100 - place[1], t - place[2]);
    const meters = outward.length();
    const perRadiance = (Math.PI * meters) / -outward.y;
    const scattered = EXTINCTION * Math.exp(-EXTINCTION * (t + meters)) * henyeyGreenstein(-outward.z / meters, 0.6);
    picture.at(5, row).forEach((radiance, i) => (sum[i] += (radiance * perRadiance * scattered * METERS) / ROWS));
  }
  return sum;
}

async function inScatter(rig, east = 0) {
  rig.floor.isVisible = false;
  rig.look(0).camera.position.set(east * rig.unit, 100 * rig.unit, 0);
  rig.camera.fov = 4 * DEGREE;
  return (await rig.draw(2)).center;
}

/** Each channel must be within 5% of the brightest. */
async function expectFloorsLight(rig, place, easts = [-0.8, 0.8]) {
  for (const east of easts) {
    const expected = await inScatterByFloor(rig, place, east);
    const seen = await inScatter(rig, east);
    const brightest = Math.max(...expected);
    expect(brightest).toBeGreaterThan(1e-4);
    expect(Math.max(...seen.map((value, i) => Math.abs(value - expected[i]))) / brightest).toBeLessThan(0.05);
  }
}

const PLACE = [0, 104, 10];
const DOWNWARD = [0.05, -1, 0.2];
const addDownlight = (rig, properties) => addSpot(rig, PLACE, DOWNWARD, 1.3, properties);
/** Brightest in a ring, and with a spill that reaches outside the cone. */
const batwing = (degrees) => (degrees > 70 ? 0 : 20 + 100 * Math.exp(-(((degrees - 25) / 10) ** 2)));

function addRoof(rig, light) {
  const roof = Object.assign(CreateBox("roof", { width: 6, height: 0.1, depth: 1 }, rig.scene), {
    material: rig.unlit(0),
    layerMask: 0,
  });
  roof.position.set(0, 102, 10.9);
  Object.assign(light, { shadowMinZ: 0.5, shadowMaxZ: 30 });
  const generator = Object.assign(new ShadowGenerator(256, light), { usePercentageCloserFiltering: true });
  return generator.addShadowCaster(roof);
}

describe("a projection texture colors the beam as it does the floor", () => {
  test.each(["DEFAULT", "GLTF", "STANDARD"])("under the %s falloff", async (kind) => {
    const rig = await stage();
    const falloffType = Light[`FALLOFF_${kind}`];
    addDownlight(rig, { projectionTexture: cookieOf(rig.scene, QUARTERS), falloffType, range: 30, intensity: 10 });
    await expectFloorsLight(rig, PLACE);
  });

  test("turned, scaled, wrapped, filtered and projected in any way, and whatever its level and color space", async () => {
    const rig = await stage();
    const spot = addDownlight(rig, { projectionTextureLightNear: 4.2, projectionTextureLightFar: 4.5 });
    const { WRAP_ADDRESSMODE, MIRROR_ADDRESSMODE, CLAMP_ADDRESSMODE, BILINEAR_SAMPLINGMODE } = Texture;
    for (const [changes, samplingMode] of [
      [{ level: 0.3, gammaSpace: false }, BILINEAR_SAMPLINGMODE],
      [{ uScale: 3, vScale: 2.5, wrapU: WRAP_ADDRESSMODE, wrapV: MIRROR_ADDRESSMODE }],
      [{ uScale: 4, vScale: 4, wrapU: MIRROR_ADDRESSMODE, wrapV: CLAMP_ADDRESSMODE }],
    ]) {
      spot.projectionTexture = Object.assign(cookieOf(rig.scene, QUARTERS, samplingMode), changes);
      await expectFloorsLight(rig, PLACE, [-0.6, 1.1]);
    }
    spot.projectionTexture = cookieOf(rig.scene, QUARTERS);
    spot.projectionTextureUpDirection = new Vector3(1, 0, 0.4);
    await expectFloorsLight(rig, PLACE);
    spot.projectionTextureProjectionLightMatrix = Matrix.OrthoOffCenterLH(-1, 4, -4, 2, 0, 10);
    await expectFloorsLight(rig, PLACE);
  });

  test("on a turned parent, in a right-handed scene of centimeters", async () => {
    const rig = await stage({ rightHanded: true, metersPerUnit: 0.01 });
    const parent = rig.node([0, 10_300, -1000], 1);
    parent.rotation.set(0, 0.7, 0);
    const projectionTexture = cookieOf(rig.scene, QUARTERS);
    addSpot(rig, [0, 100, 0], DOWNWARD, 1.3, { parent, projectionTexture, intensity: 30 * 100 ** 2 });
    await expectFloorsLight(rig, PLACE);
  });

  test("with detail that is finer than a froxel", async () => {
    const rig = await stage();
    const stripes = Array.from({ length: 512 ** 2 }, (_, i) => ((i >> 11) & 1 ? RED : BLUE));
    addDownlight(rig, { projectionTexture: cookieOf(rig.scene, stripes) });
    // Half of the stripes have each color.
    const [red, green, blue] = await inScatter(rig);
    rig.scene.lights.at(-1).projectionTexture = null;
    const [white] = await inScatter(rig);
    expect(relativeError([red, blue], white / 2)).toBeLessThan(0.02);
    expect(green).toBeLessThan(1e-3 * white);
  });

  test("as it loads, changes and is disposed", async () => {
    const rig = await stage();
    const spot = addDownlight(rig);
    const [white] = await inScatter(rig);
    const next = async () => (await rig.draw()).center.map((value) => Math.round((10 * value) / white) / 10);
    const cookie = Object.assign(cookieOf(rig.scene, [RED]), { isBlocking: false });
    cookie.getInternalTexture().isReady = false;
    spot.projectionTexture = cookie;
    expect(await next()).toEqual([1, 1, 1]);
    cookie.getInternalTexture().isReady = true;
    expect(await next()).toEqual([1, 0, 0]);
    cookie.update(texelsOf([GREEN]));
    expect(await next()).toEqual([0, 1, 0]);
    // A video's frame is fetched by whoever shows it, and here no surface does.
    const upload = cookie.update.bind(cookie);
    Object.assign(cookie, { video: {}, update: () => upload(texelsOf([BLUE])) });
    expect(await next()).toEqual([0, 0, 1]);
    cookie.dispose();
    expect(await next()).toEqual([1, 1, 1]);
  });
});

describe("an IES profile takes the cone's place, as on the floor", () => {
  test.each(["DEFAULT", "GLTF", "STANDARD"])("under the %s falloff", async (kind) => {
    const rig = await stage();
    const iesProfileTexture = iesProfileOf(rig.scene, batwing);
    addSpot(rig, PLACE, DOWNWARD, 0.5, {
      iesProfileTexture,
      falloffType: Light[`FALLOFF_${kind}`],
      range: 30,
      intensity: 10,
    });
    await expectFloorsLight(rig, PLACE, [0, 3]);
  });

  test("when it is loaded from a file", async () => {
    const rig = await stage();
    const loaded = await loadIesProfile(rig.scene, batwing);
    const spot = addDownlight(rig, { iesProfileTexture: iesProfileOf(rig.scene, batwing, LOADED_WIDTH) });
    const expected = await inScatterByFloor(rig, PLACE, 1);
    spot.iesProfileTexture = loaded;
    expect(relativeError(await inScatter(rig, 1), expected)).toBeLessThan(0.05);
  });

  test("with shadows, which end where their map does", async () => {
    const rig = await stage();
    addRoof(rig, addDownlight(rig, { iesProfileTexture: iesProfileOf(rig.scene, batwing) }));
    await expectFloorsLight(rig, PLACE, [0, 5]);
  });
});

test("several lamps each have their own textures, or share them, with shadows of any darkness", async () => {
  const rig = await stage();
  const [quarters, blue] = [cookieOf(rig.scene, QUARTERS), cookieOf(rig.scene, [BLUE])];
  const generator = addRoof(rig, addDownlight(rig, { projectionTexture: quarters }));
  addSpot(rig, PLACE, [0, -1, -0.5], 1, {
    projectionTexture: quarters,
    iesProfileTexture: iesProfileOf(rig.scene, (degrees) => Math.max(25 - degrees, 0)),
  });
  addSpot(rig, PLACE, [0, -1, 0.1], 1, { projectionTexture: blue, intensity: 10 });
  addSpot(rig, PLACE, [0, -1, 0], 1, { iesProfileTexture: iesProfileOf(rig.scene, batwing), intensity: 3 });
  rig.floor.material.maxSimultaneousLights = 6;
  await expectFloorsLight(rig, PLACE);
  generator.setDarkness(0.6);
  await expectFloorsLight(rig, PLACE);
});

test("the beam follows a lamp's units, radius, inner angle and exponent", async () => {
  const rig = await stage();
  const spot = addDownlight(rig, { range: 30 });
  for (const changes of [
    { intensityMode: Light.INTENSITYMODE_LUMINOUSPOWER },
    { intensityMode: Light.INTENSITYMODE_LUMINANCE, radius: 0.5 },
    { falloffType: Light.FALLOFF_GLTF, innerAngle: 1.29 },
    { falloffType: Light.FALLOFF_STANDARD, exponent: 60 },
    { exponent: 0, angle: 4 },
    { falloffType: Light.FALLOFF_PHYSICAL, angle: 6.2 },
  ]) {
    Object.assign(spot, changes);
    rig.floor.material.markDirty(true);
    await expectFloorsLight(rig, PLACE, [0.5]);
  }
});

test("a lamp goes out with its parent, its cluster or the scene's lights, and ends at its cluster's range", async () => {
  const rig = await stage();
  const spot = addDownlight(rig, { parent: rig.node([0, 0, 0], 1) });
  const lit = await inScatter(rig);
  const cluster = new ClusteredLightContainer("cluster", [spot], rig.scene);
  expect(cluster.lights).toEqual([spot]);
  for (const turn of [
    (isOn) => spot.parent.setEnabled(isOn),
    (isOn) => cluster.setEnabled(isOn),
    (isOn) => (rig.scene.lightsEnabled = isOn),
    (isOn) => (cluster.maxRange = isOn ? 1000 : 3),
  ]) {
    turn(false);
    expect(await inScatter(rig)).toEqual([0, 0, 0]);
    turn(true);
    expect(relativeError(await inScatter(rig), lit)).toBeLessThan(0.002);
  }
  expect(() => rig.sky.fog.addLight(cluster)).toThrow("light got a ClusteredLightContainer; expected a PointLight");
  const panel = Object.create(RectAreaLight.prototype);
  expect(() => rig.sky.fog.addLight(panel)).toThrow("light got a RectAreaLight; expected a PointLight or a SpotLight.");
});
