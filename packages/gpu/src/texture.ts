import type { Gpu, Resource } from "./gpu.ts";

export interface TextureOptions {
  /** "2d" unless given. In compatibility mode no kernel can write a cube, so write an array and copy from that. */
  readonly dimension?: "2d" | "2d-array" | "3d" | "cube";
  /** "rgba16float" unless given. */
  readonly format?: "rgba16float" | "rgba8unorm" | "rg8unorm" | "r8unorm";
  /** The most mip levels. Unless given, a cube has all of them and anything else has one. */
  readonly levels?: number;
}

/**
 * A texture that kernels write and anything samples. It starts as a single texel, which is also how an unused one
 * stands in at no cost, and it keeps its identity when resized.
 */
export class Texture implements Resource {
  /** It is another after each resize. */
  handle!: GPUTexture;
  binding!: GPUTextureView;
  width = 0;
  height = 0;
  private depth = 0;
  private readonly levels = new Map<number | undefined, { binding: GPUTextureView }>();

  /** @internal */
  constructor(
    /** @internal */ protected readonly gpu: Gpu,
    /** @internal */ readonly label: string,
    private readonly options: TextureOptions,
  ) {
    this.release();
  }

  /** Returns whether the size changed, which loses the contents. */
  resize(width: number, height: number, depth = 1): boolean {
    if (width === this.width && height === this.height && depth === this.depth) return false;
    const { dimension = "2d", format = "rgba16float" } = this.options;
    const isCube = dimension === "cube";
    if (this.width > 0) this.dispose();
    this.handle = this.gpu.device.createTexture({
      label: `welkin ${this.label}`,
      size: [width, height, isCube ? 6 : depth],
      dimension: dimension === "3d" ? "3d" : "2d",
      // In compatibility mode, this is the only kind of view through which it can be sampled.
      textureBindingViewDimension: dimension,
      mipLevelCount: Math.min(
        this.options.levels ?? (isCube ? Infinity : 1),
        Math.floor(Math.log2(Math.max(width, height))) + 1,
      ),
      format,
      usage:
        GPUTextureUsage.TEXTURE_BINDING |
        GPUTextureUsage.COPY_SRC |
        GPUTextureUsage.COPY_DST |
        (format.startsWith("rgba") ? GPUTextureUsage.STORAGE_BINDING : 0),
    });
    this.binding = this.handle.createView({ dimension });
    for (const [index, level] of this.levels) level.binding = this.viewOf(index);
    [this.width, this.height, this.depth] = [width, height, depth];
    return true;
  }

  /** Gives the memory back. */
  release(): void {
    this.resize(1, 1);
  }

  /** Records a copy from another texture's first level: of a box from its slice `sourceZ` to `z`, or else of the whole. */
  copyFrom(
    source: Texture,
    size = [this.width, this.height, this.handle.depthOrArrayLayers] as const,
    sourceZ = 0,
    z = 0,
  ): void {
    const from = { texture: source.handle, origin: [0, 0, sourceZ] };
    this.gpu.encoder().copyTextureToTexture(from, { texture: this.handle, origin: [0, 0, z] }, [...size]);
  }

  /** Records a copy of every layer into a mip level of a cube or an array, from a level of the same size in another. */
  copyLevel(source: Texture, sourceLevel: number, level: number): void {
    const size = [Math.max(this.width >> level, 1), Math.max(this.height >> level, 1), this.handle.depthOrArrayLayers];
    const from = { texture: source.handle, mipLevel: sourceLevel };
    this.gpu.encoder().copyTextureToTexture(from, { texture: this.handle, mipLevel: level }, size);
  }

  /** Uploads a box of texels at a corner, the whole texture unless given, ahead of the frame's commands. */
  write(
    texels: ArrayBufferView<ArrayBuffer>,
    size = [this.width, this.height, this.depth] as const,
    z = 0,
    x = 0,
    y = 0,
  ): void {
    const layout = { bytesPerRow: texels.byteLength / (size[1] * size[2]), rowsPerImage: size[1] };
    this.gpu.device.queue.writeTexture({ texture: this.handle, origin: [x, y, z] }, texels, layout, [...size]);
  }

  /** One mip level of a cube or an array, or else all of them, as an array. It follows the texture when that is resized. */
  level(index?: number): Resource {
    if (!this.levels.has(index)) this.levels.set(index, { binding: this.viewOf(index) });
    return this.levels.get(index)!;
  }

  dispose(): void {
    this.gpu.destroy(this.handle);
  }

  /** The last level stands in for one that the texture is now too small to have. */
  private viewOf(index: number | undefined): GPUTextureView {
    const { handle } = this;
    const range =
      index === undefined ? {} : { baseMipLevel: Math.min(index, handle.mipLevelCount - 1), mipLevelCount: 1 };
    return handle.createView({ dimension: "2d-array", ...range });
  }
}
