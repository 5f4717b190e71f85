import type { Roster } from "@welkin/settings";

/** What a view knows of one of the plugin's volumes or lamps. */
export interface Candidate<Entry> {
  readonly entry: Entry;
  /** From the eye. It is infinite for one that is not to be drawn. */
  meters: number;
}

/** For Shell's sort, after Knuth. */
const GAPS = [364, 121, 40, 13, 4, 1];

/** A candidate for each entry of a roster, kept from frame to frame and put in order of distance. */
export class Ranking<Entry, Known extends Candidate<Entry>> {
  candidates: Known[] = [];
  private entries: readonly Entry[] = [];

  constructor(
    private readonly roster: Roster<Entry>,
    private readonly makeCandidate: (entry: Entry) => Known,
  ) {}

  /** Catches up with the roster. */
  sync(): void {
    if (this.entries !== this.roster.list) this.rebuild();
  }

  /** Nearest first, by Shell's method: `Array.sort` would allocate a copy in every frame. */
  sort(): void {
    const { candidates } = this;
    for (const gap of GAPS) {
      for (let i = gap; i < candidates.length; i++) {
        const moving = candidates[i]!;
        let place = i;
        for (; place >= gap && candidates[place - gap]!.meters > moving.meters; place -= gap)
          candidates[place] = candidates[place - gap]!;
        candidates[place] = moving;
      }
    }
  }

  private rebuild(): void {
    const known = new Map(this.candidates.map((candidate) => [candidate.entry, candidate]));
    this.entries = this.roster.list;
    this.candidates = this.entries.map((entry) => known.get(entry) ?? this.makeCandidate(entry));
  }
}
