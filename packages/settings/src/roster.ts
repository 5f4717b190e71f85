/** A plugin's handles of one kind, oldest first. Joining and leaving take the same time however many there are. */
export class Roster<Entry> {
  /** The scene that the entries must belong to, while the plugin serves one. */
  scene: object | undefined;
  private readonly entries = new Map<object, Entry>();
  private listed: readonly Entry[] | undefined;

  get size(): number {
    return this.entries.size;
  }

  /** The same array until an entry joins or leaves, and never changed, so a frame can tell by its identity. */
  get list(): readonly Entry[] {
    return (this.listed ??= [...this.entries.values()]);
  }

  get(key: object): Entry | undefined {
    return this.entries.get(key);
  }

  add(key: object, entry: Entry): void {
    this.entries.set(key, entry);
    this.listed = undefined;
  }

  remove(key: object): void {
    this.entries.delete(key);
    this.listed = undefined;
  }
}
