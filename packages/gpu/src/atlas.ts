import type { Arena } from "./arena.ts";
import type { StructData } from "./struct.ts";
import type { Texture } from "./texture.ts";

/** A place in an atlas. Its pass draws into `source`, and shaders see that once it is published. */
export class AtlasRegion {
  /** Where it lies, in texels. All zero while it is unused, which shaders take as "use the stand-in". */
  readonly rect: [number, number, number, number] = [0, 0, 0, 0];
  private readonly origin: { texture: GPUTexture };
  private readonly size: [number, number] = [0, 0];
  private readonly destination: { texture: GPUTexture; origin: [number, number] };

  constructor(
    private readonly arena: Arena,
    private readonly atlas: Texture,
    readonly source: Texture,
  ) {
    this.origin = { texture: source.handle };
    this.destination = { texture: atlas.handle, origin: [0, 0] };
  }

  get isUsed(): boolean {
    return this.source.width > 1;
  }

  publish(): void {
    const { origin, destination, size, rect } = this;
    origin.texture = this.source.handle;
    size[0] = rect[2];
    size[1] = rect[3];
    destination.texture = this.atlas.handle;
    destination.origin[0] = rect[0];
    destination.origin[1] = rect[1];
    this.arena.gpu.encoder().copyTextureToTexture(origin, destination, size);
  }
}

/**
 * Several images in one texture, because a surface can spare few bindings. A pass may read its own published region
 * while it draws the next, so the atlas doubles as history, and what materials bind stays the same between frames.
 */
export class Atlas<Name extends string> {
  readonly texture: Texture;
  readonly regions = {} as Record<Name, AtlasRegion>;

  /** Each name is also that of the uniform that receives the region's rectangle. */
  constructor(
    private readonly arena: Arena,
    label: string,
    private readonly names: readonly Name[],
  ) {
    this.texture = arena.texture(label);
    for (const name of names) this.regions[name] = new AtlasRegion(arena, this.texture, arena.texture(name));
  }

  /** Makes room for the sources at their present sizes, and writes where they lie. */
  arrange(uniforms: StructData<Name>): void {
    if (this.names.some(this.wasResized)) this.pack();
    for (const name of this.names) uniforms.setArray(name, this.regions[name].rect);
  }

  private readonly wasResized = (name: Name): boolean => {
    const { isUsed, source, rect } = this.regions[name];
    return isUsed ? rect[2] !== source.width || rect[3] !== source.height : rect[2] !== 0;
  };

  /** Fills shelves as wide as the widest region. */
  private pack(): void {
    const all = Object.values<AtlasRegion>(this.regions);
    const used = all.filter((region) => region.isUsed);
    const atlasWidth = Math.max(1, ...used.map(({ source }) => source.width));
    let [x, y, atlasHeight] = [0, 0, 1];
    for (const region of all) region.rect.fill(0);
    for (const { source, rect } of used) {
      if (x + source.width > atlasWidth) [x, y] = [0, atlasHeight];
      rect.splice(0, 4, x, y, source.width, source.height);
      x += source.width;
      atlasHeight = Math.max(atlasHeight, y + source.height);
    }
    this.texture.resize(atlasWidth, atlasHeight);
    for (const region of used) region.publish();
  }
}
