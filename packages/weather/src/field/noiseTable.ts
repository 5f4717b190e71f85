import { abs, floor, Point } from "../math.ts";

/** Writes the four channels at a point from 0 to 1. */
export type Painter = (point: Point, channels: Float64Array) => void;

const center = new Point();
const painted = new Float64Array(4);

/** A repeating texture, filtered as the GPU filters it. A texel is painted when it is first read. */
export class NoiseTable {
  /** The channels that `sample` found. */
  r = NaN;
  g = NaN;
  b = NaN;
  a = NaN;
  private readonly texels: Float32Array | Uint8ClampedArray;
  private readonly isPainted: Uint8Array;

  /** A flat table holds floats, and a volume holds bytes. `side` is a power of two. */
  constructor(
    private readonly side: number,
    private readonly isVolume: boolean,
    private readonly paint: Painter,
  ) {
    this.isPainted = new Uint8Array(side ** (isVolume ? 3 : 2));
    this.texels = new (isVolume ? Uint8ClampedArray : Float32Array)(4 * this.isPainted.length);
  }

  /** Reads at a point in meters, of which a flat table takes x and z. */
  sample(point: Point, periodMeters: number): this {
    const { side, isVolume, texels } = this;
    const x = (point.x * side) / periodMeters - 0.5;
    const y = ((isVolume ? point.y : point.z) * side) / periodMeters - 0.5;
    const z = isVolume ? (point.z * side) / periodMeters - 0.5 : 0;
    const unit = isVolume ? 1 / 255 : 1;
    this.r = this.g = this.b = this.a = 0;
    for (let i = 0; i < (isVolume ? 8 : 4); i++) {
      const column = floor(x) + (i & 1);
      const row = floor(y) + ((i >> 1) & 1);
      const slice = floor(z) + (i >> 2);
      const weight = unit * (1 - abs(x - column)) * (1 - abs(y - row)) * (1 - abs(z - slice));
      const texel = (column & (side - 1)) + side * ((row & (side - 1)) + side * (slice & (side - 1)));
      if (this.isPainted[texel] === 0) this.fill(texel);
      this.r += weight * texels[4 * texel]!;
      this.g += weight * texels[4 * texel + 1]!;
      this.b += weight * texels[4 * texel + 2]!;
      this.a += weight * texels[4 * texel + 3]!;
    }
    return this;
  }

  private fill(texel: number): void {
    const { side } = this;
    center.x = ((texel % side) + 0.5) / side;
    center.y = ((floor(texel / side) % side) + 0.5) / side;
    center.z = (floor(texel / side / side) + 0.5) / side;
    this.paint(center, painted);
    for (let channel = 0; channel < 4; channel++)
      this.texels[4 * texel + channel] = painted[channel]! * (this.isVolume ? 255 : 1);
    this.isPainted[texel] = 1;
  }
}
