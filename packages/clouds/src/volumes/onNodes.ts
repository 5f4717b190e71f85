import { Matrix } from "@babylonjs/core/Maths/math.vector.js";
import type { Frame } from "@welkin/plugin";
import type { Roster } from "@welkin/settings";
import type { VoxelCloud, Voxels } from "@welkin/weather";
import type { CloudVolume } from "./cloudVolume.ts";

const worldFromLocal = new Matrix();

/** A voxel cloud as the weather sees it, wherever its node has got to. */
class OnNode implements VoxelCloud {
  readonly voxels: Voxels;
  extinctionPerMeter = 0;
  erosion = 0;
  private readonly matrix = new Matrix();

  constructor(private readonly volume: CloudVolume) {
    this.voxels = volume.voxels;
  }

  get localFromWorld(): ArrayLike<number> {
    return this.matrix.m;
  }

  follow(world: Frame["world"]): void {
    const { node, extinctionPerMeter, erosion } = this.volume;
    world.matrixToRef(node.computeWorldMatrix(), worldFromLocal).invertToRef(this.matrix);
    this.extinctionPerMeter = node.isEnabled() && Math.abs(worldFromLocal.determinant()) > 0 ? extinctionPerMeter : 0;
    this.erosion = erosion;
  }
}

/** A function that gives the clouds of a roster as they are now, in the same list until one comes or goes. */
export function cloudsOnNodes(volumes: Roster<CloudVolume>, world: Frame["world"]): () => readonly VoxelCloud[] {
  let listed: readonly CloudVolume[] = [];
  let clouds: readonly OnNode[] = [];
  return () => {
    if (listed !== volumes.list) clouds = (listed = volumes.list).map((volume) => new OnNode(volume));
    for (let i = 0; i < clouds.length; i++) clouds[i]!.follow(world);
    return clouds;
  };
}
