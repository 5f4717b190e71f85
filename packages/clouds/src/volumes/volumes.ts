import { Matrix } from "@babylonjs/core/Maths/math.vector.js";
import type { Bindings, Frame, Task, UniformsOf, Verdict } from "@welkin/plugin";
import type { Cloudscape, VoxelCloud } from "@welkin/weather";
import type { Variants } from "../variants.ts";
import { VOLUME_LIMITS, volumeStruct } from "./volumeStruct.ts";
import { VoxelStack } from "./voxelStack.ts";

const worldFromLocal = new Matrix();

const NONE: readonly VoxelCloud[] = [];

/** Keeps the voxel clouds' grids and places on the GPU. */
export class Volumes implements Task {
  readonly bindings: Bindings;
  /** Those that are drawn, and the altitudes that they span. */
  count = 0;
  lowest = Infinity;
  highest = -Infinity;
  /** Whether any of them differs from the last frame. */
  haveMoved = false;
  /** Whether one has come or gone since then. */
  hasJumped = false;

  private readonly uniforms: UniformsOf<typeof volumeStruct>;
  private readonly grids: VoxelStack;
  private stacked: readonly VoxelCloud[] = NONE;

  constructor(
    { arena }: Frame,
    private readonly cloudscape: Cloudscape,
    private readonly variants: Variants,
  ) {
    this.uniforms = arena.uniforms("cloud volumes", volumeStruct, VOLUME_LIMITS.MOST_VOLUMES);
    this.grids = new VoxelStack(arena);
    this.bindings = { volumes: this.uniforms, voxels: this.grids };
  }

  update(): Verdict {
    const { stacked, uniforms } = this;
    const volumes = this.variants.drawsVolumes ? this.cloudscape.voxelClouds.list : NONE;
    const isRestacked = volumes !== stacked;
    if (isRestacked) this.grids.hold(volumes.map(({ voxels }) => voxels));
    this.stacked = volumes;
    this.count = 0;
    this.lowest = Infinity;
    this.highest = -Infinity;
    for (const volume of volumes) if (volume.extinctionPerMeter > 0) this.place(volume);
    this.haveMoved = uniforms.upload();
    this.hasJumped = isRestacked;
    return isRestacked || this.haveMoved ? "changed" : "same";
  }

  private place({ localFromWorld, voxels, extinctionPerMeter, erosion }: VoxelCloud): void {
    const m = Matrix.FromArrayToRef(localFromWorld, 0, worldFromLocal).invert().asArray();
    const [width, height, depth] = voxels.size;
    const halfHeight = 0.5 * (Math.abs(m[1]) + Math.abs(m[5]) + Math.abs(m[9]));
    this.lowest = Math.min(this.lowest, m[13] - halfHeight);
    this.highest = Math.max(this.highest, m[13] + 1.1 * halfHeight);
    this.uniforms
      .at(this.count++)
      .setArray("localFromWorld", localFromWorld)
      .set("size", width, height, depth)
      .set("firstSlice", this.grids.firstSliceOf(voxels))
      .set("extinction", extinctionPerMeter * voxels.peak)
      .set("erosion", erosion)
      .set(
        "voxelMeters",
        Math.min(
          Math.hypot(m[0], m[1], m[2]) / width,
          Math.hypot(m[4], m[5], m[6]) / height,
          Math.hypot(m[8], m[9], m[10]) / depth,
        ),
      );
  }
}
