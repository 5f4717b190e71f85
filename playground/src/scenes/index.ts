import { buildCampfire } from "./campfire.ts";
import { buildForest } from "./forest.ts";
import { buildMountains } from "./mountains.ts";
import { heightAt } from "./parts/terrain.ts";
import { buildSea } from "./sea.ts";
import { buildStorm } from "./storm.ts";
import { buildStreet } from "./street.ts";
import type { SceneSetup } from "./setup.ts";

export { DEGREE, poseOf, setPose, type Pose } from "./camera.ts";
export { openScene, type SceneSetup, type Stage } from "./setup.ts";

/** The planet beyond a scene's own ground. */
const LAND = { groundAlbedo: [0.09, 0.12, 0.06], ground: "land" } as const;
const OCEAN = { groundAlbedo: [0.02, 0.04, 0.07], ground: "sea" } as const;
const MIDNIGHT = { elevation: -45, azimuth: 180 };

export const SCENES = {
  mountains: {
    title: "Mountains",
    camera: { position: [-330, 150, -1500], heading: 12, pitch: 11, speed: 300 },
    sun: { elevation: 34, azimuth: 115 },
    options: { atmosphere: LAND },
    groundAt: heightAt,
    build: buildMountains,
  },
  storm: {
    title: "Flight through a storm",
    hint: "The glider flies where you look. Pause stops it.",
    camera: { position: [20_000, 4000, 20_000], heading: 228, pitch: 3, fov: 55, speed: 300 },
    sun: { elevation: 14, azimuth: 290 },
    options: {
      atmosphere: LAND,
      weather: {
        cover: 0.4,
        type: 2,
        baseMeters: 1000,
        topMeters: 9000,
        extinctionPerMeter: 0.04,
        precipitation: 1,
        lightningPerMinute: 20,
        wind: [16, 7],
        instability: 0.8,
      },
    },
    build: buildStorm,
  },
  sea: {
    title: "Sea at sunset",
    camera: { position: [0, 14, 0], heading: 262, pitch: 14, speed: 200 },
    sun: { elevation: 3, azimuth: 270 },
    options: { atmosphere: OCEAN },
    build: buildSea,
  },
  forest: {
    title: "Dawn forest",
    camera: { position: [0, 1.7, 0], heading: 70, pitch: 10 },
    sun: { elevation: 15, azimuth: 92 },
    options: {
      weather: "clear",
      atmosphere: LAND,
      fog: { extinctionPerMeter: 0.008, falloffMeters: 25, reachMeters: 120 },
    },
    volumes: [
      {
        name: "ground mist",
        position: [0, 2, 0],
        scaling: [220, 7, 220],
        fog: { extinctionPerMeter: 0.05, falloffMeters: 1.6, edgeFade: 0.2, noise: 0.8, noiseMeters: 7 },
      },
    ],
    build: buildForest,
  },
  street: {
    title: "Night street",
    camera: { position: [3, 1.7, -2], heading: -7, pitch: 8 },
    sun: MIDNIGHT,
    options: { fog: { extinctionPerMeter: 0.014, falloffMeters: 40, reachMeters: 240, anisotropy: 0.45 } },
    build: buildStreet,
  },
  campfire: {
    title: "Campfire",
    camera: { position: [0, 1.3, -5.5], heading: 0, pitch: 7, speed: 2 },
    sun: MIDNIGHT,
    moon: { elevation: 28, azimuth: 60 },
    options: { atmosphere: LAND, fog: { extinctionPerMeter: 0.018, falloffMeters: 10, reachMeters: 60 } },
    volumes: [
      {
        name: "smoke",
        position: [0.2, 3.6, 0],
        scaling: [2.4, 7, 2.4],
        fog: {
          shape: "cylinder",
          extinctionPerMeter: 0.3,
          albedo: [0.4, 0.4, 0.4],
          edgeFade: 1,
          noise: 1,
          noiseMeters: 0.9,
        },
      },
    ],
    build: buildCampfire,
  },
  orbit: {
    title: "Orbit",
    hint: "Hold Q to sink all the way to the sea.",
    camera: { position: [0, 400_000, 0], heading: 250, pitch: -30 },
    sun: { elevation: 12, azimuth: 215 },
    options: { atmosphere: OCEAN, weather: { cover: 0.45, type: 0.15, extinctionPerMeter: 0.012, systems: 1 } },
  },
  globe: {
    title: "The whole Earth",
    hint: "Drag to turn the planet, scroll to come down to the town in the middle, and right-drag to tilt.",
    camera: { position: [10, 14_000_000, 45], heading: 0, pitch: -90, fov: 42 },
    sun: { elevation: 52, azimuth: 215 },
    options: {
      globe: true,
      atmosphere: { groundAlbedo: [0.05, 0.07, 0.07] },
      weather: {
        cover: 0.24,
        type: 1,
        baseMeters: 1500,
        topMeters: 3200,
        extinctionPerMeter: 0.06,
        cirrus: 0.25,
        wind: [8, 3],
        look: { haze: 2 },
      },
    },
    build: async (stage) => (await import("./earth.ts")).buildEarth(stage),
  },
  materials: {
    title: "Material line-up",
    hint: "From the left: toon nodes, PBR, metallic-roughness, specular-glossiness, Standard, terrain, tri-planar, a ShaderMaterial, a particle and a sprite.",
    camera: { position: [0, 1.5, 0], heading: 0, pitch: 6, fov: 68, isFovAcross: true, speed: 3 },
    sun: { elevation: 30, azimuth: 125 },
    options: { atmosphere: LAND, weather: { cover: 0.12, wind: [4, 1] }, fog: { reachMeters: 40 } },
    volumes: [
      {
        name: "mist",
        position: [0, 0.7, 10],
        scaling: [30, 3, 12],
        fog: { shape: "cylinder", extinctionPerMeter: 0.06, noise: 1, noiseMeters: 3, edgeFade: 0.6 },
      },
    ],
    build: async (stage) => (await import("./lineUp.ts")).buildLineUp(stage),
  },
  model: {
    title: "Your model",
    hint: "Drop a .glb file here, or a .gltf together with its files. Nothing leaves this page.",
    camera: { position: [0, 2, 0], heading: 25, pitch: 10 },
    options: { atmosphere: LAND },
  },
  sky: {
    title: "Open sky",
    camera: { position: [0, 2, 0], heading: 0, pitch: 20, fov: 60, speed: 500 },
  },
} satisfies Record<string, SceneSetup>;

export function findScene(name: string): SceneSetup {
  if (Object.hasOwn(SCENES, name)) return SCENES[name as keyof typeof SCENES];
  throw new Error(`There is no scene "${name}"; expected one of ${Object.keys(SCENES).join(", ")}.`);
}
