import { group, integerIn, numberIn, type Schema } from "@welkin/settings";
import * as v from "valibot";
import { fromBase64, toBase64 } from "../base64.ts";
import { packVoxels, type Voxels } from "./voxels.ts";

/** A voxel cloud at a place in the world. */
export interface VoxelCloud {
  readonly voxels: Voxels;
  /** Where the density is 1. Zero while it is hidden. */
  readonly extinctionPerMeter: number;
  readonly erosion: number;
  /** Laid out as a Babylon matrix: from meters east, above sea level and north to its cube, from -0.5 to 0.5. */
  readonly localFromWorld: ArrayLike<number>;
}

/** `density` holds a byte for each voxel, where 255 stands for `peak`. */
export interface SavedVoxelCloud {
  readonly size: readonly [number, number, number];
  readonly density: string;
  readonly peak: number;
  /** Only a form has it. */
  readonly room?: number | undefined;
  readonly extinctionPerMeter: number;
  readonly erosion: number;
  readonly localFromWorld: readonly number[];
}

export const isForm = ({ voxels }: VoxelCloud): boolean => voxels.room > 0;

export const MOST_VOXEL_CLOUDS = 8;

const side = integerIn(1, 256);
const MATRIX = "16 numbers";

export const voxelFields = {
  size: v.strictTuple([side, side, side], "[x, y, z] in voxels"),
  extinctionPerMeter: numberIn(0, 10),
  erosion: numberIn(0, 1),
};

export const savedVoxelCloudSchema: Schema<SavedVoxelCloud> = group({
  ...voxelFields,
  density: v.string("bytes in base64"),
  peak: numberIn(0, Number.MAX_VALUE),
  room: v.optional(numberIn(1, 256)),
  localFromWorld: v.pipe(v.array(numberIn(-1e30, 1e30), MATRIX), v.length(16, MATRIX)),
});

export function restoreVoxelCloud(
  { size, density, peak, room = 0, ...rest }: SavedVoxelCloud,
  path: string,
): VoxelCloud {
  const bytes = fromBase64(density, size[0] * size[1] * size[2], `${path}.density`);
  return { ...rest, voxels: { ...packVoxels(size, bytes), peak, room } };
}

const NONE: readonly VoxelCloud[] = [];

/** The voxel clouds that a weather knows: those on a scene's nodes, and those that it was restored with. */
export class VoxelClouds {
  /** Gives those on nodes, as they are now. It is the same list until one comes or goes. */
  onNodes: () => readonly VoxelCloud[] = () => NONE;
  private restored = NONE;
  private joined = NONE;
  private lastOnNodes: readonly VoxelCloud[] | undefined;

  /** The same list until one comes or goes. A cloud on a node takes the place of a restored one with the same grid. */
  get list(): readonly VoxelCloud[] {
    const onNodes = this.onNodes();
    if (onNodes !== this.lastOnNodes) {
      this.lastOnNodes = onNodes;
      this.restored = this.restored.filter(({ voxels }) => !onNodes.some((cloud) => cloud.voxels.hash === voxels.hash));
      this.joined = [...onNodes, ...this.restored].slice(0, MOST_VOXEL_CLOUDS);
    }
    return this.joined;
  }

  save(): SavedVoxelCloud[] {
    return this.list
      .filter(({ extinctionPerMeter }) => extinctionPerMeter > 0)
      .map(({ voxels: { size, bytes, peak, room }, extinctionPerMeter, erosion, localFromWorld }) => ({
        size: [...size],
        density: toBase64(new Uint8Array(bytes.length / 2).map((_, i) => bytes[2 * i]!)),
        peak,
        ...(room > 0 && { room }),
        extinctionPerMeter,
        erosion,
        localFromWorld: Array.from(localFromWorld, (value) => value + 0),
      }));
  }

  restore(clouds: readonly VoxelCloud[]): void {
    this.restored = clouds;
    this.lastOnNodes = undefined;
  }
}
