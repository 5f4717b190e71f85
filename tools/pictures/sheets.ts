// The pictures in the docs. Each is a sheet of one or more shots.

import { WEATHER_NAMES } from "@welkin/settings";
import { AuroraPlugin } from "../../examples/aurora/aurora.ts";
import { SCENES, type SceneSetup, type Stage } from "../../playground/src/scenes/index.ts";
import { ANY_SKY } from "./anySky.ts";
import { LIGHT } from "./light.ts";
import { shot, type Sheet } from "./shot.ts";

const HOURS = [
  ["03:30", 250],
  ["05:25", 85],
  ["05:55", 85],
  ["06:20", 85],
  ["07:30", 85],
  ["12:00", 20],
  ["16:30", 265],
  ["17:40", 265],
  ["18:08", 265],
  ["18:30", 265],
  ["19:05", 265],
  ["22:00", 265],
] as const;

const CLIMB = [
  [14, 12],
  [1100, 2],
  [3600, -8],
  [11_000, -12],
  [60_000, -18],
  [400_000, -32],
] as const;

/** The distance from the town, and the pitch. */
const DESCENT = [
  [14_000_000, -90],
  [1_000_000, -32],
  [25_000, -17],
  [330, -3],
] as const;

const NIGHT = [-40, 180] as const;

const LAKESIDE = { position: [150, 30, -900], pitch: 9 } as const;

/** A moment of a ten-minute fade from clear to storm, and another back. */
function passingStorm(seconds: number): SceneSetup {
  const prepare = ({ sky: { weather } }: Stage): void => {
    weather.set("storm", { seconds: 600 });
    weather.advance(Math.min(seconds, 600));
    weather.set("clear", { seconds: 600 });
    weather.advance(Math.max(seconds - 600, 0));
  };
  return shot("mountains", { weather: "clear", camera: { pitch: 14 }, prepare });
}

export const SHEETS: Record<string, Sheet> = {
  ...ANY_SKY,
  ...LIGHT,
  hero: { columns: 1, size: [1280, 640], shots: [shot("mountains")] },
  aurora: {
    columns: 2,
    size: [720, 405],
    shots: [
      shot("mountains", {
        light: NIGHT,
        weather: "clear",
        camera: { heading: 25, pitch: 14, fov: 60 },
        plugins: [new AuroraPlugin()],
      }),
      shot("sea", {
        light: NIGHT,
        weather: { cover: 0.14 },
        camera: { heading: 330, pitch: 17, fov: 65 },
        plugins: [new AuroraPlugin()],
      }),
    ],
  },
  day: {
    columns: 4,
    size: [400, 250],
    shots: HOURS.map(([hour, heading]) =>
      shot("sea", { time: `2025-03-17T${hour}:00Z`, camera: { heading, pitch: 16, fov: 55 } }),
    ),
  },
  globe: {
    columns: 4,
    size: [400, 280],
    shots: ["11:00", "18:45"].flatMap((hour, row) =>
      DESCENT.map(([meters, pitch]) =>
        shot("globe", {
          time: `2025-06-10T${hour}:00Z`,
          camera: { position: [10, meters, 45], pitch, heading: pitch > -90 ? [20, 290][row]! : 0, fov: 42 },
        }),
      ),
    ),
  },
  climb: {
    columns: 3,
    size: [530, 320],
    shots: CLIMB.map(([altitude, pitch]) => ({
      ...shot("sea", { light: [25, 170], camera: { position: [0, altitude, 0], pitch } }),
      // Higher up, the planet's own surface takes over from the scene's flat sea.
      ...(altitude > 2000 && { build: () => {} }),
    })),
  },
  clouds: {
    columns: 2,
    size: [800, 450],
    shots: [
      shot("sea", { light: [62, 180], camera: { heading: 20, pitch: 17, fov: 42 } }),
      shot("sea"),
      shot("mountains", { weather: "overcast" }),
      shot("sea", {
        light: [22, 262],
        seed: 7,
        camera: { pitch: 10, fov: 42 },
        weather: {
          cover: 0.68,
          type: 0.6,
          baseMeters: 1800,
          topMeters: 2600,
          wind: [7, 2],
          look: { haze: 13, exposureEv: -0.6 },
        },
      }),
      shot("mountains", {
        light: [10, 200],
        camera: { position: [0, 1900, 5000], heading: -50, pitch: -3, fov: 35 },
        weather: { cover: 0.5, type: 0.6, baseMeters: 800, topMeters: 1700, look: { exposureEv: -0.4 } },
      }),
      shot("sky", {
        light: [7, 60],
        exposure: 1.3,
        weather: "overcast",
        camera: { position: [0, 2300, 0], heading: 25, pitch: -8, fov: 45 },
      }),
      shot("sky", {
        light: [14, 130],
        exposure: 1.1,
        weather: "overcast",
        camera: { position: [600, 1490, 0], heading: 20, pitch: 4 },
      }),
      shot("sea", { light: NIGHT, moon: { elevation: 19, azimuth: 10 }, camera: { heading: 2 } }),
    ],
  },
  weathers: {
    columns: 4,
    size: [400, 250],
    shots: WEATHER_NAMES.map((weather) => shot("mountains", { weather, camera: LAKESIDE })),
  },
  storm: { columns: 6, size: [270, 200], shots: [0, 150, 350, 600, 950, 1200].map(passingStorm) },
  scenes: { columns: 4, size: [400, 250], shots: Object.keys(SCENES).map((name) => shot(name)) },
  fog: { columns: 3, size: [530, 340], shots: [shot("forest"), shot("street"), shot("campfire")] },
};
