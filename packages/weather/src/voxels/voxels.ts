import { refusal, SettingsError } from "@welkin/settings";

/** A grid as the GPU reads it. */
export interface Voxels {
  readonly size: readonly [number, number, number];
  /** Two bytes for each voxel: its density over `peak`, and a number of voxels around it that are all empty. */
  readonly bytes: Uint8Array<ArrayBuffer>;
  readonly peak: number;
  /**
   * 0 for a grid of densities. That of a form holds 1 − d / room in their place, where d is the signed distance to the
   * form. Both are in voxels, and the room is what the cube leaves around the form for billows.
   */
  readonly room: number;
  /** The same for two grids with the same size and bytes. */
  readonly hash: number;
}

/** Emptiness is found for blocks of this many voxels a side. */
const BLOCK = 4;

const FNV_BASIS = 0x811c9dc5;
const fnv1a = (hash: number, value: number): number => Math.imul(hash ^ value, 0x01000193);

export function packVoxels(size: Voxels["size"], density: ArrayLike<number>): Voxels {
  const [width, height, depth] = size;
  const count = width * height * depth;
  if (density.length !== count) {
    throw new SettingsError(
      `volume.density has ${density.length} values; expected ${count}, for a size of ${size.join(" × ")}.`,
    );
  }
  let peak = Number.MIN_VALUE;
  for (let i = 0; i < count; i++) {
    const value = density[i] as number;
    if (!(Number.isFinite(value) && value >= 0)) throw refusal(`volume.density.${i}`, value, "a number from 0 up");
    peak = Math.max(peak, value);
  }

  // The blocks have a border of one all around, so that every block has all its neighbors.
  const [row, rows, slices] = size.map((voxels) => Math.ceil(voxels / BLOCK) + 2) as [number, number, number];
  const clearance = new Uint8Array(row * rows * slices).fill(255 / BLOCK);
  const bytes = new Uint8Array(2 * count);
  const forEachVoxel = (callback: (voxel: number, block: number) => void): void => {
    for (let line = 0; line < height * depth; line++) {
      const first =
        1 + row * (1 + Math.floor((line % height) / BLOCK) + rows * (1 + Math.floor(line / height / BLOCK)));
      for (let x = 0; x < width; x++) callback(line * width + x, first + Math.floor(x / BLOCK));
    }
  };
  forEachVoxel((voxel, block) => {
    bytes[2 * voxel] = Math.round((255 * (density[voxel] as number)) / peak);
    if (bytes[2 * voxel] !== 0) clearance[block] = 0;
  });
  spreadDistance(clearance, row, row * rows);
  forEachVoxel((voxel, block) => (bytes[2 * voxel + 1] = Math.max(0, (clearance[block] as number) - 1) * BLOCK));
  return { size, bytes, peak, room: 0, hash: bytes.reduce(fnv1a, size.reduce(fnv1a, FNV_BASIS)) };
}

/** Lowers each cell to its chessboard distance from the nearest zero, in one sweep each way. */
function spreadDistance(cells: Uint8Array, row: number, slice: number): void {
  const neighbors = Array.from(
    { length: 27 },
    (_, i) => (i % 3) - 1 + row * ((Math.floor(i / 3) % 3) - 1) + slice * (Math.floor(i / 9) - 1),
  );
  const relax = (cell: number): void => {
    for (const offset of neighbors) cells[cell] = Math.min(cells[cell] as number, (cells[cell + offset] ?? 254) + 1);
  };
  for (let cell = 0; cell < cells.length; cell++) relax(cell);
  for (let cell = cells.length - 1; cell >= 0; cell--) relax(cell);
}
