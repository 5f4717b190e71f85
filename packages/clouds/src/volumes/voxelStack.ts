import type { Arena, Resource, Texture } from "@welkin/plugin";
import type { Voxels } from "@welkin/weather";

/** The deepest 3D texture that every device has. */
const MOST_SLICES = 2048;
/** A new texture is deeper than its grids by this fraction, so that a small one can join large ones where they lie. */
const HEADROOM = 1 / 8;
/** The texture shrinks once one of this fraction of its size would do. */
const LEAST_USE = 1 / 2;

/**
 * The voxel clouds' grids, one behind another in a single texture. Each is uploaded once. One that leaves makes a gap for
 * the next, and when the texture has to grow or shrink, the GPU copies those that stay.
 */
export class VoxelStack implements Resource {
  private texture: Texture;
  private slices = 1;
  private readonly firstSlices = new Map<Voxels, number>();

  constructor(private readonly arena: Arena) {
    this.texture = this.newTexture();
  }

  get binding(): GPUBindingResource {
    return this.texture.binding;
  }

  firstSliceOf(grid: Voxels): number {
    return this.firstSlices.get(grid)!;
  }

  /** Makes these the grids that it holds. */
  hold(grids: readonly Voxels[]): void {
    const { firstSlices } = this;
    for (const grid of firstSlices.keys()) if (!grids.includes(grid)) firstSlices.delete(grid);
    const size = sizeToHold(grids);
    const isRoomy = size[0] * size[1] * size[2] <= LEAST_USE * this.texture.width * this.texture.height * this.slices;
    const arrivals = grids.filter((grid) => !firstSlices.has(grid));
    if (isRoomy || !arrivals.every((grid) => this.takeGap(grid))) this.repack(size, grids, arrivals);
    for (const grid of arrivals) this.texture.write(grid.bytes, grid.size, this.firstSliceOf(grid));
  }

  /** Gives a grid the first gap that it fits, and says whether there was one. */
  private takeGap(grid: Voxels): boolean {
    const [width, height, depth] = grid.size;
    let start = 0;
    for (const [other, first] of [...this.firstSlices].sort((a, b) => a[1] - b[1]))
      if (first < start + depth) start = first + other.size[2];
    const fits = width <= this.texture.width && height <= this.texture.height && start + depth <= this.slices;
    if (fits) this.firstSlices.set(grid, start);
    return fits;
  }

  /** Moves to a new texture, in which the grids leave no gaps. */
  private repack(size: Voxels["size"], grids: readonly Voxels[], arrivals: readonly Voxels[]): void {
    const old = this.texture;
    this.texture = this.newTexture();
    this.texture.resize(...size);
    this.slices = size[2];
    let first = 0;
    for (const grid of grids) {
      if (!arrivals.includes(grid)) this.texture.copyFrom(old, grid.size, this.firstSliceOf(grid), first);
      this.firstSlices.set(grid, first);
      first += grid.size[2];
    }
    this.arena.free(old);
  }

  private newTexture(): Texture {
    return this.arena.texture("cloud voxels", { dimension: "3d", format: "rg8unorm" });
  }
}

function sizeToHold(grids: readonly Voxels[]): Voxels["size"] {
  const widest = (axis: 0 | 1): number => Math.max(1, ...grids.map(({ size }) => size[axis]));
  const slices = grids.reduce((sum, { size }) => sum + size[2], 0);
  return [widest(0), widest(1), Math.min(Math.max(1, Math.floor(slices * (1 + HEADROOM))), MOST_SLICES)];
}
