import type { TransformNode } from "@babylonjs/core/Meshes/transformNode.js";
import { check, Handle, transformNode, group, isArrayLike, SettingsError, type Roster } from "@welkin/settings";
import { MOST_VOXEL_CLOUDS, packVoxels, voxelFields, type Voxels } from "@welkin/weather";
import * as v from "valibot";

export interface CloudVolumeOptions {
  readonly node: TransformNode;
  /** Voxels along x, y and z, up to 256 each. */
  readonly size: readonly [number, number, number];
  /** One value from 0 up for each voxel, with x running fastest. It is copied. */
  readonly density: ArrayLike<number>;
  /** Where the density is 1. 0.05 unless given. */
  readonly extinctionPerMeter?: number;
  /** How far fine noise frays the rims, from 0, which draws the grid as given, to 1. 0.5 unless given. */
  readonly erosion?: number;
}

const live = {
  extinctionPerMeter: v.optional(voxelFields.extinctionPerMeter, 0.05),
  erosion: v.optional(voxelFields.erosion, 0.5),
};

const schema = group({
  node: transformNode<TransformNode>(),
  size: voxelFields.size,
  density: v.custom<ArrayLike<number>>(isArrayLike, "a Float32Array"),
  ...live,
});

/** A voxel cloud. It follows its node, and its properties can be changed at any time. */
export class CloudVolume extends Handle {
  declare extinctionPerMeter: number;
  declare erosion: number;
  readonly node: TransformNode;
  /** @internal */
  readonly voxels: Voxels;

  /** @internal */
  constructor(options: CloudVolumeOptions, volumes: Roster<CloudVolume>) {
    const checked = check(schema, options, "volume");
    if (volumes.size >= MOST_VOXEL_CLOUDS) {
      throw new SettingsError(`A sky holds at most ${MOST_VOXEL_CLOUDS} voxel clouds. Dispose one first.`);
    }
    const voxels = packVoxels(checked.size, checked.density);
    super(volumes, checked.node, live, checked, "volume");
    this.node = checked.node;
    this.voxels = voxels;
  }
}
