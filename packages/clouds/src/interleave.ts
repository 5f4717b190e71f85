import { defineStruct, type UniformsOf } from "@welkin/plugin";

/** Which texels of an image a pass marches this frame: one in each square block. */
export const interleaveStruct = defineStruct("Interleave", {
  /** Of the whole image, in texels. */
  size: "vec2f",
  /** Rays across and down, and the texel of the first. */
  rays: "vec2f",
  offset: "vec2f",
  block: "f32",
  /** How often this texel has been marched since the last reset, which is its place in the jitter's sequence. */
  jitterIndex: "f32",
  /** A fresh ray's weight against the history. */
  weight: "f32",
  /** Steps across the layer. */
  steps: "f32",
  /** Whether the rays go straight to the image. */
  isDirect: "f32",
  /** Whether they only fill in what the camera's turn has brought into view. */
  isEdge: "f32",
});

export type InterleaveUniforms = UniformsOf<typeof interleaveStruct>;

/** Jitter repeats after this many rays, while a float still holds it well. */
export const JITTER_PERIOD = 256;

/** Writes which texel of each block a frame marches, in Bayer order, and that texel's jitter index. */
export function selectTexels(uniforms: InterleaveUniforms, block: number, frameIndex: number): InterleaveUniforms {
  let x = 0;
  let y = 0;
  let rest = frameIndex;
  for (let half = block >> 1; half > 0; half >>= 1, rest >>= 2) {
    x += half * ((rest ^ (rest >> 1)) & 1);
    y += half * (rest & 1);
  }
  return uniforms
    .set("block", block)
    .set("offset", x, y)
    .set("jitterIndex", (1 + rest) % JITTER_PERIOD);
}

/** A running mean while a texel has had few rays, and then a fixed weight, so that it can still follow a change. */
export function accumulationWeight(block: number, frameIndex: number, least: number): number {
  return Math.max(least, 1 / (2 + Math.floor(frameIndex / (block * block))));
}
