import { Matrix, Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import type { Roster } from "@welkin/settings";
import { FormFit, isForm, Point, type Cloudscape, type VoxelCloud, type Voxels } from "@welkin/weather";
import type { CloudVolume } from "./cloudVolume.ts";

const worldFromLocal = new Matrix();
const form = new FormFit();

/** From the scene to the meters that the weather keeps its voxel clouds in. */
export function cartesianFromScene(space: Cloudscape["space"]): Matrix {
  const rows = [Vector3.Right(), Vector3.Up(), Vector3.Forward()].flatMap((axis) => {
    const { x, y, z } = space.cartesianDirection(axis.scaleInPlace(space.metersPerUnit), new Point());
    return [x, y, z, 0];
  });
  const { x, y, z } = space.cartesian(Vector3.ZeroReadOnly, new Point());
  return Matrix.FromArray([...rows, x, y, z, 1]);
}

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

  follow(worldFromScene: Matrix): void {
    const { volume } = this;
    const { node, nodeFromCube, erosion } = volume;
    nodeFromCube.multiplyToRef(node.computeWorldMatrix(), worldFromLocal);
    worldFromLocal.multiplyToRef(worldFromScene, worldFromLocal).invertToRef(this.matrix);
    const isShown = node.isEnabled() && Math.abs(worldFromLocal.determinant()) > 0;
    if (isShown && isForm(this)) volume.fitExtinction(form.fit(this, this.matrix.m, Vector3.UpReadOnly).scale);
    this.extinctionPerMeter = isShown ? volume.extinctionPerMeter : 0;
    this.erosion = erosion;
  }
}

/** A function that gives the clouds of a roster as they are now, in the same list until one comes or goes. */
export function cloudsOnNodes(volumes: Roster<CloudVolume>, space: Cloudscape["space"]): () => readonly VoxelCloud[] {
  const worldFromScene = cartesianFromScene(space);
  let listed: readonly CloudVolume[] = [];
  let clouds: readonly OnNode[] = [];
  return () => {
    if (listed !== volumes.list) clouds = (listed = volumes.list).map((volume) => new OnNode(volume));
    for (let i = 0; i < clouds.length; i++) clouds[i]!.follow(worldFromScene);
    return clouds;
  };
}
