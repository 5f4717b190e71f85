import { defineStruct, type UniformsOf } from "@welkin/plugin";

/** Which texels of an image a pass marches this frame: one in each square block. */
export const interleaveStruct = defineStruct("Interleave", {
  /** Of the whole image, in texels. */
  size: "vec2f",
  /** Rays across and down, and the texel of the first. */
  rays: "vec2f",
  offset: "vec2f",
  block: "f32",
  /** How often this texel has been marched since the last cut. Jitter advances with it. */
  visit: "f32",
  /** The new ray's share in what is kept. */
  weight: "f32",
  /** Steps across the layer. */
  steps: "f32",
  /** Whether the rays go straight to the image. */
  isDirect: "f32",
  /** Whether they only fill in what a turn has brought into view. */
  isEdge: "f32",
});

export type InterleaveUniforms = UniformsOf<typeof interleaveStruct>;

/** Jitter repeats after this many visits, while it is still exact in a float. */
const VISITS = 256;

/** Writes the texel and the visit that fall to a frame, in Bayer order. */
export function takeTurn(uniforms: InterleaveUniforms, block: number, turn: number): InterleaveUniforms {
  let x = 0;
  let y = 0;
  let rest = turn;
  for (let half = block >> 1; half > 0; half >>= 1, rest >>= 2) {
    x += half * ((rest ^ (rest >> 1)) & 1);
    y += half * (rest & 1);
  }
  return uniforms
    .set("block", block)
    .set("offset", x, y)
    .set("visit", (1 + rest) % VISITS);
}

/** A running mean while visits are few, and then a fixed share, so that the image can still follow a change. */
export function weightOfTurn(block: number, turn: number, least: number): number {
  return Math.max(least, 1 / (2 + Math.floor(turn / (block * block))));
}
