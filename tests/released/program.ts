// A user's program that calls all of the documented API. It returns what it sees, for `program.test.js` to judge.
import { DirectionalLight } from "@babylonjs/core/Lights/directionalLight.js";
import { PointLight } from "@babylonjs/core/Lights/pointLight.js";
import { SpotLight } from "@babylonjs/core/Lights/spotLight.js";
import type { NodeMaterial } from "@babylonjs/core/Materials/Node/nodeMaterial.js";
import { RawTexture } from "@babylonjs/core/Materials/Textures/rawTexture.js";
import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { CreateGround } from "@babylonjs/core/Meshes/Builders/groundBuilder.js";
import { TransformNode } from "@babylonjs/core/Meshes/transformNode.js";
import { ParticleSystem } from "@babylonjs/core/Particles/particleSystem.js";
import "@babylonjs/core/Particles/particleSystemComponent.js";
import type { Scene } from "@babylonjs/core/scene.js";
import { createSky, isSupported, loadPresets, SettingsError, type FullSky, type Sky } from "babylon-welkin";
import { AtmospherePlugin } from "babylon-welkin/atmosphere";
import { CloudsPlugin } from "babylon-welkin/clouds";
import { registerSky } from "babylon-welkin/core";
import { editNodeMaterial } from "babylon-welkin/editor";
import { FogPlugin } from "babylon-welkin/fog";
import { showInspector } from "babylon-welkin/inspector";
import { attachSky } from "babylon-welkin/materials";
import * as nodes from "babylon-welkin/nodes";
import { PrecipitationPlugin } from "babylon-welkin/precipitation";
import { Weather, type Lightning } from "babylon-welkin/weather";

/** Draws a frame, and gives its mean linear color. The camera stands 2 m up and looks north, 30° above the horizon. */
type Draw = () => Promise<readonly number[]>;
type Seen = Record<string, unknown>;

const SMALL = {
  atmosphere: { stepsPerSlice: 2, environmentSize: 32 },
  clouds: {
    resolutionScale: 1,
    blockSize: 2,
    steps: 32,
    lightTaps: 3,
    detail: true,
    shaftSamples: 1,
    shadowSize: 64,
    panoramaWidth: 128,
  },
  fog: { rows: 16, slices: 16 },
  precipitation: { layers: 1, shelterSize: 128 },
};

export async function start(scene: Scene, sun = new DirectionalLight("own", Vector3.Down(), scene)): Promise<FullSky> {
  if (!isSupported(scene.getEngine())) throw new Error("This needs WebGPU.");
  const presets = await loadPresets({ version: 1, quality: { small: SMALL }, weather: { blue: { cover: 0 } } });
  return createSky(scene, {
    ...{ sun, presets, quality: "small", frameBudgetMilliseconds: 33, weather: "Blue", seed: 3, timeScale: 0 },
    ...{ metersPerUnit: 1, originAltitudeMeters: 10, sunIntensity: 4, exposure: 1 },
    lightning: { maxFlashesPerSecond: 2, strength: 1 },
    atmosphere: "earth",
    clouds: { powder: 0.2 },
    fog: { reachMeters: 60 },
    precipitation: { shelterMeters: 80 },
  });
}

export async function lightTheSky(sky: FullSky, draw: Draw): Promise<Seen> {
  sky.setSun({ elevation: 40, azimuth: 180 });
  await sky.settle();
  const day = await draw();
  sky.sunIntensity *= 2;
  sky.exposure = 1.5;
  const tripled = await draw();
  sky.atmosphere.set("mars");
  const mars = await draw();
  sky.atmosphere.set("vacuum");
  const vacuum = await draw();
  sky.atmosphere.set({
    ...{ planetRadiusKm: 6000, thicknessKm: 90, rayleighHeightKm: 8, mieHeightKm: 1, mieAnisotropy: 0.7 },
    ...{ ozoneCenterKm: 20, ozoneHalfWidthKm: 10 },
    rayleighScatteringPerKm: [0.005, 0.03, 0.005],
    mieScatteringPerKm: [0.001, 0.001, 0.001],
    mieAbsorptionPerKm: [0, 0, 0],
    ozoneAbsorptionPerKm: [0, 0, 0],
    groundAlbedo: [0.1, 0.1, 0.1],
  });
  const green = await draw();
  sky.setTime(new Date("2025-03-20T12:07Z"), { latitude: 46, longitude: 0 });
  await draw();
  const noon = sky.sun.direction.normalizeToNew().asArray();
  sky.exposure = "auto";
  sky.sun.direction = new Vector3(0, 1, 1);
  sky.setMoon({ elevation: 45, azimuth: 0 });
  const moonlit = await draw();
  sky.setMoon(null);
  const moonless = await draw();
  return { day, tripled, mars, vacuum, green, noon, moonlit, moonless, medium: sky.atmosphere.settings };
}

