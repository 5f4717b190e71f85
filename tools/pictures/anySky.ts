// The pictures of layers, places and reports.

import type { WeatherChoice } from "babylon-welkin";
import { fromMetar } from "babylon-welkin/metar";
import type { LayerChoice } from "babylon-welkin/weather";
import type { SceneSetup, Stage } from "../../playground/src/scenes/index.ts";
import { shot, type Sheet } from "./shot.ts";

type Angles = readonly [number, number];

const LAKESIDE = [150, 30, -900] as const;

/** From the lake's shore, with a heading and a pitch, under a sun's elevation and azimuth. */
function fromShore(weather: WeatherChoice, [heading, pitch]: Angles, light: Angles, seed = 0): SceneSetup {
  return shot("mountains", { weather, seed, light, camera: { position: LAKESIDE, heading, pitch, fov: 50 } });
}

const alone = (genus: string, more: Partial<LayerChoice> = {}): WeatherChoice => ({
  layers: [{ genus, ...more }],
  look: { haze: 3 },
});

const distantStorm = ({ sky }: Stage): void =>
  void sky.weather.addRegion({ center: { x: 8000, y: 0, z: 49_000 }, radiusMeters: 5000, weather: "storm" });

const arrivingFront = (seconds: number) => (stage: Stage) => {
  stage.sky.weather.set("storm", { seconds: 900, front: { fromAzimuth: 310, metersPerSecond: 15 } });
  stage.sky.weather.advance(seconds);
};

const REPORTS = [
  "WSSL 231100Z 36004KT 320V030 9999 FEW018 SCT160 BKN270 28/23 Q1009",
  "EINN 231130Z 13008KT 9999 FEW008 FEW018CB BKN140 15/13 Q0994 NOSIG",
  "PAIK 231111Z AUTO 11010G17KT 1 1/4SM -SN BR BKN007 OVC015 M01/M02 A2989",
];

const FEW_CUMULUS = alone("cumulus", { cover: 0.04 });
const NO_FLASH = { lightning: { strength: 0 } };

export const ANY_SKY: Record<string, Sheet> = {
  genera: {
    columns: 2,
    size: [720, 405],
    shots: [
      fromShore("wispy", [10, 27], [35, 100], 3),
      fromShore(alone("cirrocumulus"), [40, 30], [40, 110], 3),
      fromShore("veiled", [88, 24], [33, 125], 3),
      fromShore(alone("altocumulus"), [40, 28], [35, 110], 3),
      fromShore("watery", [110, 17], [26, 120], 3),
      fromShore("downpour", [12, 14], [45, 120], 3),
      fromShore("cloudy", [340, 20], [30, 120], 3),
      fromShore({ layers: [{ genus: "stratus" }], look: { haze: 8, exposureEv: 0.6 } }, [12, 12], [40, 120], 3),
      fromShore(alone("cumulus", { cover: 0.2 }), [12, 19], [40, 140], 3),
      shot("sea", {
        weather: alone("cumulonimbus"),
        seed: 3,
        light: [22, 120],
        camera: { position: [77_000, 60, 27_000], heading: 3, pitch: 11, fov: 33 },
      }),
    ],
  },
  layers: {
    columns: 1,
    size: [1280, 640],
    shots: [
      shot("sea", { weather: "layered", seed: 5, light: [0.8, 262], camera: { heading: 280, pitch: 17, fov: 48 } }),
    ],
  },
  region: {
    columns: 1,
    size: [1280, 540],
    shots: [
      shot("sea", {
        ...NO_FLASH,
        weather: FEW_CUMULUS,
        seed: 1,
        light: [24, 125],
        camera: { position: [0, 120, 0], heading: 9, pitch: 6, fov: 17 },
        prepare: distantStorm,
      }),
    ],
  },
  front: {
    columns: 3,
    size: [530, 320],
    shots: [0, 240, 560].map((seconds) =>
      shot("sea", {
        ...NO_FLASH,
        weather: FEW_CUMULUS,
        light: [30, 140],
        camera: { heading: 0, pitch: 20, fov: 65 },
        prepare: arrivingFront(seconds),
      }),
    ),
  },
  reports: {
    columns: 3,
    size: [530, 320],
    shots: REPORTS.map((report) => fromShore(fromMetar(report), [12, 16], [28, 115], 2)),
  },
};
