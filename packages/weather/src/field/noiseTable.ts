import { abs, floor, Point } from "../math.ts";
import { Vec4, type Texture, type Vec3 } from "./field.generated.ts";

/** Writes the four channels at a point from 0 to 1. */
type Painter = (point: Vec3, seed: number, result: Vec4) => void;

const center = new Point();
const painted = new Vec4();

/** A repeating texture, filtered as the GPU filters it. A texel is painted when it is first read. */
export class NoiseTable implements Texture {
  private texels: Float32Array | Uint8ClampedArray | undefined;
  private isPainted = new Uint8Array(0);

  /** `side` and `rows` are powers of two. */
  constructor(
    private readonly side: number,
    private readonly dimensions: 2 | 3,
    private readonly Texels: typeof Float32Array | typeof Uint8ClampedArray,
    private readonly paint: Painter,
    private readonly seed: number,
    private readonly rows = side,
  ) {}

  private get texelOfOne(): number {
    return this.Texels === Float32Array ? 1 : 255;
  }

  sample(at: Readonly<Vec3>, result: Vec4): void {
    const { side, rows, texels = this.allocate() } = this;
    const isVolume = this.dimensions === 3;
    const x = at.x * side - 0.5;
    const y = at.y * rows - 0.5;
    const z = isVolume ? at.z * side - 0.5 : 0;
    const unit = 1 / this.texelOfOne;
    result.x = result.y = result.z = result.w = 0;
    for (let i = 0; i < (isVolume ? 8 : 4); i++) {
      const column = floor(x) + (i & 1);
      const row = floor(y) + ((i >> 1) & 1);
      const slice = floor(z) + (i >> 2);
      const weight = unit * (1 - abs(x - column)) * (1 - abs(y - row)) * (1 - abs(z - slice));
      const texel = (column & (side - 1)) + side * ((row & (rows - 1)) + rows * (slice & (side - 1)));
      if (this.isPainted[texel] === 0) this.fill(texels, texel);
      result.x += weight * texels[4 * texel]!;
      result.y += weight * texels[4 * texel + 1]!;
      result.z += weight * texels[4 * texel + 2]!;
      result.w += weight * texels[4 * texel + 3]!;
    }
  }

  /** A weather that is never asked about its clouds takes no memory for them. */
  private allocate(): Float32Array | Uint8ClampedArray {
    this.isPainted = new Uint8Array(this.rows * this.side ** (this.dimensions - 1));
    return (this.texels = new this.Texels(4 * this.isPainted.length));
  }

  private fill(texels: Float32Array | Uint8ClampedArray, texel: number): void {
    const { side, rows } = this;
    center.x = ((texel % side) + 0.5) / side;
    center.y = ((floor(texel / side) % rows) + 0.5) / rows;
    center.z = (floor(texel / side / rows) + 0.5) / side;
    this.paint(center, this.seed, painted);
    const scale = this.texelOfOne;
    texels[4 * texel] = scale * painted.x;
    texels[4 * texel + 1] = scale * painted.y;
    texels[4 * texel + 2] = scale * painted.z;
    texels[4 * texel + 3] = scale * painted.w;
    this.isPainted[texel] = 1;
  }
}