export async function changeTheWeather(sky: FullSky, draw: Draw): Promise<Seen> {
  const { weather } = sky;
  const [ground, aloft] = [new Vector3(0, 2, 0), { x: 0, y: 1000, z: 0 }];
  const ask = (): number[] => [
    weather.densityAt(aloft),
    weather.sunColumn(ground),
    weather.precipitationAt(ground),
    weather.visibilityMetersAt(ground),
  ];
  const inTheClear = ask();
  weather.setFocus(ground);
  weather.set(
    {
      ...{ cover: 1, type: 0, baseMeters: 600, topMeters: 1800, extinctionPerMeter: 0.03, erosion: 0, variation: 0 },
      ...{ cirrus: 0.2, precipitation: 0.8, snow: 0.1, lightningPerMinute: 30, humidity: 0.9, instability: 0 },
      wind: [12, 0],
      look: { haze: 2, fogPerMeter: 0.001, fogFalloffMeters: 100, exposureEv: 0.5 },
    },
    { seconds: 100 },
  );
  const strikes: Lightning[] = [];
  const listener = weather.onLightningObservable.add((strike) => strikes.push(strike));
  weather.advance(50);
  weather.adjust({ cirrus: 0 });
  const midFade = weather.current.cover;
  const server = new Weather("fair", { seed: 7, metersPerUnit: 1, originAltitudeMeters: 10, rightHanded: false });
  server.restore(JSON.parse(JSON.stringify(weather.save())) as object);
  for (const each of [server, weather]) each.advance(150);
  listener.remove();
  const inTheRain = ask();
  const columns = [server, weather].map((each) => each.sunColumn(ground, { x: 0, y: 1, z: 0 }));
  const [wetness, wind] = [weather.wetness, { ...weather.wind }];
  weather.setGround({ wetness: "auto", snowCover: 0.5 });
  weather.isLookEnabled = false;
  sky.clouds.set({
    phase: { forward: 0.8, backward: -0.2, backwardWeight: 0.1 },
    shadows: true,
    onSurfaces: true,
    shafts: false,
    panorama: true,
  });
  sky.precipitation.set({ snowColor: [0.9, 0.9, 0.9] });
  sky.precipitation.shelters = sky.precipitation.covers = (mesh) => mesh.name !== "glass";
  sky.setLightning({ maxFlashesPerSecond: 0 });
  await sky.settle();
  const overcast = await draw();
  const settings = [sky.clouds.settings, sky.precipitation.settings];
  return {
    inTheClear,
    inTheRain,
    midFade,
    columns,
    wetness,
    wind,
    snowCover: weather.snowCover,
    strikes,
    overcast,
    settings,
  };
}

export async function flashAtNight(sky: FullSky, draw: Draw): Promise<Seen> {
  sky.setSun({ elevation: -40, azimuth: 0 });
  sky.weather.set("overcast");
  const dark = await draw();
  sky.timeScale = 1;
  sky.setLightning({ strength: 0.5 });
  sky.clouds.flash(new Vector3(0, 1200, 2000), { hasBolt: true });
  return { dark, flash: await draw() };
}

/** Each thing's picture while it is there. */
export async function addThings(sky: FullSky, scene: Scene, draw: Draw): Promise<Seen> {
  const settled = (): ReturnType<Draw> => sky.settle().then(draw);
  const node = new TransformNode("volume", scene);
  node.position.set(0, 12, 17);
  node.scaling.setAll(25);
  const before = await settled();
  const cloud = sky.clouds.addVolume({
    node,
    size: [2, 2, 2],
    density: new Float32Array(8).fill(1),
    extinctionPerMeter: 0.1,
    erosion: 0.2,
  });
  cloud.erosion = 0;
  cloud.extinctionPerMeter *= 3;
  const clouded = await settled();
  cloud.dispose();
  const after = await settled();

  sky.setSun({ elevation: -40, azimuth: 0 });
  const mist = sky.fog.addVolume({
    ...{ node: cloud.node, extinctionPerMeter: 0.05, edgeFade: 0.1, falloffMeters: 50, noise: 0.2, noiseMeters: 5 },
    shape: "sphere",
    albedo: [1, 1, 1],
    multipleScattering: 0.5,
  });
  mist.shape = "cylinder";
  mist.emissionPerMeter = [0, 0.01, 0];
  const glowing = await settled();
  mist.node.dispose();
  sky.fog.set({
    extinctionPerMeter: 0.02,
    baseMeters: 10,
    falloffMeters: 100,
    albedo: [1, 1, 1],
    anisotropy: 0.2,
    skyLight: 0.5,
    viewDistanceMeters: null,
  });
  const unlit = await settled();
  const place = new Vector3(0, 8, 10);
  const lamplit = [];
  for (const light of [
    new PointLight("bulb", place, scene),
    new SpotLight("spot", place, Vector3.Down(), 2, 1, scene),
  ]) {
    const lamp = sky.fog.addLight(light, { strength: 2 });
    lamp.light.intensity = 100;
    lamp.strength *= 2;
    lamplit.push(await settled());
    lamp.dispose();
  }
  const flames = new ParticleSystem("flames", 4, scene);
  flames.particleTexture = RawTexture.CreateRGBATexture(new Uint8Array(4), 1, 1, scene);
  Object.assign(flames, { emitter: place, manualEmitCount: 4, minLifeTime: 1e3, maxLifeTime: 1e3 });
  const fogged = attachSky(flames);
  const fire = sky.fog.addParticles(flames, { strength: 5 });
  fire.strength *= 4;
  fire.system.start();
  await draw();
  const firelit = await settled();
  fire.dispose();
  fogged.dispose();
  return { before, clouded, after, glowing, unlit, lamplit, firelit, fog: sky.fog.settings };
}

