import { Point } from "../math.ts";
import { NOISE_SIDES, noiseSeed } from "./constants.ts";
import { Lattice } from "./lattice.ts";
import { NoiseTable } from "./noiseTable.ts";

/** The clouds' noise textures, texel for texel. Each follows the shader of its name, which says what it holds. */
export class Noises {
  readonly field: NoiseTable;
  readonly billow: NoiseTable;
  readonly detail: NoiseTable;

  constructor(seed: number) {
    this.field = fieldNoise(noiseSeed(seed));
    this.billow = billowNoise(noiseSeed(seed));
    this.detail = detailNoise(noiseSeed(seed));
  }
}

/** Makes lattices with salts that count up from `firstSalt`. */
function lattices(
  make: (salt: number, cells: number) => Lattice,
  firstSalt: number,
  sizes: number[],
): (salt: number) => Lattice {
  const made = sizes.map((cells, index) => make(firstSalt + index, cells));
  return (salt) => made[salt - firstSalt]!;
}

function fieldNoise(seed: number): NoiseTable {
  const of = lattices(
    (salt, cells) => Lattice.flat(seed, salt, cells),
    1,
    [37, 41, 25, 59, 14, 8, 17, 23, 11, 29, 67, 13, 43, 97],
  );
  const warped = new Point();
  return new NoiseTable(NOISE_SIDES.field, false, (point, out) => {
    warped.x = point.x + 0.002 * of(1).gradient(point).value;
    warped.y = point.y + 0.002 * of(2).gradient(point).value;
    out[0] = 0.74 * of(3).mounds(warped).value + 0.47 * of(4).mounds(warped).value + 0.48 * of(5).gradient(point).value;
    out[1] = 0.82 * of(6).mounds(warped).value + 0.45 * of(7).mounds(warped).value + 0.33 * of(8).gradient(point).value;
    out[2] =
      0.75 * of(9).gradient(point).value + 0.55 * of(10).gradient(point).value + 0.35 * of(11).gradient(point).value;
    out[3] =
      0.7 * of(12).gradient(point).value + 0.55 * of(13).gradient(point).value + 0.45 * of(14).gradient(point).value;
  });
}

function billowNoise(seed: number): NoiseTable {
  const of = lattices((salt, cells) => new Lattice(seed, salt, cells), 20, [13, 14, 6, 13, 29]);
  const sheets = new Lattice(seed, 25, 5, 9, 5);
  return new NoiseTable(NOISE_SIDES.billow, true, (point, out) => {
    const swirl = of(20).gradient(point).value;
    const large = of(22).billows(point).value;
    out[0] = 0.52 * large + 0.32 * of(23).billows(point).value + 0.16 * of(24).billows(point).value;
    out[1] = 0.5 + 0.35 * (large - 0.5) + 0.08 * sheets.gradient(point).value + 0.04 * swirl;
    out[2] = 0.5 + 0.15 * swirl;
    out[3] = 0.5 + 0.15 * of(21).gradient(point).value;
  });
}

function detailNoise(seed: number): NoiseTable {
  const of = lattices((salt, cells) => new Lattice(seed, salt, cells), 30, [6, 12, 21, 4, 9, 19]);
  return new NoiseTable(NOISE_SIDES.detail, true, (point, out) => {
    out[0] =
      0.55 * of(30).billows(point).value + 0.3 * of(31).billows(point).value + 0.15 * of(32).billows(point).value;
    out[1] =
      0.5 +
      0.14 * of(33).gradient(point).value +
      0.1 * of(34).gradient(point).value +
      0.07 * of(35).gradient(point).value;
  });
}
