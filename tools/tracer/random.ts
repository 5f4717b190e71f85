import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";

/** A linear congruential generator, because `Math.random` takes no seed. */
export class Random {
  constructor(private state: number) {}

  between(low: number, high: number): number {
    this.state = (Math.imul(this.state, 1664525) + 1013904223) >>> 0;
    return low + ((high - low) * this.state) / 2 ** 32;
  }

  /** Evenly in the logarithm. */
  logBetween(low: number, high: number): number {
    return low * (high / low) ** this.between(0, 1);
  }

  /** Evenly over the part of the sphere whose y is at least `lowest`. */
  direction(lowest: number): Vector3 {
    const [up, around] = [this.between(lowest, 1), this.between(0, 2 * Math.PI)];
    const level = Math.sqrt(1 - up * up);
    return new Vector3(level * Math.cos(around), up, level * Math.sin(around));
  }
}