export async function useNodes(scene: Scene, saved: object): Promise<Seen> {
  const material = await nodes.loadNodeMaterial(saved, scene);
  CreateGround("ground", { width: 10, height: 10 }, scene).material = material;
  const block: nodes.ApplyAtmosphereBlock = nodes.addAtmosphere(material);
  const applying = [
    nodes.ApplyAerialPerspectiveBlock,
    nodes.ApplyLightShaftsBlock,
    nodes.ApplyCloudsBlock,
    nodes.ApplyFogBlock,
  ].map((Block) => new Block("apply"));
  const [sun, ambient] = [new nodes.SunVisibilityBlock("sun"), new nodes.AmbientLightBlock("ambient")];
  const [radiance, water] = [new nodes.SkyRadianceBlock("sky"), new nodes.WaterWindBlock("water")];
  const surface = new nodes.ApplySurfaceWeatherBlock("surface");
  const inputs = [
    sun.worldPosition,
    ambient.worldNormal,
    ambient.worldPosition,
    radiance.direction,
    water.worldPosition,
    surface.color,
    surface.worldNormal,
    surface.worldPosition,
    surface.dryRoughness,
  ];
  const outputs = [
    sun.output,
    sun.lightColor,
    sun.lightDirection,
    ambient.output,
    radiance.output,
    water.output,
    water.roughness,
    surface.output,
    surface.roughness,
    surface.snow,
    surface.wetness,
  ];
  for (const each of [block, ...applying]) {
    inputs.push(each.color, each.worldPosition);
    outputs.push(each.output);
  }
  return {
    isWired: block.output.hasEndpoints,
    defaults: applying.map(({ strength, isGammaSpace, shadesSun }) => ({ strength, isGammaSpace, shadesSun })),
    misplaced: [
      ...inputs.filter((point) => !point.ownerBlock.inputs.includes(point)),
      ...outputs.filter((point) => !point.ownerBlock.outputs.includes(point)),
    ].map(({ name }) => name),
  };
}

export async function choosePlugins(scene: Scene, draw: Draw): Promise<Seen> {
  const plugins = [
    new AtmospherePlugin("earth"),
    new CloudsPlugin({ powder: 0 }),
    new FogPlugin({ reachMeters: 200 }),
    new PrecipitationPlugin({ shelterMeters: 100 }),
  ];
  const listed = await registerSky(scene, plugins, { quality: SMALL, weather: "clear" });
  const errors: unknown[] = [];
  listed.onErrorObservable.add((error) => errors.push(error.message));
  listed.onDeviceLostObservable.add(() => errors.push("lost"));
  const color = await draw();
  const names = [listed.atmosphere.name, listed.clouds.name, listed.fog.name, listed.precipitation.name];
  const steps = ["low", "medium", "high", "ultra", "auto", { clouds: { steps: 20 } }].map((choice) => {
    listed.setQuality(choice);
    return listed.quality.clouds.steps;
  });
  try {
    listed.fog.set({ anisotropy: 2 });
  } catch (error) {
    if (error instanceof SettingsError) errors.push(`${error.name}: ${error.message}`);
  }
  listed.dispose();
  const bare = await createSky(scene, { atmosphere: false, clouds: false, fog: false, precipitation: false });
  const leftOut = [bare.atmosphere, bare.clouds, bare.fog, bare.precipitation];
  bare.dispose();
  return { color, names, steps, errors, leftOut };
}

/** These need a page, or an engine with timestamps, so this is only compiled. `tests/browser` runs the same calls. */
export async function inspect(
  sky: Sky,
  material: NodeMaterial,
  hostElement: HTMLElement,
): Promise<Record<string, number>> {
  (await editNodeMaterial(material, { hostElement })).dispose();
  await (await showInspector(sky, { serviceDefinitions: [] })).dispose();
  return sky.measurePasses();
}
