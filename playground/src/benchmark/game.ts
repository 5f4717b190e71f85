// A game's frame: the town in rain under three layers, with a storm to the west, seen by a camera that flies and cuts.
import type { Pose, SceneSetup } from "../scenes/index.ts";
import { buildTown, STREET } from "./town.ts";

export const FRAME_SECONDS = 1 / 60;

const at = (x: number, y: number, z: number): Pose["position"] => [STREET.x + x, STREET.y + y, STREET.z + z];

/** Each gives the camera's pose at a time since the cut to it. */
export const SHOTS = {
  "Over the town": (seconds) => ({ position: at(260 - 60 * seconds, 70, 150), heading: 285 + 10 * seconds, pitch: 5 }),
  "Out of the hall": (seconds) => ({ position: at(1, 1.7, 262 - 30 * seconds), heading: 175 + 10 * seconds, pitch: 8 }),
  "Among the clouds": (seconds) => ({ position: at(-150 * seconds, 2600, 0), heading: 250 + 30 * seconds, pitch: 0 }),
} satisfies Record<string, (seconds: number) => Pose>;

export const GAME: SceneSetup = {
  title: "A game's frame",
  camera: SHOTS["Over the town"](0),
  sun: { elevation: 12, azimuth: 215 },
  options: {
    atmosphere: { groundAlbedo: [0.09, 0.12, 0.06], ground: "land" },
    fog: { extinctionPerMeter: 0.0015, falloffMeters: 60 },
    weather: {
      layers: [
        { genus: "cumulus", cover: 0.4, baseMeters: 1500, topMeters: 3200 },
        { genus: "altocumulus", cover: 0.4, baseMeters: 4000 },
        { genus: "cirrus" },
      ],
      precipitation: 0.4,
      wind: [8, 3],
    },
  },
  build: ({ scene, sky }) => {
    const { lamps, hall } = buildTown(scene, sky.sun);
    for (const lamp of lamps) sky.fog.addLight(lamp);
    sky.addInterior({ node: hall });
    sky.weather.addRegion({ center: { x: -16_000, y: 0, z: 3000 }, radiusMeters: 6000, weather: "storm" });
  },
};
