import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import type { Panorama } from "./panorama.ts";

export type Equirect = Omit<Panorama, "sun">;

/** The direction in sky space through a place in a panorama, which is counted in texels from its top left corner. */
export function directionAt(x: number, y: number, width: number): Vector3 {
  const azimuth = (2 * Math.PI * x) / width - Math.PI;
  const zenith = (2 * Math.PI * y) / width;
  return new Vector3(Math.sin(zenith) * Math.sin(azimuth), Math.cos(zenith), Math.sin(zenith) * Math.cos(azimuth));
}

/** Where one of a source's rows or columns goes: it overlaps at most two of the target's, `first` and the next. */
interface Footprint {
  readonly first: number;
  /** The fraction of each of the two that it covers. */
  readonly weights: readonly [number, number];
}

/** `measure` gives the solid angle up to a place along the axis, which runs from 0 to 1. */
function footprints(source: number, target: number, measure: (place: number) => number): Footprint[] {
  return Array.from({ length: source }, (_, index) => {
    const first = Math.floor((index * target) / source);
    const edge = (offset: number): number => measure((first + offset) / target);
    const [start, end] = [measure(index / source), measure((index + 1) / source)];
    const spill = end > edge(1) ? (end - edge(1)) / (edge(2) - edge(1)) : 0;
    return { first, weights: [(Math.min(end, edge(1)) - start) / (edge(1) - edge(0)), spill] };
  });
}

/** Gathers the texels of a panorama into one that is no larger, with a box filter that keeps their energy. */
export class Downsampler {
  readonly image: Equirect;
  private readonly columns: readonly Footprint[];
  private readonly rows: readonly Footprint[];

  constructor(source: Omit<Equirect, "rgb">, width: number) {
    const height = Math.ceil((source.height * width) / source.width);
    this.image = { width, height, rgb: new Float32Array(3 * width * height) };
    this.columns = footprints(source.width, width, (place) => place);
    this.rows = footprints(source.height, height, (place) => -Math.cos(Math.PI * place));
  }

  /** Adds a fraction of the source's texel (x, y), whose color starts at `colors[offset]`. */
  add(x: number, y: number, fraction: number, colors: Float32Array, offset: number): void {
    const { width, rgb } = this.image;
    const column = this.columns[x]!;
    const row = this.rows[y]!;
    for (let corner = 0; corner < 4; corner++) {
      const weight = fraction * column.weights[corner & 1]! * row.weights[corner >> 1]!;
      if (weight === 0) continue;
      const texel = 3 * ((row.first + (corner >> 1)) * width + column.first + (corner & 1));
      for (let channel = 0; channel < 3; channel++) rgb[texel + channel]! += weight * colors[offset + channel]!;
    }
  }
}

export function downsample(source: Equirect, width: number): Equirect {
  const downsampler = new Downsampler(source, width);
  for (let y = 0; y < source.height; y++)
    for (let x = 0; x < source.width; x++) downsampler.add(x, y, 1, source.rgb, 3 * (y * source.width + x));
  return downsampler.image;
}
