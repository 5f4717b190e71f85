// The qualities among which "auto" moves.
import { Clamp } from "@babylonjs/core/Maths/math.scalar.functions.js";
import { resolveQuality, type Presets, type Quality } from "@welkin/settings";

export const RUNGS_PER_PRESET = 3;
/** What `low` leaves out, the rung over it has this fraction of `medium`'s. */
const KEPT_FRACTION = 2 / 3;
/** Each rung is taken to cost at least and at most this many times the one under it. */
const [LEAST_GROWTH, MOST_GROWTH] = [1.5, 3];

/** The tables keep the sizes of `base`, as one that was resized would start again from its draft. */
function between(from: Quality, to: Quality, fraction: number, base: Quality): Quality {
  const blend = (read: (quality: Quality) => number): number => {
    const start = read(from) || KEPT_FRACTION * read(to);
    return start && start * ((read(to) || start) / start) ** fraction;
  };
  const count = (read: (quality: Quality) => number): number => Math.round(blend(read));
  const { shadowSize, panoramaWidth } = base.clouds;
  const clouds = Object.freeze({
    ...from.clouds,
    shadowSize,
    panoramaWidth,
    resolutionScale: blend((each) => each.clouds.resolutionScale),
    steps: count((each) => each.clouds.steps),
    lightTaps: count((each) => each.clouds.lightTaps),
    shaftSamples: count((each) => each.clouds.shaftSamples),
  });
  const fog = Object.freeze({ rows: count((each) => each.fog.rows), slices: count((each) => each.fog.slices) });
  return Object.freeze({ ...base, clouds, fog });
}

const samplesOf = ({ clouds }: Quality): number => clouds.steps * (clouds.resolutionScale / clouds.blockSize) ** 2;

export class Ladder {
  /** From the cheapest. The first is `low` itself, and only the step to that shows. */
  readonly rungs: readonly Quality[];
  /** The rung of `high`. */
  readonly start: number;

  constructor(own: Presets["quality"] = {}) {
    const preset = (name: string): Quality => resolveQuality(name, own);
    const [low, medium, high, ultra] = [preset("low"), preset("medium"), preset("high"), preset("ultra")];
    const from = (first: Quality, to: Quality, count = RUNGS_PER_PRESET): Quality[] =>
      Array.from({ length: count }, (_, i) => (first === high && i === 0 ? high : between(first, to, i / count, high)));
    const under = [low, ...from(low, medium, 2), ...from(medium, high)];
    this.rungs = [...under, ...from(high, ultra), ...from(ultra, ultra, 1)];
    this.start = under.length;
  }

  /** About how many times as long the passes of the next rung take, as its rays or its froxels grow. */
  growthFrom(rung: number): number {
    const [own, next] = [this.rungs[rung]!, this.rungs[rung + 1]];
    if (!next) return Infinity;
    const growth = Math.max(samplesOf(next) / samplesOf(own) || 0, (next.fog.rows / own.fog.rows) ** 3);
    return Clamp(growth, LEAST_GROWTH, MOST_GROWTH);
  }
}
