import { Clamp } from "@babylonjs/core/Maths/math.scalar.functions.js";
import { downsample, type Equirect } from "../equirect.ts";

/** A coarser level would spread the horizon further than any sample's share of a lobe does. */
const NARROWEST = 16;

/** A panorama and its mip levels, read trilinearly by direction. */
export class Pyramid {
  private readonly levels: Equirect[];

  constructor(image: Equirect) {
    this.levels = [image];
    for (let last = image; last.width > NARROWEST;)
      this.levels.push((last = downsample(last, Math.ceil(last.width / 2))));
  }

  /** The level whose texels span this angle. */
  levelFor(radians: number): number {
    return Clamp(Math.log2((radians * this.levels[0]!.width) / (2 * Math.PI)), 0, this.levels.length - 1);
  }

  /** Adds the radiance along a unit vector in sky space, times a weight, to the color at `sums[offset]`. */
  accumulate(x: number, y: number, z: number, level: number, weight: number, sums: Float32Array, offset: number): void {
    const u = 0.5 + Math.atan2(x, z) / (2 * Math.PI);
    const v = Math.acos(Clamp(y, -1, 1)) / Math.PI;
    const finer = Math.floor(level);
    addBilinear(this.levels[finer]!, u, v, weight * (finer + 1 - level), sums, offset);
    if (level > finer) addBilinear(this.levels[finer + 1]!, u, v, weight * (level - finer), sums, offset);
  }
}

function addBilinear(image: Equirect, u: number, v: number, weight: number, sums: Float32Array, offset: number): void {
  const { width, height, rgb } = image;
  const x = u * width - 0.5;
  const y = v * height - 0.5;
  for (let corner = 0; corner < 4; corner++) {
    const column = Math.floor(x) + (corner & 1);
    const row = Math.floor(y) + (corner >> 1);
    const tent = weight * (1 - Math.abs(x - column)) * (1 - Math.abs(y - row));
    const texel = 3 * (Clamp(row, 0, height - 1) * width + ((column + width) % width));
    for (let channel = 0; channel < 3; channel++) sums[offset + channel]! += tent * rgb[texel + channel]!;
  }
}
