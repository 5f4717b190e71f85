// WebGPU's compatibility mode, as on devices that have only OpenGL ES 3.1, with its default limits.
import { LEAN, PHYSICAL, Rig } from "../support/rig.js";
import "../support/shaders.js";
import "@babylonjs/core/Engines/WebGPU/Extensions/engine.computeShader.js";
import { PointLight } from "@babylonjs/core/Lights/pointLight.js";
import { CascadedShadowGenerator } from "@babylonjs/core/Lights/Shadows/cascadedShadowGenerator.js";
import { ShadowGenerator } from "@babylonjs/core/Lights/Shadows/shadowGenerator.js";
import "@babylonjs/core/Lights/Shadows/shadowGeneratorSceneComponent.js";
import { StandardMaterial } from "@babylonjs/core/Materials/standardMaterial.js";
import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { CreateBox } from "@babylonjs/core/Meshes/Builders/boxBuilder.js";
import { CreateGround } from "@babylonjs/core/Meshes/Builders/groundBuilder.js";
import "@babylonjs/core/Particles/computeShaderParticleSystem.js";
import { GPUParticleSystem } from "@babylonjs/core/Particles/gpuParticleSystem.js";
import { ParticleSystem } from "@babylonjs/core/Particles/particleSystem.js";
import { ball, puff } from "../../playground/src/scenes/parts/specimens.ts";
import { addVoxelCloud } from "../../tools/bench/additions.js";
import { addSpot, cookieOf, iesProfileOf } from "../support/lampRig.js";
import { grayDifference } from "../support/measures.js";

/**
 * Takes the same steps on a core device and on one in compatibility mode. Each step must change the picture, which must
 * be the same on both.
 */
async function expectSameOnBoth(sky, stepsOf) {
  const runs = [];
  for (const featureLevel of ["core", "compatibility"]) {
    const rig = await Rig.create({ width: 48, height: 32, hdr: false, featureLevel, sky: { quality: LEAN, ...sky } });
    expect(rig.headless.gpu.device.features.has("core-features-and-limits")).toBe(featureLevel === "core");
    const pictures = [];
    for (const [name, step] of Object.entries(stepsOf(rig))) {
      await step();
      await rig.draw();
      await rig.headless.gpu.backgroundWork();
      pictures.push([name, await rig.draw(3)]);
    }
    runs.push(pictures);
  }
  const [core, compatible] = runs;
  const namesWhere = (holds) => compatible.filter(([, picture], i) => holds(picture, i)).map(([name]) => name);
  const largestDifference = (a, b) => Math.max(...a.rgb.map((value, i) => 255 * Math.abs(value - b.rgb[i])));
  expect(namesWhere((picture, i) => largestDifference(picture, core[i][1]) > 1.5)).toEqual([]);
  expect(namesWhere((picture, i) => i > 0 && grayDifference(picture, compatible[i - 1][1]) < 0.3)).toEqual([]);
}

function addGround({ scene }, material) {
  return Object.assign(CreateGround("ground", { width: 200, height: 200 }, scene), { material, receiveShadows: true });
}

function addSlab(rig, position, width, depth) {
  const slab = Object.assign(CreateBox("slab", { width, height: 0.2, depth }, rig.scene), { material: rig.matte() });
  slab.position.set(...position);
  return slab;
}

test("the sky, its clouds and its light on materials are the same", () =>
  expectSameOnBoth({ weather: "fair" }, (rig) => ({
    sky: () => rig.look(15).sky.setSun({ elevation: 30, azimuth: 140 }),
    "voxel cloud": () => addVoxelCloud(rig),
    PBR: () => ball(rig.node([-2, 3, 6], 2), rig.matte()),
    metal: () => ball(rig.node([0, 2.2, 6], 2), Object.assign(rig.matte(), { metallic: 1, roughness: 0.3 })),
    standard: () => ball(rig.node([2, 3, 6], 2), new StandardMaterial("standard", rig.scene)),
    night: () => rig.sky.setSun({ elevation: -20, azimuth: 140 }),
  })));

test("the sun's shafts in fog are the same, from a plain shadow map and from cascades", () =>
  expectSameOnBoth({ ...PHYSICAL, fog: { extinctionPerMeter: 0.03, falloffMeters: 10, reachMeters: 60 } }, (rig) => {
    const { sky, camera } = rig;
    const roof = addSlab(rig, [0, 6, 22], 8, 20);
    let generator;
    const shadeBy = (Generator, size) => {
      generator?.dispose();
      generator = Object.assign(new Generator(size, sky.sun), { usePercentageCloserFiltering: true });
      generator.addShadowCaster(roof);
      roof.position.x = 3 - roof.position.x;
    };
    return {
      haze: () => {
        camera.maxZ = 100;
        sky.sun.autoCalcShadowZBounds = true;
        sky.setSun({ elevation: 25, azimuth: 0 });
        addGround(rig, rig.matte());
      },
      volume: () => sky.fog.addVolume({ node: rig.node([-4, 2, 12], 5), extinctionPerMeter: 0.3, noise: 0.5 }),
      plain: () => shadeBy(ShadowGenerator, 64),
      "plain, resized": () => shadeBy(ShadowGenerator, 128),
      cascades: () => shadeBy(CascadedShadowGenerator, 64),
    };
  }));

test("lamps, their textures and shadows, and particles light the fog the same", () =>
  expectSameOnBoth({ weather: "clear", fog: { extinctionPerMeter: 0.05, reachMeters: 40 } }, (rig) => {
    const { sky, scene } = rig;
    const spot = addSpot(rig, [-2, 6, 10], [0, -1, 0.1], 1.2, { intensity: 500, shadowMinZ: 0.5, shadowMaxZ: 30 });
    const roof = addSlab(rig, [-2, 4.5, 10], 0.6, 4);
    const glow = (system, east) => {
      puff(rig.node([east, 1, 8], 0.5), system);
      sky.fog.addParticles(system, { strength: 50 });
    };
    return {
      spot: () => sky.setSun({ elevation: -40, azimuth: 0 }),
      shadow: () => new ShadowGenerator(64, spot).addShadowCaster(roof),
      cookie: () => (spot.projectionTexture = cookieOf(scene, [[255, 0, 0]])),
      IES: () => (spot.iesProfileTexture = iesProfileOf(scene, (degrees) => Math.max(60 - degrees, 0))),
      "point light with shadows": () => {
        const lamp = Object.assign(new PointLight("lamp", new Vector3(-2, 3.5, 10), scene), {
          intensity: 20,
          shadowMaxZ: 30,
        });
        sky.fog.addLight(new ShadowGenerator(32, lamp).addShadowCaster(roof).getLight());
      },
      particles: () => glow(new ParticleSystem("particle", 1, scene), 3),
      "GPU particles": () => glow(new GPUParticleSystem("particle", { capacity: 1, randomTextureSize: 16 }, scene), 0),
    };
  }));

test("rain, snow, their shelter and a bolt are the same", () =>
  expectSameOnBoth({ weather: "rain" }, (rig) => ({
    rain: () => addGround(rig, rig.matte()),
    snow: () => rig.sky.weather.set("snow", { seconds: 0 }),
    shelter: async () => {
      addSlab(rig, [0, 20, 10], 30, 30);
      await rig.draw(31);
    },
    night: () => rig.sky.setSun({ elevation: -30, azimuth: 0 }),
    bolt: () => rig.sky.clouds.flash({ x: 0, y: 900, z: 1200 }, { hasBolt: true }),
  })));
