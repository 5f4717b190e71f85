import { buildCampfire } from "./campfire.ts";
import { buildForest } from "./forest.ts";
import { buildMountains } from "./mountains.ts";
import { buildSea } from "./sea.ts";
import { buildStreet } from "./street.ts";
import type { SceneSetup } from "./setup.ts";

export { openScene, type SceneSetup, type Stage } from "./setup.ts";

/** The planet beyond a scene's own ground. */
const LAND = { groundAlbedo: [0.09, 0.12, 0.06] } as const;
const OCEAN = { groundAlbedo: [0.02, 0.04, 0.07] } as const;
const MIDNIGHT = { elevation: -45, azimuth: 180 };

export const SCENES = {
  mountains: {
    title: "Mountains",
    camera: { position: [-330, 150, -1500], heading: 12, pitch: 11, speed: 300 },
    sun: { elevation: 34, azimuth: 115 },
    options: { atmosphere: LAND },
    build: buildMountains,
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
    build: buildCampfire,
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
