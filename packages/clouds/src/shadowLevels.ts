/** A range of altitudes. */
export interface Level {
  readonly lowest: number;
  readonly highest: number;
}

/** One for each channel of the shadow map. */
const LEVELS = 4;

/**
 * Four ranges that take in some others, from the bottom up, and leave out as much of the clear air between them as they
 * can. Those that overlap become one. Channels that are left part them again at their tops, where a deck asks for the
 * shade of the others, and then halve the thickest.
 */
export function shadowLevelsOf(ranges: readonly Level[]): Level[] {
  const levels: Level[] = [];
  for (const { lowest, highest } of ranges.toSorted((one, other) => one.lowest - other.lowest)) {
    const last = levels.at(-1);
    if (last && lowest <= last.highest) levels.splice(-1, 1, joined(last, { lowest, highest }));
    else levels.push({ lowest, highest });
  }
  for (let count = levels.length; count > LEVELS; count--) {
    const gaps = levels.slice(1).map(({ lowest }, i) => lowest - levels[i]!.highest);
    const i = gaps.indexOf(Math.min(...gaps));
    levels.splice(i, 2, joined(levels[i]!, levels[i + 1]!));
  }
  for (let count = levels.length; count < LEVELS; count++) {
    const sizes = levels.map(({ lowest, highest }) => highest - lowest);
    const thickest = levels[sizes.indexOf(Math.max(...sizes))]!;
    const cuts = [...ranges.map(({ highest }) => highest), (thickest.lowest + thickest.highest) / 2];
    const middle = cuts.find((cut) => levels.some((level) => holds(level, cut)))!;
    const i = levels.findIndex((level) => holds(level, middle));
    const { lowest, highest } = levels[i]!;
    levels.splice(i, 1, { lowest, highest: middle }, { lowest: middle, highest });
  }
  return levels;
}

const joined = (lower: Level, upper: Level): Level => ({
  lowest: lower.lowest,
  highest: Math.max(lower.highest, upper.highest),
});

const holds = ({ lowest, highest }: Level, altitude: number): boolean => lowest < altitude && altitude < highest;
