// The outlines of fair cumulus as seen from above: their fractal dimension, and how their sizes are distributed.

import { LEAN, PHYSICAL, Rig, VOID } from "../headless/rig.js";

/** A narrow view, so that the clouds show no sides. */
const ALTITUDE = 200_000;
/** Smaller clouds than this many pixels have outlines of the pixels' own shape. */
const LEAST_PIXELS = 9;
const BINS_PER_DECADE = 3;
const DECADES = 3;

/** The area and the perimeter, in pixels, of each connected patch of a square mask that is clear of its border. */
export function patchesOf(mask, side) {
  const isSeen = new Uint8Array(mask.length);
  const patches = [];
  for (let first = 0; first < mask.length; first++) {
    if (!mask[first] || isSeen[first]) continue;
    const pixels = [first];
    let [edges, isCut] = [0, false];
    isSeen[first] = 1;
    for (const pixel of pixels) {
      isCut ||= [pixel % side, Math.floor(pixel / side)].some((at) => at === 0 || at === side - 1);
      for (const next of [pixel - 1, pixel + 1, pixel - side, pixel + side]) {
        if (!mask[next]) edges++;
        else if (!isSeen[next]++) pixels.push(next);
      }
    }
    if (!isCut) patches.push({ area: pixels.length, perimeter: edges });
  }
  return patches;
}

/** The slope of the least-squares line through points, and the fraction of their variance that it explains. */
function fitLine(points) {
  const meanOf = (value) => points.reduce((sum, point) => sum + value(point), 0) / points.length;
  const [x, y] = [meanOf(([a]) => a), meanOf(([, b]) => b)];
  const covariance = meanOf(([a, b]) => (a - x) * (b - y));
  const slope = covariance / meanOf(([a]) => (a - x) ** 2);
  return { slope, fit: (slope * covariance) / meanOf(([, b]) => (b - y) ** 2) };
}

/**
 * Perimeters go as the root of the area to the power of `dimension`, and the clouds for each unit of area as that area to
 * the power of `exponent`. Each bin of size counts once, over three decades, and `fit` is the power law's R².
 */
export function statisticsOf(patches) {
  const bins = Array.from({ length: BINS_PER_DECADE * DECADES }, (_, bin) =>
    patches.filter(({ area }) => Math.floor(BINS_PER_DECADE * Math.log10(area / LEAST_PIXELS)) === bin),
  );
  const logMean = (bin, key) => bin.reduce((sum, patch) => sum + Math.log(patch[key]), 0) / bin.length;
  const outlines = fitLine(bins.map((bin) => [logMean(bin, "area") / 2, logMean(bin, "perimeter")]));
  const sizes = fitLine(bins.map((bin, i) => [(i * Math.LN10) / BINS_PER_DECADE, Math.log(bin.length)]));
  return {
    dimension: outlines.slope,
    exponent: sizes.slope - 1,
    fit: sizes.fit,
    counts: bins.map((bin) => bin.length),
  };
}

/** The patches in a square of a seed's fair weather, where cloud stops half of the light. */
export async function patchesFromAbove(seed, side, pixelMeters) {
  const quality = { ...LEAN, clouds: { ...LEAN.clouds, blockSize: 1 } };
  const sky = { ...PHYSICAL, seed, atmosphere: VOID, fog: false, clouds: { shadows: false }, weather: "fair", quality };
  const fov = (360 / Math.PI) * Math.atan((side * pixelMeters) / 2 / ALTITUDE);
  const rig = await Rig.create({ width: 8, height: 8, fov, sky });
  rig.sky.weather.adjust({ cirrus: 0 });
  rig.stand(0, ALTITUDE, 0).look(-89.9);
  rig.sky.sunIntensity = 1e-6;
  rig.card(ALTITUDE - 100, rig.unlit(1));
  // The noises are made whole while the picture is small.
  await rig.settled();
  rig.engine.setSize(side, side);
  const mask = (await rig.draw()).grays().map((gray) => gray < 128);
  return patchesOf(mask, side);
}
