import type { LookupStore } from "./lookupStore.ts";
import type { Slot } from "./slots.ts";

/** What the environment light is made from. */
const SKY_SLOTS: readonly Slot[] = ["spaceRadiance", "airMedium", "farMedium", "nearMedium", "airAndGround"];

/** Notices a change in what the sky is drawn from, for the plugins that do not announce theirs. */
export class SkyWatch {
  private readonly entries: LookupStore["entries"];
  private readonly seen: Float32Array[];
  private published = 0;

  constructor(store: LookupStore) {
    this.entries = store.entries.filter(({ member }) => SKY_SLOTS.some((slot) => member.fillers.has(slot)));
    this.seen = this.entries.map(({ uniforms }) => uniforms.floats.slice());
  }

  /** Since it was last asked. */
  hasChanged(): boolean {
    let [published, differs] = [0, false];
    for (const [index, { uniforms, images }] of this.entries.entries()) {
      const seen = this.seen[index]!;
      differs ||= uniforms.floats.some((value, i) => value !== seen[i]);
      seen.set(uniforms.floats);
      for (const name in images) published += images[name]!.revision;
    }
    differs ||= published !== this.published;
    this.published = published;
    return differs;
  }
}
