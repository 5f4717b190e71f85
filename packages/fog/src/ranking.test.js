import { Roster } from "@welkin/settings";
import { Ranking } from "./ranking.ts";

test.each([0, 1, 5, 1000])("%i entries are ranked nearest first as they move, leave and join", (count) => {
  const roster = new Roster();
  const join = (entry) => roster.add(entry, entry);
  for (let id = 0; id < count; id++) join({ id });
  const ranking = new Ranking(roster, (entry) => ({ entry, meters: 0 }));
  for (let round = 1; round < 4; round++) {
    const metersTo = ({ id }) => (id % 7 === round ? Infinity : (id * round * 0.618034) % 1);
    ranking.sync();
    for (const candidate of ranking.candidates) candidate.meters = metersTo(candidate.entry);
    ranking.sort();
    expect(ranking.candidates.map(({ meters }) => meters)).toEqual([
      ...Float64Array.from(roster.list, metersTo).sort(),
    ]);
    roster.remove(roster.list[0]);
    join({ id: count + round });
  }
});
