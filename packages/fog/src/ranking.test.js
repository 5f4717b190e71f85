import { Ranking } from "./ranking.ts";

test.each([0, 1, 5, 1000])("%i entries are ranked nearest first as they move, leave and join", (count) => {
  const entries = Array.from({ length: count }, (_, i) => ({ id: i }));
  const ranking = new Ranking(entries, (entry) => ({ entry, meters: 0 }));
  for (let round = 1; round < 4; round++) {
    const metersTo = ({ id }) => (id % 7 === round ? Infinity : (id * round * 0.618034) % 1);
    ranking.sync();
    for (const candidate of ranking.candidates) candidate.meters = metersTo(candidate.entry);
    ranking.sort();
    expect(ranking.candidates.map(({ meters }) => meters)).toEqual([...Float64Array.from(entries, metersTo).sort()]);
    entries.shift();
    entries.push({ id: count + round });
  }
});
