import type { BaseTexture } from "@babylonjs/core/Materials/Textures/baseTexture.js";
import type { Arena, Kernel, Texture } from "@welkin/plugin";
import { LampTextures } from "./lampTextures.ts";

/** Over a half turn. Several fall on each of Babylon's, which span a degree or more. */
const WIDTH = 1024;

/** The spot lights' IES profiles, as the rows of one texture. */
export class IesProfiles {
  readonly texture: Texture;
  private readonly sources: LampTextures;

  constructor(
    arena: Arena,
    private readonly kernel: Kernel,
  ) {
    this.texture = arena.texture("IES profiles");
    this.sources = new LampTextures(arena, { profilesOut: this.texture });
  }

  begin(): void {
    this.sources.begin();
  }

  /** Returns the row that the profile will have, or -1. */
  add(profile: BaseTexture | null): number {
    const row = this.sources.add(profile);
    if (row >= 0) this.texture.resize(WIDTH, this.sources.capacity);
    return row;
  }

  gather(): void {
    for (let row = 0; row < this.sources.count; row++) this.kernel.run(this.sources.bindingsOf(row), 1);
  }
}
