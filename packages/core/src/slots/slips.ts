import { Logger } from "@babylonjs/core/Misc/logger.js";
import type { LookupStore } from "./lookupStore.ts";

/** An image may go this long between its first size and its first `publish`. */
const PATIENCE_FRAMES = 60;

/** Names, once each, the slips of a plugin that would otherwise show only as a black picture. */
export class Slips {
  private readonly said = new Set<string>();
  private readonly waited = new WeakMap<object, number>();

  /** Call once a frame for each store, when its tasks have prepared. */
  look({ entries }: LookupStore): void {
    for (const { member, uniforms, images } of entries) {
      // `findIndex` boxes every float that it passes, so it runs only where there is something to find.
      if (uniforms.floats.includes(NaN)) {
        const index = uniforms.floats.findIndex(Number.isNaN);
        const fields = Object.entries(member.struct.offsets).filter(([, offset]) => offset <= index);
        this.say(`\`welkin.${member.name}.${fields.at(-1)![0]}\` was set to NaN or undefined.`);
      }
      for (const name in images) {
        const image = images[name]!;
        if (!image.isUsed || image.revision > 0) continue;
        this.waited.set(image, (this.waited.get(image) ?? 0) + 1);
        if (this.waited.get(image) === PATIENCE_FRAMES)
          this.say(`The "${member.name}" plugin's image "${name}" is black to shaders until it calls \`publish()\`.`);
      }
    }
  }

  private say(message: string): void {
    if (!this.said.has(message)) Logger.Warn(`Welkin: ${message}`);
    this.said.add(message);
  }
}
