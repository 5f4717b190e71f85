import { SmoothStep } from "@babylonjs/core/Maths/math.scalar.functions.js";

export const ramp = (from: number, to: number, value: number): number => SmoothStep(0, 1, (value - from) / (to - from));

/** A number from 0 to 1 for two whole numbers. */
export function hash(x: number, y: number): number {
  let bits = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y, 0x165667b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d);
  bits = Math.imul(bits ^ (bits >>> 12), 0x297a2d39);
  return ((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32;
}

/** Gradient noise, from about -1 to 1. With a `period`, it repeats. */
export function noise(x: number, y: number, period = Infinity): number {
  const [cellX, cellY] = [Math.floor(x), Math.floor(y)];
  const ease = (t: number): number => t * t * t * (t * (6 * t - 15) + 10);
  const corner = (i: number, j: number): number => {
    const angle = 2 * Math.PI * hash((cellX + i) % period, (cellY + j) % period);
    const [dx, dy] = [x - cellX - i, y - cellY - j];
    return (dx * Math.cos(angle) + dy * Math.sin(angle)) * ease(1 - Math.abs(dx)) * ease(1 - Math.abs(dy));
  };
  return 1.6 * (corner(0, 0) + corner(1, 0) + corner(0, 1) + corner(1, 1));
}
