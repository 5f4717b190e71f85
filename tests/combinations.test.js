// Seeded random combinations of the features. A failure prints the combination that broke.
import { DEGREE, Rig } from "./support/rig.js";
import { ArcRotateCamera } from "@babylonjs/core/Cameras/arcRotateCamera.js";
import { Camera } from "@babylonjs/core/Cameras/camera.js";
import { FreeCamera } from "@babylonjs/core/Cameras/freeCamera.js";
import { GeospatialCamera } from "@babylonjs/core/Cameras/geospatialCamera.js";
import "@babylonjs/core/Culling/ray.js";
import { PointLight } from "@babylonjs/core/Lights/pointLight.js";
import { ShadowGenerator } from "@babylonjs/core/Lights/Shadows/shadowGenerator.js";
import "@babylonjs/core/Lights/Shadows/shadowGeneratorSceneComponent.js";
import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { CreateSphere } from "@babylonjs/core/Meshes/Builders/sphereBuilder.js";
import { createSky } from "babylon-welkin";
import fc from "fast-check";
import { AuroraPlugin } from "../examples/aurora/aurora.ts";
import { meterMemory } from "../tools/bench/meters.js";
import { isRelease } from "../tools/headless/releaseTest.js";
import { census } from "./support/census.js";

/** Each set of plugins compiles shaders of its own. WELKIN_RUNS asks for a longer search, and WELKIN_SEED for another. */
const RUNS = Number(process.env.WELKIN_RUNS ?? (isRelease ? 16 : 4));
const SEED = Number(process.env.WELKIN_SEED ?? 1);
const PLUGINS = ["atmosphere", "clouds", "fog", "precipitation"];
const GENERA =
  "cumulus stratocumulus stratus nimbostratus cumulonimbus altocumulus altostratus cirrus cirrocumulus cirrostratus";

/** Each makes the rig's camera one of its kind, or another the active one. */
const CAMERAS = {
  free: () => {},
  orthographic: ({ camera }) =>
    Object.assign(camera, {
      mode: Camera.ORTHOGRAPHIC_CAMERA,
      maxZ: 1e4,
      orthoLeft: -20,
      orthoRight: 20,
      orthoTop: 15,
      orthoBottom: -15,
    }),
  stereo: ({ camera }) =>
    camera.setCameraRigMode(Camera.RIG_MODE_STEREOSCOPIC_SIDEBYSIDE_PARALLEL, { interaxialDistance: 0.06 }),
  "split screen": ({ scene, camera }) => {
    const other = new FreeCamera("other", camera.position.clone(), scene);
    camera.viewport.width = other.viewport.width = other.viewport.x = 0.5;
    scene.activeCameras = [camera, other];
  },
  /** On a globe it is the geospatial one. */
  orbiting: ({ scene, sky: { globe }, camera }, ball) => {
    if (!globe) return (scene.activeCamera = new ArcRotateCamera("orbit", 1, 80 * DEGREE, 25, ball.position, scene));
    const orbiting = new GeospatialCamera("orbit", scene, { planetRadius: globe.radiusMeters });
    scene.activeCamera = Object.assign(orbiting, { center: camera.position.clone(), radius: 25, pitch: 80 * DEGREE });
  },
};

const oneOf = fc.constantFrom;
const whole = (min, max) => fc.integer({ min, max });
const record = (fields) => fc.record(fields, { noNullPrototype: true });
const weather = oneOf("clear", "fair", "overcast", "rain", "storm", "fog", "snow", "showers");

const combination = record({
  without: fc.subarray(PLUGINS, { maxLength: 2 }),
  hasAurora: fc.boolean(),
  quality: oneOf("low", "medium", "high", "ultra", "auto"),
  globe: oneOf(false, false, true, { ellipsoid: "wgs84" }),
  place: record({ latitude: whole(-90, 90), longitude: whole(-180, 180) }),
  rightHanded: fc.boolean(),
  antialias: fc.boolean(),
  camera: oneOf(...Object.keys(CAMERAS)),
  altitude: oneOf(2, 2, 1800, 12_000),
  sun: record({ elevation: oneOf(-3, 2, 25, 80), azimuth: whole(0, 359) }),
  seed: whole(0, 9999),
  layers: fc.array(record({ genus: oneOf(...GENERA.split(" ")), cover: oneOf(0.2, 0.6, 1) }), { maxLength: 4 }),
  precipitation: oneOf(0, 0.7),
  regions: fc.array(record({ x: whole(-9000, 9000), z: whole(-9000, 9000), weather }), { maxLength: 3 }),
  extras: fc.subarray(["interior", "lamp", "fog volume", "voxel cloud", "shadows"]),
  between: weather,
});

