import { defineStruct, type Texture, type UniformsOf } from "@welkin/plugin";
import { SECTORS } from "../place/culling.ts";

/** Which texels of an image are traced this frame: one in each square block. */
export const interleaveStruct = defineStruct("Interleave", {
  /** Of the whole image, in texels. */
  size: "vec2f",
  /** Rays across and down, and the texel of the first. */
  rays: "vec2f",
  offset: "vec2f",
  /** Where in their texels they lie, from the center. */
  withinTexel: "vec2f",
  block: "f32",
  /** The width of the textures between a ray's passes. */
  cellsAcross: "f32",
  /** How often this texel has been traced since the last restart, which is its place in the jitter's sequence. */
  jitterIndex: "f32",
  /** The fraction of a block's texels that have their turn before this one. */
  rank: "f32",
  /** A fresh ray's weight against the history in its own texel. */
  weight: "f32",
  /** While `isCoarse`, its weight in each texel of a block instead, in rows of `WIDEST_BLOCK`. */
  weights: "array<mat4x4f,4>",
  isCoarse: "f32",
  /** How far the rays are smoothed before they are blended in, from 0 to 1. */
  blur: "f32",
  hasHistory: "f32",
  /** Steps across a deck. */
  steps: "f32",
  /** A fresh ray's least weight against the history of the depth slices. */
  sliceWeight: "f32",
  isPanorama: "f32",
  /** Whether the rays only fill in what the camera's turn has brought into view. They then go straight to the image. */
  isEdge: "f32",
  /** What `regionsBySector` gives for the rays' eye. */
  sectors: `array<vec4f,${SECTORS / 2}>`,
});

export type InterleaveUniforms = UniformsOf<typeof interleaveStruct>;

/** Jitter repeats after this many rays, while a float still holds it well. */
export const JITTER_PERIOD = 256;

/**
 * How an image starts again: as a "blur" that sharpens, traced "whole" in one frame, or with each texel replaced in its
 * turn. Until then a texel holds what it had in a "dissolve", and the nearest rays' color in a "fill". A fill shows its
 * grid meanwhile, but wastes no ray, which suits `settle`.
 */
type Start = "blur" | "whole" | "dissolve" | "fill";

/** So few rays do not fill a GPU, so an image this small is traced whole where a larger one would start blurred. */
const FEW_TEXELS = 8192;

/**
 * Where a texel's first rays go, which are all that `settle` traces: through its center, and the corners of a triangle.
 * Together they have the mean and the variance of the whole texel. Roberts's R2 sequence follows.
 */
const FIRST_RAYS = [0, 15, 135, 255].map((degrees, i) =>
  [Math.cos, Math.sin].map((along) => Math.sign(i) * Math.sqrt(2 / 9) * along((degrees * Math.PI) / 180)),
);
const R2_STEPS = [0.7548777, 0.5698403];
const withinTexel = (index: number, axis: number): number =>
  FIRST_RAYS[index]?.[axis] ?? ((0.5 + index * R2_STEPS[axis]!) % 1) - 0.5;

const WIDEST_BLOCK = 8;
/** In a coarse image, a ray spreads as a Gaussian whose deviation is this fraction of the gap between the rays so far. */
const SPREAD = 0.5;
/** That leaves the image a little soft, so it counts for this fraction of a ray in the running means that follow. */
const COARSE_SAMPLES = 0.4;

/**
 * Takes an image's texels in turn, in Bayer order. An image with no history starts as a blur of one ray in each block.
 * For the rest of that round each ray spreads ever less far, so that the image sharpens evenly and shows no grid.
 */
export class Interleaver {
  /** This frame's texels a side for each ray. */
  block = 1;
  /** Whether a fresh ray still stands for the texels around it. */
  isCoarse = false;
  /** The fraction of the texels that still hold what they had before a dissolve. */
  staleFraction = 0;
  private index = 0;
  private start: Start = "blur";
  /** Whether its running means hold clouds from before an edit. */
  private isOutdated = false;
  /** For each texel of a block: the sum of the weights that it has had, and this frame's part of that. */
  private readonly sums = new Float32Array(WIDEST_BLOCK ** 2);
  private readonly weights = new Float32Array(WIDEST_BLOCK ** 2);

  constructor(
    private readonly uniforms: InterleaveUniforms,
    private readonly image: Texture,
  ) {}

  restart(start: Start): void {
    this.index = 0;
    this.start = this.image.width * this.image.height <= FEW_TEXELS ? "whole" : start;
    this.sums.fill(0);
    this.isOutdated = false;
  }

  /** Has a history that was resampled count for no more than two rays, so that a still sky is soon sharp again. */
  shortenHistory(): void {
    const round = this.block ** 2;
    this.index = Math.min(this.index, 2 * round + (this.index % round));
  }

  /**
   * Dissolves at a jump, and after an edit, which the long means of a still sky would keep as a ghost. That waits for the
   * edit and for any earlier round to end, or a drag would have the same few texels traced again and again.
   */
  follow({ hasJumped, wasEdited }: Record<"hasJumped" | "wasEdited", boolean>): void {
    this.isOutdated ||= wasEdited;
    if (hasJumped || (this.isOutdated && !wasEdited && this.index >= this.block ** 2)) this.restart("dissolve");
  }

  /** Writes the next frame's texels. The weight is that of a running mean, down to `leastWeight`, so that it can follow a change. */
  next(usualBlock: number, leastWeight: number): InterleaveUniforms {
    const { index, start, image } = this;
    const block = (this.block = index === 0 && start === "whole" ? 1 : usualBlock);
    let [x, y, round] = [0, 0, index];
    for (let half = block >> 1; half > 0; half >>= 1, round >>= 2) {
      x += half * ((round ^ (round >> 1)) & 1);
      y += half * (round & 1);
    }
    this.isCoarse = start === "blur" && round === 0;
    this.staleFraction = start === "dissolve" ? Math.max(1 - index / block ** 2, 0) : 0;
    if (this.isCoarse) this.spread(x, y);
    // The first ray that stands for its texel alone goes through its center, as index 0 does.
    const jitterIndex = start === "blur" && round < 2 ? 1 - round : round % JITTER_PERIOD;
    this.index += (usualBlock / block) ** 2;
    return this.uniforms
      .set("size", image.width, image.height)
      .set("block", block)
      .set("offset", x, y)
      .set("jitterIndex", jitterIndex)
      .set("rank", (index / block ** 2) % 1)
      .set("withinTexel", withinTexel(jitterIndex, 0), withinTexel(jitterIndex, 1))
      .set("weight", Math.max(leastWeight, 1 / (round + (start === "blur" && round > 0 ? COARSE_SAMPLES : 1))))
      .set("blur", this.isCoarse && block > 1 ? Math.max(1 - (2 * index) / block ** 2, 0) : 0)
      .set("isCoarse", Number(this.isCoarse))
      .set("hasHistory", Number(index > 0 || start === "dissolve"));
  }

  private spread(x: number, y: number): void {
    const { block, sums, weights } = this;
    const rays = this.index + 1;
    const variance = (SPREAD * block) ** 2 / rays;
    const apart = (a: number, b: number): number => Math.min(Math.abs(a - b), block - Math.abs(a - b));
    for (let i = 0; i < sums.length; i++) {
      const squared = apart(x, i % block) ** 2 + apart(y, Math.floor(i / WIDEST_BLOCK) % block) ** 2;
      // The factor has the sharper rays outweigh those that came before.
      const weight = rays ** 3 * Math.exp((-0.5 * squared) / variance);
      weights[i] = weight / (sums[i]! += weight);
    }
    this.uniforms.setArray("weights", weights);
  }
}
