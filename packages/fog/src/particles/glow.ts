import type { Arena, Bindings, Frame, Kernel, Storage, Texture, View } from "@welkin/plugin";
import type { Roster } from "@welkin/settings";
import { Emitter } from "./emitter.ts";
import type { FogParticles } from "./fogParticles.ts";
import { GLOW_GRID } from "./glowStruct.ts";

const { GLOW_COLUMNS, GLOW_ROWS, GLOW_SLICES } = GLOW_GRID;

/** A view's emission grid: particles add their light to its cells, and it spreads that around. */
export class Glow {
  readonly bindings: Bindings;
  private readonly arena: Arena;
  private readonly power: Storage;
  private readonly texture: Texture;
  private readonly spread: Bindings;
  private readonly emitters = new Map<FogParticles, Emitter>();

  constructor(
    private readonly frame: Frame,
    { arena }: View,
    private readonly systems: Roster<FogParticles>,
    private readonly kernels: Record<"glowSplat" | "glowSpread", Kernel>,
  ) {
    this.arena = arena;
    this.power = arena.storage("glow power");
    this.texture = arena.texture("glow", { dimension: "3d" });
    this.bindings = { glow: this.texture };
    this.spread = { power: this.power, glowOut: this.texture };
  }

  get exists(): boolean {
    return this.systems.size > 0;
  }

  encode(view: View): void {
    const { emitters, power, kernels } = this;
    if (!this.exists) return this.release();
    emitters.forEach(this.dropIfGone);
    this.texture.resize(GLOW_COLUMNS, GLOW_ROWS, GLOW_SLICES);
    power.reserve(4 * GLOW_SLICES * (1 + 3 * GLOW_COLUMNS * GLOW_ROWS));
    power.clear();
    const { list } = this.systems;
    for (let i = 0; i < list.length; i++) {
      const entry = list[i]!;
      let emitter = emitters.get(entry);
      if (!emitter) emitters.set(entry, (emitter = new Emitter(this.frame, this.arena.branch(), entry, power)));
      const count = emitter.update(view);
      if (count > 0) kernels.glowSplat.run(emitter.bindings, count);
    }
    kernels.glowSpread.run(this.spread, GLOW_COLUMNS, GLOW_ROWS, GLOW_SLICES);
  }

  /** Gives back the memory of the grid, and that of the systems that are gone. */
  release(): void {
    this.emitters.forEach(this.dropIfGone);
    this.texture.release();
  }

  private readonly dropIfGone = (emitter: Emitter, entry: FogParticles): void => {
    if (this.systems.get(entry.system) === entry) return;
    this.arena.free(emitter.arena);
    this.emitters.delete(entry);
  };
}
