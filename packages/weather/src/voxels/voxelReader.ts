import { erodedVoxel, type Texture, type Vec3, type Vec4, type VoxelGrid } from "../field/field.generated.ts";
import { abs, floor, max, min, Point } from "../math.ts";
import type { VoxelCloud } from "./voxelClouds.ts";
import type { Voxels } from "./voxels.ts";

/** Along a light's path through a cloud. */
const LIGHT_SAMPLES = 32;
const AXES = ["x", "y", "z"] as const;

const [local, origin, direction, read] = [new Point(), new Point(), new Point(), new Point()];

/** Reads voxel clouds as the shaders do. It is their texture too, in voxels. Points are meters east, up and north. */
export class VoxelReader implements Texture, VoxelGrid {
  readonly size = new Point();
  readonly firstSlice = 0;
  readonly texel = new Point().setAll(1);
  private readonly resources: { readonly voxels: Texture; readonly detailNoise: Texture };
  private bytes: Voxels["bytes"] = new Uint8Array(0);

  constructor(detailNoise: Texture) {
    this.resources = { voxels: this, detailNoise };
  }

  /** On the scale of the grid that the cloud was given. */
  densityAt(cloud: VoxelCloud, point: Point): number {
    transform(cloud.localFromWorld, point, 1, local);
    return this.densityInCube(cloud);
  }

  /** From a point on, along a direction of length 1. */
  opticalDepthFrom(cloud: VoxelCloud, point: Point, toward: Point): number {
    transform(cloud.localFromWorld, point, 1, origin);
    transform(cloud.localFromWorld, toward, 0, direction);
    let near = 0;
    let far = Infinity;
    for (const axis of AXES) {
      const speed = direction[axis] || Number.MIN_VALUE;
      near = max(near, (-origin[axis] - 0.5 * Math.sign(speed)) / speed);
      far = min(far, (-origin[axis] + 0.5 * Math.sign(speed)) / speed);
    }
    const step = (far - near) / LIGHT_SAMPLES;
    let sum = 0;
    for (let i = 0; i < LIGHT_SAMPLES && step > 0 && step < Infinity; i++) {
      const along = near + (i + 0.5) * step;
      local.x = origin.x + along * direction.x;
      local.y = origin.y + along * direction.y;
      local.z = origin.z + along * direction.z;
      sum += step * this.densityInCube(cloud);
    }
    return sum * cloud.extinctionPerMeter;
  }

  sample(at: Readonly<Vec3>, result: Vec4): void {
    const { size, bytes } = this;
    result.x = result.y = 0;
    for (let i = 0; i < 8; i++) {
      const column = floor(at.x - 0.5) + (i & 1);
      const row = floor(at.y - 0.5) + ((i >> 1) & 1);
      const slice = floor(at.z - 0.5) + (i >> 2);
      const weight = (1 - abs(at.x - 0.5 - column)) * (1 - abs(at.y - 0.5 - row)) * (1 - abs(at.z - 0.5 - slice));
      if (weight > 0) result.x += (weight * bytes[2 * (column + size.x * (row + size.y * slice))]!) / 255;
    }
  }

  private densityInCube({ voxels, erosion, extinctionPerMeter }: VoxelCloud): number {
    if (extinctionPerMeter === 0 || !(max(abs(local.x), abs(local.y), abs(local.z)) < 0.5)) return 0;
    this.bytes = voxels.bytes;
    this.size.x = voxels.size[0];
    this.size.y = voxels.size[1];
    this.size.z = voxels.size[2];
    return voxels.peak * erodedVoxel(this.resources, this, local, erosion, read).x;
  }
}

/** `w` is 1 for a point, and 0 for a direction. */
function transform(m: ArrayLike<number>, { x, y, z }: Point, w: number, result: Point): void {
  result.x = x * m[0]! + y * m[4]! + z * m[8]! + w * m[12]!;
  result.y = x * m[1]! + y * m[5]! + z * m[9]! + w * m[13]!;
  result.z = x * m[2]! + y * m[6]! + z * m[10]! + w * m[14]!;
}
