const quantile = (values, fraction) => values.toSorted((a, b) => a - b)[Math.round(fraction * (values.length - 1))];

export const rounded = (value) => Number(value.toPrecision(3));
export const median = (values) => rounded(quantile(values, 0.5));
/** The range that holds the middle half. */
export const spread = (values) => rounded(quantile(values, 0.75) - quantile(values, 0.25));

export async function millisecondsOf(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Runs each piece of work in turn, round after round, so that all see the same machine. Returns each one's results. */
export async function interleaved(works, rounds) {
  const results = Object.fromEntries(Object.keys(works).map((name) => [name, []]));
  for (let round = 0; round < rounds; round++) {
    for (const [name, work] of Object.entries(works)) results[name].push(await work());
  }
  return results;
}
