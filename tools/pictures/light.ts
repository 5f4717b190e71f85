// The pictures of color, optics and the night.

import { addStars } from "babylon-welkin/stars";
import type { Stage } from "../../playground/src/scenes/index.ts";
import { createGlider } from "../../playground/src/scenes/parts/glider.ts";
import { castSunShadows } from "../../playground/src/scenes/parts/shadows.ts";
import { shot, type Sheet } from "./shot.ts";

const LAKESIDE = [150, 30, -900] as const;
const SUNS = [60, 20, 6, 1, -2, -5, -9, -25];

/** As a camera's long exposure is. */
const DARK_ADAPTED = { cover: 0, wind: [3, 1], look: { exposureEv: 1.5 } } as const;

const withStars = ({ sky }: Stage): Promise<void> => addStars(sky);

/** It has passed over the lake, and rains on the hills. */
const departingStorm = ({ sky }: Stage): unknown =>
  sky.weather.addRegion({ center: { x: 0, y: 0, z: 4200 }, radiusMeters: 4200, edgeMeters: 700, weather: RAIN });
const RAIN = { layers: [{ genus: "nimbostratus", baseMeters: 1800, topMeters: 3200 }], precipitation: 0.8 };

/** The eye looks out from under its cockpit. */
function inAircraft(stage: Stage): void {
  const aircraft = createGlider(stage.scene);
  aircraft.position.set(-5, 2, 0).addInPlace(stage.scene.activeCamera!.position);
  aircraft.rotation.y = Math.PI / 3;
  aircraft.scaling.setAll(3);
  castSunShadows(stage.sky.sun, aircraft.getChildMeshes(), 300);
}

function twoMoons(stage: Stage): Promise<void> {
  stage.sky.addBody({ elevation: 22, azimuth: 212, angularDiameter: 14, color: [2.2, 1.7, 1.2] });
  stage.sky.addBody({ elevation: 17, azimuth: 221, angularDiameter: 3, color: [1.4, 1.7, 2] });
  return withStars(stage);
}

export const LIGHT: Record<string, Sheet> = {
  first: { columns: 1, size: [1280, 560], shots: [shot("sky", { camera: { heading: 40, pitch: 13, fov: 50 } })] },
  dusk: {
    columns: 8,
    size: [200, 420],
    shots: SUNS.map((elevation) =>
      shot("sky", {
        light: [elevation, 270],
        weather: { cover: 0.1, cirrus: 0.2, wind: [5, 2], look: { haze: 4 } },
        camera: { heading: 252, pitch: 22, fov: 60 },
        prepare: withStars,
      }),
    ),
  },
  airs: {
    columns: 5,
    size: [320, 220],
    shots: [35, 4].flatMap((elevation) =>
      (["earth", "continental", "maritime", "urban", "desert"] as const).map((atmosphere) =>
        shot("sky", {
          atmosphere,
          weather: "clear",
          light: [elevation, 30],
          camera: { position: [0, 300, 0], pitch: 16 },
        }),
      ),
    ),
  },
  rainbow: {
    columns: 1,
    size: [1280, 640],
    shots: [
      shot("mountains", {
        weather: { cover: 0.03, look: { exposureEv: 0.7 } },
        light: [17, 180],
        camera: { position: LAKESIDE, heading: 12, pitch: 17, fov: 56 },
        prepare: departingStorm,
      }),
    ],
  },
  optics: {
    columns: 2,
    size: [720, 450],
    shots: [
      shot("mountains", {
        weather: "veiled",
        light: [24, 120],
        camera: { position: LAKESIDE, heading: 120, pitch: 22, fov: 62 },
      }),
      shot("sky", {
        weather: "veiled",
        light: [-35, 0],
        moon: { elevation: 36, azimuth: 180 },
        camera: { heading: 180, pitch: 33, fov: 62 },
        prepare: withStars,
      }),
      shot("sky", {
        weather: { cover: 0, look: { fogPerMeter: 0.012, fogFalloffMeters: 22 } },
        light: [18, 180],
        camera: { pitch: 9, fov: 58 },
      }),
      shot("sky", {
        weather: "overcast",
        exposure: 0.7,
        light: [50, 180],
        camera: { position: [0, 1760, 0], pitch: -50, fov: 22 },
        prepare: inAircraft,
      }),
    ],
  },
  orion: {
    columns: 1,
    size: [1280, 720],
    shots: [
      shot("mountains", {
        weather: DARK_ADAPTED,
        time: "2025-12-20T21:50:00Z",
        camera: { position: LAKESIDE, heading: 142, pitch: 24, fov: 55 },
        prepare: withStars,
      }),
    ],
  },
  night: {
    columns: 3,
    size: [530, 400],
    shots: [
      shot("sky", {
        weather: DARK_ADAPTED,
        time: "2025-07-24T22:50:00Z",
        camera: { heading: 178, pitch: 26, fov: 56 },
        prepare: withStars,
      }),
      shot("sky", {
        weather: "clear",
        light: [-25, 290],
        moon: { elevation: 40, azimuth: 180 },
        camera: { heading: 180, pitch: 40, fov: 0.66 },
        prepare: withStars,
      }),
      shot("sky", {
        weather: "clear",
        light: [-6, 290],
        camera: { heading: 228, pitch: 17, fov: 45 },
        prepare: twoMoons,
      }),
    ],
  },
};
