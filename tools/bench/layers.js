// What layers, regions and maps cost, against the one layer of fair weather.
import { frameRatios } from "./features.js";

const ROUNDS = 9;
const FAIR_COVER = 0.25;
const GOLDEN_ANGLE = 2.39996;

/** From 2 to 60 km off, on all sides. Unless given, their weather is the sky's own with more or less cover, so that as much cloud is drawn. */
export function addRegions({ sky: { weather } }, weathers = []) {
  for (let i = 0; i < 32; i++) {
    const meters = 2000 + 1850 * i;
    const center = { x: meters * Math.sin(GOLDEN_ANGLE * i), y: 0, z: meters * Math.cos(GOLDEN_ANGLE * i) };
    const cover = FAIR_COVER + (i % 2 ? 0.05 : -0.05);
    weather.addRegion({
      center,
      radiusMeters: 3000,
      edgeMeters: 1000,
      velocity: [5, 0],
      weather: weathers[i % weathers.length] ?? { ...weather.current, cover },
    });
  }
}

/** Its mean is the sky's own cover. */
function addMap({ sky: { weather } }) {
  const side = 2048;
  const cover = new Float32Array(side ** 2).map(
    (_, i) => FAIR_COVER + 0.1 * Math.sin((i % side) / 20) * Math.sin(i / side / 20),
  );
  weather.setMap({ layer: 0, width: side, height: side, cover, center: { x: 0, y: 0, z: 0 }, sizeMeters: 100_000 });
}

const addStorm = ({ sky }) =>
  sky.weather.addRegion({ center: { x: 0, y: 0, z: 30_000 }, radiusMeters: 5000, weather: "storm" });

const THREE_LAYERS = [
  { genus: "cumulus", cover: FAIR_COVER, baseMeters: 1500, topMeters: 3200 },
  { genus: "altocumulus", cover: 0.5, baseMeters: 4000 },
  { genus: "cirrus" },
];

export const LAYER_ROWS = {
  "one layer": {},
  "three layers": {
    weather: { layers: THREE_LAYERS, wind: [8, 3], look: { haze: 2, fogPerMeter: 0.00015, fogFalloffMeters: 140 } },
  },
  "32 regions": { add: addRegions },
  "a map of 2,048²": { add: addMap },
  both: { add: (stage) => [addRegions, addMap].forEach((add) => add(stage)) },
  "32 regions of three other weathers": { add: (stage) => addRegions(stage, ["clear", "cloudy", "overcast"]) },
  "a storm 30 km off": { add: addStorm },
};

export const benchLayers = (size) => frameRatios(size, LAYER_ROWS, ROUNDS);
