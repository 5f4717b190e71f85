import type { Gpu, Resource } from "./gpu.ts";

export interface TextureOptions {
  /** "2d" unless given. */
  readonly dimension?: "2d" | "3d" | "cube";
  /** "rgba16float" unless given. */
  readonly format?: "rgba16float" | "rgba8unorm" | "rg8unorm";
  /** Unless given, a cube has all its mip levels and anything else has one. */
  readonly levels?: number;
}

/**
 * A texture that kernels write and anything samples. It starts as a single texel, which is also how an unused one
 * stands in at no cost, and it keeps its identity when resized.
 */
export class Texture implements Resource {
  handle!: GPUTexture;
  binding!: GPUTextureView;
  width = 0;
  height = 0;
  private depth = 0;
  private readonly levels = new Map<number | undefined, Resource>();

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
      dimension: isCube ? "2d" : dimension,
      mipLevelCount: this.options.levels ?? (isCube ? Math.log2(width) + 1 : 1),
      format,
      usage:
        GPUTextureUsage.TEXTURE_BINDING |
        GPUTextureUsage.COPY_SRC |
        GPUTextureUsage.COPY_DST |
        (format === "rg8unorm" ? 0 : GPUTextureUsage.STORAGE_BINDING),
    });
    this.binding = this.handle.createView({ dimension });
    this.levels.clear();
    [this.width, this.height, this.depth] = [width, height, depth];
    return true;
  }

  /** Gives the memory back. */
  release(): void {
    this.resize(1, 1);
  }

  /** Records a copy of the first level of a texture of the same size. */
  copyFrom(source: Texture): void {
    const size = [this.width, this.height, this.handle.depthOrArrayLayers];
    this.gpu.encoder().copyTextureToTexture({ texture: source.handle }, { texture: this.handle }, size);
  }

  /** Uploads a box of texels, the whole texture unless given, ahead of the frame's commands. */
  write(texels: ArrayBufferView<ArrayBuffer>, size = [this.width, this.height, this.depth] as const, z = 0): void {
    const layout = { bytesPerRow: texels.byteLength / (size[1] * size[2]), rowsPerImage: size[1] };
    this.gpu.device.queue.writeTexture({ texture: this.handle, origin: [0, 0, z] }, texels, layout, [...size]);
  }

  /** One mip level of a cube, or else all of them, as an array of six faces. */
  level(index?: number): Resource {
    if (!this.levels.has(index)) {
      const range = index === undefined ? {} : { baseMipLevel: index, mipLevelCount: 1 };
      this.levels.set(index, { binding: this.handle.createView({ dimension: "2d-array", ...range }) });
    }
    return this.levels.get(index)!;
  }

  dispose(): void {
    this.gpu.destroy(this.handle);
  }
}
