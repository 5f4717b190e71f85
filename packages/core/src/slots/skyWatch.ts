import type { Revision } from "../frame/scheduler.ts";
import type { LookupStore } from "./lookupStore.ts";
import type { Slot } from "./slots.ts";

/** What the environment light is made from. */
const SKY_SLOTS: readonly Slot[] = [
  "spaceRadiance",
  "airMedium",
  "farMedium",
  "nearMedium",
  "frontMedium",
  "airAndGround",
];

/** A change that no plugin announces is found within this many frames. */
const WATCH_FRAMES = 32;

/** Notices a change in what the sky is drawn from, for the plugins that do not announce theirs. */
export class SkyWatch {
  private readonly entries: LookupStore["entries"];
  private readonly seen: Float32Array[];
  private published = 0;
  private announced = 0;
  private quietFrames = 0;

  constructor(
    store: LookupStore,
    private readonly sky: Revision,
  ) {
    this.entries = store.entries.filter(({ member }) => SKY_SLOTS.some((slot) => member.fillers.has(slot)));
    this.seen = this.entries.map(({ uniforms }) => uniforms.floats.slice());
  }

  /** Call at the start of each frame. */
  look(): void {
    const { sky } = this;
    const isAnnounced = sky.changes !== this.announced;
    if (!isAnnounced && ++this.quietFrames < WATCH_FRAMES) return;
    if (this.hasChanged() && !isAnnounced) sky.changes++;
    this.announced = sky.changes;
    this.quietFrames = 0;
  }

  /** Since it was last asked. */
  private hasChanged(): boolean {
    let [published, differs] = [0, false];
    for (const [index, { uniforms, images }] of this.entries.entries()) {
      const seen = this.seen[index]!;
      for (let i = 0; i < seen.length && !differs; i++) differs = uniforms.floats[i] !== seen[i];
      seen.set(uniforms.floats);
      for (const name in images) published += images[name]!.revision;
    }
    differs ||= published !== this.published;
    this.published = published;
    return differs;
  }
}
