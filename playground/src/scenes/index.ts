import { buildMountains } from "./mountains.ts";
import type { SceneSetup } from "./setup.ts";

export { openScene, type SceneSetup, type Stage } from "./setup.ts";

export const SCENES = {
  mountains: {
    title: "Mountains",
    camera: { position: [-330, 150, -1500], heading: 12, pitch: 11, speed: 300 },
    sun: { elevation: 34, azimuth: 115 },
    build: buildMountains,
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