function furnish(rig, { regions, extras, altitude }, { ball, room, lamp }) {
  const { sky } = rig;
  for (const { x, z, weather } of regions)
    sky.weather.addRegion({ center: rig.at(x, 0, z), radiusMeters: 4000, weather });
  ball.position = rig.at(0, altitude, 8);
  lamp.position = rig.at(2, altitude + 2, 6);
  const add = {
    interior: () => sky.addInterior({ node: room }),
    lamp: () => sky.fog?.addLight(lamp),
    "fog volume": () => sky.fog?.addVolume({ node: room }),
    "voxel cloud": () => sky.clouds?.addVolume({ node: room, size: [1, 1, 1], density: [0.2] }),
    shadows: () => new ShadowGenerator(32, sky.sun).addShadowCaster(ball),
  };
  for (const extra of extras) add[extra]();
}

async function draw(choice) {
  const { without, quality, globe, rightHanded, antialias, altitude, seed, layers, precipitation } = choice;
  const rig = await Rig.create({
    width: 24,
    height: 16,
    rightHanded,
    antialias,
    useHighPrecisionMatrix: true,
    sky: null,
  });
  const { scene } = rig;
  const ball = Object.assign(CreateSphere("ball", { diameter: 3, segments: 4 }, scene), { material: rig.matte() });
  const lamp = Object.assign(new PointLight("lamp", Vector3.Zero(), scene), { range: 10 });
  const memory = meterMemory(rig.engine._device);
  try {
    const plugins = choice.hasAurora ? [new AuroraPlugin()] : [];
    const options = { quality, globe, seed, plugins, weather: { layers, precipitation } };
    const sky = (rig.sky = await createSky(scene, {
      ...options,
      ...Object.fromEntries(without.map((name) => [name, false])),
    }));
    const errors = [];
    sky.onErrorObservable.add((error) => errors.push(error.message));
    if (globe) rig.visit(choice.place);
    rig.stand(0, altitude, 0).look(10);
    furnish(rig, choice, { ball, lamp, room: rig.node([0, altitude, 6], 10) });
    CAMERAS[choice.camera](rig, ball);
    sky.setSun(choice.sun);

    const expectPicture = async (frames) => {
      const { rgb } = await rig.draw(frames);
      expect(rgb.filter((value) => !(value >= 0 && value < Infinity))).toHaveLength(0);
      expect(Math.max(...rgb)).toBeGreaterThan(1 / 255);
    };
    await expectPicture(1);
    // What was added compiles in the background, and shows only then.
    await rig.headless.gpu.device.queue.onSubmittedWorkDone();
    await sky.frame.gpu.backgroundWork();
    await expectPicture(3);
    const saved = JSON.stringify(sky.save());
    sky.weather.set(choice.between);
    await expectPicture(1);
    sky.restore(JSON.parse(saved));
    expect(sky.save()).toEqual(JSON.parse(saved));
    await expectPicture(2);

    const welkins = async () => ({ ...(await census(scene)), resources: memory.read().count });
    sky.dispose();
    await rig.draw();
    expect(await welkins()).toMatchObject({ resources: 0, meshes: 1, lights: 1, customRenderTargets: 0 });
    expect([errors, scene.environmentTexture ?? null]).toEqual([[], null]);
  } finally {
    memory.stop();
    Rig.closeAll();
  }
}

test(
  "any combination draws a finite picture that is not black, with no GPU error, and leaves nothing after `dispose`",
  () => fc.assert(fc.asyncProperty(fc.noBias(combination), draw), { seed: SEED, numRuns: RUNS, endOnFailure: true }),
  300_000 + 60_000 * RUNS,
);
