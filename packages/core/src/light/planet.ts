import type { Color3 } from "@babylonjs/core/Maths/math.color.js";

/** What the CPU needs to know of the planet to color the key light and choose an exposure. */
export interface Planet {
  readonly radiusMeters: number;
  /** From 0 with no air to 1 with the Earth's or more: how much of a twilight it has. */
  readonly airiness: number;
  /** The share of light that reaches an altitude through the air, from `mu` as the cosine from the zenith. */
  transmittanceToRef(altitudeMeters: number, mu: number, result: Color3): Color3;
}

/** Stands in when there is no atmosphere plugin. */
export const BARE_PLANET: Planet = {
  radiusMeters: 6_360_000,
  airiness: 1,
  transmittanceToRef: (_altitudeMeters, _mu, result) => result.setAll(1),
};

/** How far below the horizontal the horizon lies, in degrees. */
export function horizonDip(planet: Planet, altitudeMeters: number): number {
  return Math.acos(planet.radiusMeters / (planet.radiusMeters + Math.max(0, altitudeMeters))) / DEGREE;
}

/** In radians. */
export const DEGREE = Math.PI / 180;
