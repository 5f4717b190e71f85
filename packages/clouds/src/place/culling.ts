// Which regions a ray need ask, as a mask with a bit for each. A result holds until the next call.

import { defineConstants } from "@welkin/plugin";
import type { Vector, Zones } from "@welkin/weather";

/** Of the compass. A ray asks only the regions that reach into its own. */
export const SECTOR_SIZES = defineConstants({ SECTORS: 64 });
export const { SECTORS } = SECTOR_SIZES;
/** A float holds this many bits of a mask, so each takes two. */
const HALF_BITS = 16;

const masks = new Uint32Array(SECTORS);
const halves = new Float32Array(2 * SECTORS);
const pair = new Float32Array(2);

/**
 * For each sector around an eye, a bit for each region that comes within a margin of it, as the low and the high half.
 */
export function regionsBySector({ list, fronts }: Zones, eye: Vector, margin: number): Float32Array {
  masks.fill(0);
  for (let i = fronts; i < list.length; i++) {
    const { center, radius, edge } = list[i]!;
    const sine = (radius + edge + margin) / Math.sqrt((center.x - eye.x) ** 2 + (center.y - eye.z) ** 2);
    const middle = Math.atan2(center.x - eye.x, center.y - eye.z) / (2 * Math.PI) + 1.5;
    const half = sine < 1 ? Math.asin(sine) / (2 * Math.PI) : 0.5;
    for (let sector = Math.floor(SECTORS * (middle - half)); sector <= SECTORS * (middle + half); sector++)
      masks[sector % SECTORS]! |= 1 << (i - fronts);
  }
  for (let i = 0; i < halves.length; i++) halves[i] = (masks[i >> 1]! >>> (HALF_BITS * (i & 1))) & 0xffff;
  return halves;
}

/** The two halves of the mask of those that reach into a rectangle, whose center is x east and y north. */
export function regionsIn(
  { list, fronts }: Zones,
  area: Record<"x" | "y" | "halfWidth" | "halfHeight", number>,
): Float32Array {
  let mask = 0;
  for (let i = fronts; i < list.length; i++) {
    const { center, radius, edge } = list[i]!;
    const meters = Math.max(
      Math.abs(center.x - area.x) - area.halfWidth,
      Math.abs(center.y - area.y) - area.halfHeight,
    );
    if (meters < radius + edge) mask |= 1 << (i - fronts);
  }
  pair[0] = mask & 0xffff;
  pair[1] = mask >>> HALF_BITS;
  return pair;
}
