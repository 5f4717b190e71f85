import type { Arena } from "./arena.ts";
import type { Gpu } from "./gpu.ts";
import { Texture } from "./texture.ts";

/** An `rgba16float` texture that a pass draws into. Other shaders see a copy of it in an atlas, once it is published. */
export class AtlasImage extends Texture {
  /** @internal Counts the times that it was published. */
  revision = 0;
  /** @internal Where it lies in the atlas, in texels. All zero while it is unused. */
  readonly rectangle: [number, number, number, number] = [0, 0, 0, 0];
  private readonly source = { texture: this.handle, origin: [0, 0] };
  private readonly destination = { texture: this.handle, origin: [0, 0] };
  private readonly size = [0, 0];

  /** @internal */
  constructor(
    gpu: Gpu,
    label: string,
    private readonly atlas: Texture,
  ) {
    super(gpu, label, {});
  }

  /** Whether it is wider than the single texel that a released texture has. */
  get isUsed(): boolean {
    return this.width > 1;
  }

  /** @internal Whether its place in the atlas has its size. */
  get fits(): boolean {
    const { rectangle } = this;
    return this.isUsed ? rectangle[2] === this.width && rectangle[3] === this.height : rectangle[2] === 0;
  }

  /** Records the copy. An image that has just been resized is copied when the atlas has made room for it. */
  publish(): void {
    if (!this.isUsed)
      throw new Error(`Resize the "${this.label}" image to a width of 2 or more before you publish it.`);
    this.revision++;
    if (this.fits) this.copy();
  }

  /** @internal From its own texels, or from a place in another texture. */
  copy(from: Texture = this, x = 0, y = 0): void {
    const { source, destination, size, rectangle } = this;
    source.texture = from.handle;
    source.origin[0] = x;
    source.origin[1] = y;
    destination.texture = this.atlas.handle;
    destination.origin[0] = rectangle[0];
    destination.origin[1] = rectangle[1];
    size[0] = this.width;
    size[1] = this.height;
    this.gpu.encoder().copyTextureToTexture(source, destination, size);
  }
}

/**
 * Several images in one texture, because a surface can spare few bindings. A pass may read what it last published
 * while it draws the next, so the atlas doubles as history, and what materials bind stays the same between frames.
 */
export class Atlas {
  readonly texture: Texture;
  readonly images: AtlasImage[] = [];

  constructor(
    private readonly arena: Arena,
    label: string,
  ) {
    this.texture = arena.texture(label);
  }

  add(label: string): AtlasImage {
    const image = this.arena.own(new AtlasImage(this.arena.gpu, label, this.texture));
    this.images.push(image);
    return image;
  }

  /** Makes room for the images at their present sizes, on shelves as wide as the widest, the tallest first. */
  arrange(): void {
    if (this.images.every(fits)) return;
    const used = this.images.filter((image) => image.isUsed).sort((a, b) => b.height - a.height);
    // An image may be halfway through its next result, so what it last published moves over from the old atlas.
    const places = used.map((image) => image.fits && ([image.rectangle[0], image.rectangle[1]] as const));
    const old = this.arena.texture("old atlas");
    old.resize(this.texture.width, this.texture.height);
    old.copyFrom(this.texture);

    const atlasWidth = Math.max(1, ...used.map(({ width }) => width));
    let [x, y, atlasHeight] = [0, 0, 1];
    for (const { rectangle } of this.images) rectangle.fill(0);
    for (const { width, height, rectangle } of used) {
      if (x + width > atlasWidth) [x, y] = [0, atlasHeight];
      rectangle.splice(0, 4, x, y, width, height);
      x += width;
      atlasHeight = Math.max(atlasHeight, y + height);
    }
    this.texture.resize(atlasWidth, atlasHeight);
    used.forEach((image, index) => (places[index] ? image.copy(old, ...places[index]) : image.copy()));
    this.arena.free(old);
  }
}

const fits = (image: AtlasImage): boolean => image.fits;
