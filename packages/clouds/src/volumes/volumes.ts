import { Matrix } from "@babylonjs/core/Maths/math.vector.js";
import type { Bindings, Frame, Kernel, Task, UniformsOf, Verdict } from "@welkin/plugin";
import type { Roster } from "@welkin/settings";
import type { CloudVolume } from "./cloudVolume.ts";
import { VOLUME_LIMITS, volumeStruct } from "./volumeStruct.ts";
import { VoxelStack } from "./voxelStack.ts";

const [worldFromLocal, localFromWorld] = [new Matrix(), new Matrix()];

const NONE: readonly CloudVolume[] = [];

/** A kernel with the code for voxel clouds, or as it is while that compiles. */
export const withVolumes = (kernel: Kernel): Kernel => kernel.with("HAS_VOLUMES");
const lacksVariant = (kernel: Kernel): boolean => withVolumes(kernel) === kernel;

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
  private stacked: readonly CloudVolume[] = [];

  constructor(
    private readonly frame: Frame,
    private readonly volumes: Roster<CloudVolume>,
    private readonly kernels: readonly Kernel[],
  ) {
    this.uniforms = frame.arena.uniforms("cloud volumes", volumeStruct, VOLUME_LIMITS.MOST_VOLUMES);
    this.grids = new VoxelStack(frame.arena);
    this.bindings = { volumes: this.uniforms, voxels: this.grids };
    frame.scene.addIsReadyCheck(this);
    frame.arena.own({ dispose: () => frame.scene.removeIsReadyCheck(this) });
  }

  /** Whether every kernel that reads the volumes has its variant. It starts compiling those that have not. */
  isReady(): boolean {
    return this.volumes.list.length === 0 || this.kernels.filter(lacksVariant).length === 0;
  }

  update(): Verdict {
    const { stacked, uniforms } = this;
    const volumes = this.isReady() ? this.volumes.list : NONE;
    const isRestacked = volumes.length !== stacked.length || volumes.at(-1) !== stacked.at(-1);
    if (isRestacked) this.grids.hold(volumes.map(({ voxels }) => voxels));
    this.stacked = volumes;
    this.count = 0;
    this.lowest = Infinity;
    this.highest = -Infinity;
    for (const volume of volumes) if (volume.node.isEnabled() && volume.extinctionPerMeter > 0) this.place(volume);
    this.haveMoved = uniforms.upload();
    this.hasJumped = isRestacked;
    return isRestacked || this.haveMoved ? "changed" : "same";
  }

  private place({ node, voxels, extinctionPerMeter, erosion }: CloudVolume): void {
    this.frame.world.matrixToRef(node.computeWorldMatrix(), worldFromLocal);
    if (!(Math.abs(worldFromLocal.determinant()) > 0)) return;
    const m = worldFromLocal.asArray();
    const [width, height, depth] = voxels.size;
    const halfHeight = 0.5 * (Math.abs(m[1]) + Math.abs(m[5]) + Math.abs(m[9]));
    this.lowest = Math.min(this.lowest, m[13] - halfHeight);
    this.highest = Math.max(this.highest, m[13] + 1.1 * halfHeight);
    this.uniforms
      .at(this.count++)
      .setArray("localFromWorld", worldFromLocal.invertToRef(localFromWorld).m)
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
