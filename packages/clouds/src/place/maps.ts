import type { Arena, Resource, Texture } from "@welkin/plugin";
import { takePainted, type CoverMap } from "@welkin/weather";

/** The weather's maps, each in a corner of its own layer of one texture. */
export class Maps implements Resource {
  private readonly texture: Texture;
  private held: readonly CoverMap[] = [];

  constructor(
    arena: Arena,
    private readonly widestTexture: number,
  ) {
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

  /** That of its copy here, which is half its own where the device has no texture wide enough. */
  sizeOf(map: CoverMap): Record<"width" | "height", number> {
    return map.width > this.widestTexture ? { width: map.width >> 1, height: Math.max(map.height >> 1, 1) } : map;
  }

  /** Makes these the maps that it holds, in this order. Returns whether any texel was uploaded. */
  hold(maps: readonly CoverMap[]): boolean {
    const { texture, held } = this;
    const widest = (side: "width" | "height"): number => Math.max(1, ...maps.map((map) => this.sizeOf(map)[side]));
    const isLost = maps !== held && texture.resize(widest("width"), widest("height"), Math.max(maps.length, 1));
    let hasChanged = false;
    for (let i = 0; i < maps.length; i++) {
      const size = this.sizeOf(maps[i]!);
      let patch = takePainted(maps[i]!, isLost || maps[i] !== held[i]);
      if (patch && size !== maps[i]) patch = { x: 0, y: 0, ...size, bytes: halved(takePainted(maps[i]!, true)!, size) };
      if (patch) texture.write(patch.bytes, [patch.width, patch.height, 1], i, patch.x, patch.y);
      hasChanged ||= patch !== undefined;
    }
    this.held = maps;
    return hasChanged;
  }
}

function halved(
  whole: { width: number; bytes: Uint8Array },
  { width, height }: Record<"width" | "height", number>,
): Uint8Array<ArrayBuffer> {
  return new Uint8Array(width * height).map(
    (_, i) => whole.bytes[2 * (Math.floor(i / width) * whole.width + (i % width))]!,
  );
}
