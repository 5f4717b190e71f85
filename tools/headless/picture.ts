import { PNG } from "pngjs";

type Rgb = [number, number, number];

/** Pixels that were read back, top row first. White is 1. */
export class Picture {
  readonly rgb: Float32Array;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.rgb = new Float32Array(3 * width * height);
  }

  /** Lays pictures of one size out in rows. */
  static sheet(pictures: readonly Picture[], columns: number): Picture {
    const { width, height } = pictures[0] as Picture;
    const sheet = new Picture(width * columns, height * Math.ceil(pictures.length / columns));
    pictures.forEach(({ rgb }, index) => {
      for (let y = 0; y < height; y++) {
        const first = (Math.floor(index / columns) * height + y) * sheet.width + (index % columns) * width;
        sheet.rgb.set(rgb.subarray(3 * width * y, 3 * width * (y + 1)), 3 * first);
      }
    });
    return sheet;
  }

  at(x: number, y: number): Rgb {
    const first = 3 * (Math.floor(y) * this.width + Math.floor(x));
    return Array.from(this.rgb.subarray(first, first + 3)) as Rgb;
  }

  /** The middle pixel, which lies on the camera's axis if both sides are odd. */
  get center(): Rgb {
    return this.at(this.width / 2, this.height / 2);
  }

  /** The mean of a rectangle, given in fractions of the width and the height. */
  mean(left = 0, top = 0, right = 1, bottom = 1): Rgb {
    const sum: Rgb = [0, 0, 0];
    let count = 0;
    for (let y = Math.floor(top * this.height); y < bottom * this.height; y++) {
      for (let x = Math.floor(left * this.width); x < right * this.width; x++, count++) {
        this.at(x, y).forEach((value, channel) => (sum[channel as 0] += value));
      }
    }
    return sum.map((total) => total / count) as Rgb;
  }

  /** Each pixel's luma, from 0 to 255. */
  grays(): Float32Array {
    return Float32Array.from({ length: this.width * this.height }, (_, i) => {
      const [red, green, blue] = this.at(i % this.width, i / this.width);
      return 255 * (0.299 * red + 0.587 * green + 0.114 * blue);
    });
  }

  toPng(): Buffer {
    const png = new PNG({ width: this.width, height: this.height });
    png.data.fill(255);
    this.rgb.forEach(
      (value, i) => (png.data[i + Math.floor(i / 3)] = Math.round(255 * Math.min(1, Math.max(0, value)))),
    );
    return PNG.sync.write(png, { colorType: 2 });
  }
}
