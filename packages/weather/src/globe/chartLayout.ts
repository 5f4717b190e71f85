import { STORM_SEAM, type Charts } from "../field/field.generated.ts";
import { floor, max, min } from "../math.ts";

/** A cap reaches at least this many turns from its pole: to latitude 80°. */
const LEAST_CAP_TURNS = 10 / 360;
/** The ring beside it has at least this many repeats, and the cap is this many rings wide. Each stretches by up to 10%. */
const FEWEST_REPEATS = 5;
const RINGS_IN_CAP = 5;
/** A seam's half-width in repeats, which is wider than a cumulus, and the most that it can be in rings where two caps meet. */
const SEAM_REPEATS = 0.025;
const WIDEST_SEAM = 0.4;

/** How `charts.wgsl` cuts up a globe for one noise. A planet too small for rings has two caps that meet at the equator. */
export class ChartLayout implements Charts {
  /** A ring's width in turns of latitude, and how many a hemisphere has. */
  ring = NaN;
  rings = NaN;
  /** Of the noise, around the equator. */
  repeats = NaN;
  /** A seam's half-width, in rings. */
  seam = NaN;

  fit(radiusMeters: number, periodMeters: number): this {
    this.repeats = (2 * Math.PI * radiusMeters) / periodMeters;
    const capTurns = max(LEAST_CAP_TURNS, Math.asin(min(FEWEST_REPEATS / this.repeats, 1)) / (2 * Math.PI));
    this.ring = capTurns / RINGS_IN_CAP;
    this.rings = floor((0.25 - capTurns) / this.ring + 1e-6);
    // A ring's two seams must not overlap.
    this.seam = min(SEAM_REPEATS / (this.repeats * this.ring), this.rings > 0 ? 0.5 / STORM_SEAM : WIDEST_SEAM);
    return this;
  }
}
