// The random slabs and balls that the clouds' scattering is fitted to.

import type { CloudRay } from "./tracers.ts";

/** A row of `tools/fit/samples.json`. */
export type Sample = [
  shape: string,
  opticalDepth: number,
  g: number,
  sunElevation: number,
  viewElevation: number,
  viewAzimuth: number,
  offset: number,
  radiance: number,
];

/** Most have the droplets' usual g. */
const ANISOTROPIES = [0.8, 0.85, 0.85, 0.85, 0.88];
/** This fraction of the rays look within this many degrees of the sun's azimuth, where the light changes fastest. */
const SUNWARD = { fraction: 0.25, degrees: 25 };

export function rayOf([
  shape,
  opticalDepth,
  anisotropy,
  sunElevation,
  viewElevation,
  viewAzimuth,
  offset,
]: Sample): CloudRay {
  return { shape, opticalDepth, albedo: 1, anisotropy, sunElevation, viewElevation, viewAzimuth, offset };
}

/** Slabs and balls in turn, with their radiance yet to be traced. */
export function drawSamples(count: number, seed: number): Sample[] {
  // A linear congruential generator, because `Math.random` takes no seed.
  let state = seed;
  const random = (): number => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  const between = (low: number, high: number, decimals = 1): number =>
    +(low + (high - low) * random()).toFixed(decimals);
  const logBetween = (low: number, high: number): number => +(low * (high / low) ** random()).toPrecision(3);
  return Array.from({ length: count }, (_, i) => {
    const g = ANISOTROPIES[Math.floor(random() * ANISOTROPIES.length)]!;
    const azimuth = between(0, random() < SUNWARD.fraction ? SUNWARD.degrees : 180);
    return i % 2 === 0
      ? ["slab", logBetween(0.7, 105), g, between(6, 85), between(8, 88) * (random() < 0.5 ? -1 : 1), azimuth, 0, NaN]
      : ["ball", logBetween(3, 120), g, between(-20, 70), between(-60, 60), azimuth, between(-0.92, 0.92, 2), NaN];
  });
}
