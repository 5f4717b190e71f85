import { defineStruct, type Texture, type UniformsOf } from "@welkin/plugin";

/** Which texels of an image are traced this frame: one in each square block. */
export const interleaveStruct = defineStruct("Interleave", {
  /** Of the whole image, in texels. */
  size: "vec2f",
  /** Rays across and down, and the texel of the first. */
  rays: "vec2f",
  offset: "vec2f",
  block: "f32",
  /** The width of the textures between a ray's passes. */
  cellsAcross: "f32",
  /** How often this texel has been traced since the last restart, which is its place in the jitter's sequence. */
  jitterIndex: "f32",
  /** A fresh ray's weight against the history, which falls to nothing at `radius` texels from it. */
  weight: "f32",
  radius: "f32",
  hasHistory: "f32",
  /** Steps across the layer. */
  steps: "f32",
  isPanorama: "f32",
  /** Whether the rays only fill in what the camera's turn has brought into view. They then go straight to the image. */
  isEdge: "f32",
});

export type InterleaveUniforms = UniformsOf<typeof interleaveStruct>;

/** Jitter repeats after this many rays, while a float still holds it well. */
export const JITTER_PERIOD = 256;

/** So few rays do not fill a GPU, so an image this small is traced whole where a larger one would start blurred. */
const FEW_TEXELS = 8192;

/**
 * Takes an image's texels in turn, in Bayer order. An image with no history starts as a blur of one ray in each block.
 * That order then halves the gaps between the rays, and each ray spreads only as far as its nearest neighbor.
 */
export class Interleaver {
  /** This frame's texels a side for each ray. */
  block = 1;
  /** Whether a fresh ray still stands for the texels around it. */
  isCoarse = false;
  private index = 0;
  private hasGaps = false;
  private startsWhole = false;

  constructor(
    private readonly uniforms: InterleaveUniforms,
    private readonly image: Texture,
  ) {}

  /** Starts the running means again. What the image holds stays until each texel's turn comes, if it `hasHistory`. */
  restart(hasHistory: boolean, isWhole = false): void {
    this.index = 0;
    this.hasGaps = !hasHistory;
    this.startsWhole = isWhole || this.image.width * this.image.height <= FEW_TEXELS;
  }

  /** Writes the next frame's texels. The weight is that of a running mean, down to `leastWeight`, so that it can follow a change. */
  next(usualBlock: number, leastWeight: number): InterleaveUniforms {
    const { index, hasGaps, image } = this;
    const block = (this.block = index === 0 && this.startsWhole ? 1 : usualBlock);
    let [x, y, rest, radius] = [0, 0, index, block];
    for (let half = block >> 1; half > 0; half >>= 1, rest >>= 2) {
      x += half * ((rest ^ (rest >> 1)) & 1);
      y += half * (rest & 1);
      if (rest > 0) radius = half;
    }
    this.index += (usualBlock / block) ** 2;
    this.isCoarse = hasGaps && radius > 1;
    return this.uniforms
      .set("size", image.width, image.height)
      .set("block", block)
      .set("offset", x, y)
      .set("jitterIndex", rest % JITTER_PERIOD)
      .set("weight", Math.max(leastWeight, 1 / (1 + rest)))
      .set("radius", hasGaps ? radius : 1)
      .set("hasHistory", Number(!hasGaps || index > 0));
  }
}
