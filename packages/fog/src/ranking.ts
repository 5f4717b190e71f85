/** What a view knows of one of the plugin's volumes or lamps. */
export interface Candidate<Entry> {
  readonly entry: Entry;
  /** From the eye. It is infinite for one that is not to be drawn. */
  meters: number;
}

/** For Shell's sort, after Knuth. */
const GAPS = [364, 121, 40, 13, 4, 1];

/** A candidate for each entry of a list, kept from frame to frame and put in order of distance. */
export class Ranking<Entry, Known extends Candidate<Entry>> {
  candidates: Known[] = [];
  private newest: Entry | undefined;

  /** Entries may leave `entries` anywhere, but join it only at its end. */
  constructor(
    private readonly entries: readonly Entry[],
    private readonly makeCandidate: (entry: Entry) => Known,
  ) {}

  /** Catches up with the list. */
  sync(): void {
    const { entries } = this;
    if (entries.length !== this.candidates.length || entries.at(-1) !== this.newest) this.rebuild();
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
    this.candidates = this.entries.map((entry) => known.get(entry) ?? this.makeCandidate(entry));
    this.newest = this.entries.at(-1);
  }
}
