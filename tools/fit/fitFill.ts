// The fraction of the layer's height that cloud fills, where there is cloud, from the weather's own queries.

import { Weather } from "babylon-welkin/weather";
import { integrate, mean } from "../measure/measures.ts";
import { fitModel } from "./leastSquares.ts";
import { report, rms, rounded } from "./report.ts";

const LAYERS = [
  { type: 0, baseMeters: 800, topMeters: 1500 },
  { type: 0.5, baseMeters: 1200, topMeters: 2200 },
  { type: 1, baseMeters: 1500, topMeters: 3200 },
];
const COVERS = [0.25, 0.5, 0.75, 1];
/** Columns stand in a square of this many a side, this far apart. */
const [COLUMNS, SPACING_METERS] = [40, 1100];
const STEPS = 32;

function fillOf(weather: Weather): number {
  const { baseMeters, topMeters, extinctionPerMeter } = weather.current;
  const filledMeters = Array.from({ length: COLUMNS ** 2 }, (_, i) => {
    const [x = 0, z = 0] = [i % COLUMNS, Math.floor(i / COLUMNS)].map(
      (index) => (index - COLUMNS / 2) * SPACING_METERS,
    );
    return integrate((y) => weather.densityAt({ x, y, z }), baseMeters, topMeters, STEPS);
  });
  // As for the cover, a column has cloud if it stops half the light.
  return mean(filledMeters.filter((meters) => meters * extinctionPerMeter > Math.LN2)) / (topMeters - baseMeters);
}

export default async function fitFill(): Promise<void> {
  const weather = new Weather();
  const cases = LAYERS.flatMap((layer) =>
    COVERS.map((cover) => {
      weather.set({ ...layer, cover, variation: 1 });
      return { type: layer.type, cover, fill: rounded(fillOf(weather)) };
    }),
  );
  console.table(cases);
  const errorsOf = ([sheet = NaN, heaped = NaN]: number[]): number[] =>
    cases.map(({ type, fill }) => sheet + type * (heaped - sheet) - fill);
  report(
    ["MEAN_FILL"],
    await fitModel(errorsOf, [0.5, 0.5]),
    (values) => `RMS error ${rounded(rms(errorsOf(values)))}`,
  );
}
