import type { Arena, Resource, Texture } from "@welkin/plugin";
import { takePainted, type CoverMap } from "@welkin/weather";

/** The weather's maps, each in a corner of its own layer of one texture. */
export class Maps implements Resource {
  private readonly texture: Texture;
  private held: readonly CoverMap[] = [];

  constructor(arena: Arena) {
    this.texture = arena.texture("cover maps", { dimension: "2d-array", format: "r8unorm" });
  }

  get binding(): GPUBindingResource {
    return this.texture.binding;
  }

  get width(): number {
    return this.texture.width;
  }

  get height(): number {
    return this.texture.height;
  }

  /** Its layer. */
  indexOf(map: CoverMap): number {
    return this.held.indexOf(map);
  }

  /** Makes these the maps that it holds, in this order. Returns whether any texel was uploaded. */
  hold(maps: readonly CoverMap[]): boolean {
    const { texture, held } = this;
    const widest = (side: "width" | "height"): number => Math.max(1, ...maps.map((map) => map[side]));
    const isLost = maps !== held && texture.resize(widest("width"), widest("height"), Math.max(maps.length, 1));
    let hasChanged = false;
    for (let i = 0; i < maps.length; i++) {
      const patch = takePainted(maps[i]!, isLost || maps[i] !== held[i]);
      if (patch) texture.write(patch.bytes, [patch.width, patch.height, 1], i, patch.x, patch.y);
      hasChanged ||= patch !== undefined;
    }
    this.held = maps;
    return hasChanged;
  }
}
