import { blankShape } from "../field/blankShape.ts";
import { DETAIL_LEVELS } from "../field/constants.ts";
import { densityOf, erodedVoxel, formShape, meanDensity } from "../field/field.generated.ts";
import type { Resources, Shape, Texture, Vec3, Vec4, VoxelGrid } from "../field/field.generated.ts";
import { abs, floor, max, min, Point } from "../math.ts";
import type { Vector } from "../space.ts";
import { FormFit } from "./formFit.ts";
import { isForm, type VoxelCloud } from "./voxelClouds.ts";
import type { Voxels } from "./voxels.ts";

/** Along a light's path through a cloud. */
const LIGHT_SAMPLES = 32;
const AXES = ["x", "y", "z"] as const;

const [local, origin, direction, read] = [new Point(), new Point(), new Point(), new Point()];
/** The two ends of a step, which swap at each step. */
const shapes = [blankShape(), blankShape()];

type Noises = Pick<Resources, "billowNoise" | "detailNoise">;

/** Reads voxel clouds as the shaders do. It is their texture too, in voxels. Points are meters east, up and north. */
export class VoxelReader implements Texture, VoxelGrid {
  readonly size = new Point();
  readonly firstSlice = 0;
  readonly texel = new Point().setAll(1);
  /** How far the billows have risen in the field. */
  rise = 0;
  private readonly resources: Noises & { readonly voxels: Texture };
  private readonly form = new FormFit();
  private bytes: Voxels["bytes"] = new Uint8Array(0);

  /** On a globe, `up` follows the place that is asked about. */
  constructor(
    noises: Noises,
    private readonly up: Vector = { x: 0, y: 1, z: 0 },
  ) {
    this.resources = { ...noises, voxels: this };
  }

  /** On the scale of the grid that the cloud was given. */
  densityAt(cloud: VoxelCloud, point: Point): number {
    transform(cloud.localFromWorld, point, 1, local);
    if (!isInCube() || !this.enter(cloud)) return 0;
    return isForm(cloud) ? densityOf(this.readForm(DETAIL_LEVELS.near, shapes[0]!)) : this.readDensity(cloud);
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
    if (!(step > 0 && step < Infinity) || !this.enter(cloud)) return 0;
    // A grid is read in the middle of each step, and a form at both ends.
    const hasEnds = isForm(cloud);
    let sum = 0;
    for (let i = hasEnds ? 0 : 0.5; i <= LIGHT_SAMPLES; i++) {
      const along = near + i * step;
      local.x = origin.x + along * direction.x;
      local.y = origin.y + along * direction.y;
      local.z = origin.z + along * direction.z;
      const shape = hasEnds && this.readForm(DETAIL_LEVELS.shadow, shapes[i % 2]!);
      if (!shape) sum += step * this.readDensity(cloud);
      else if (i > 0) sum += step * meanDensity(shapes[(i - 1) % 2]!, shape);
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

  /** Makes it the cloud that is read, unless it is hidden. */
  private enter(cloud: VoxelCloud): boolean {
    const { voxels } = cloud;
    if (cloud.extinctionPerMeter === 0) return false;
    this.bytes = voxels.bytes;
    this.size.x = voxels.size[0];
    this.size.y = voxels.size[1];
    this.size.z = voxels.size[2];
    if (isForm(cloud)) this.form.fit(cloud, cloud.localFromWorld, this.up).layer.drift.y = this.rise;
    return true;
  }

  private readDensity({ voxels, erosion }: VoxelCloud): number {
    return voxels.peak * erodedVoxel(this.resources, this, local, erosion, read).x;
  }

  private readForm(detail: number, result: Shape): Shape {
    return formShape(this.resources, this.form.layer, this, this.form, local, detail, result);
  }
}

const isInCube = (): boolean => max(abs(local.x), abs(local.y), abs(local.z)) < 0.5;

/** `w` is 1 for a point, and 0 for a direction. */
function transform(m: ArrayLike<number>, { x, y, z }: Point, w: number, result: Point): void {
  result.x = x * m[0]! + y * m[4]! + z * m[8]! + w * m[12]!;
  result.y = x * m[1]! + y * m[5]! + z * m[9]! + w * m[13]!;
  result.z = x * m[2]! + y * m[6]! + z * m[10]! + w * m[14]!;
}
