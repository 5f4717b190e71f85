import { Matrix, Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import type { Bindings, Frame, Task, UniformsOf, Verdict, View } from "@welkin/plugin";
import { FORM_TERMS_MEMBERS, FormFit, writeTerms, type Cloudscape, type VoxelCloud } from "@welkin/weather";
import type { Variants } from "../variants.ts";
import { cartesianFromScene } from "./onNodes.ts";
import { VOLUME_LIMITS, volumeStruct } from "./volumeStruct.ts";
import { VoxelStack } from "./voxelStack.ts";

const [worldFromLocal, localFromEye] = [new Matrix(), new Matrix()];
const [cartesianFromEye, skyFromEye] = [new Matrix(), new Matrix()];
const [center, up] = [new Vector3(), new Vector3()];
const form = new FormFit();

const NONE: readonly VoxelCloud[] = [];

/** Keeps the voxel clouds' grids and places on the GPU. */
export class Volumes implements Task {
  readonly bindings: Bindings;
  /** Those that are drawn, and the altitudes that they span. */
  count = 0;
  lowest = Infinity;
  highest = -Infinity;
  /** How far the billows of those that are forms have risen in the field, or 0 with none, so that grids can stay still. */
  rise = 0;
  /** Whether any of them differs from the last frame. */
  haveMoved = false;
  /** Whether one has come or gone since then. */
  hasJumped = false;

  private readonly uniforms: UniformsOf<typeof volumeStruct>;
  private readonly grids: VoxelStack;
  private readonly cartesianFromScene: Matrix;
  private stacked: readonly VoxelCloud[] = NONE;

  constructor(
    private readonly frame: Frame,
    private readonly cloudscape: Cloudscape,
    private readonly variants: Variants,
  ) {
    const { arena } = frame;
    this.cartesianFromScene = cartesianFromScene(cloudscape.space);
    this.uniforms = arena.uniforms("cloud volumes", volumeStruct, VOLUME_LIMITS.MOST_VOLUMES);
    this.grids = new VoxelStack(arena);
    this.bindings = { volumes: this.uniforms, voxels: this.grids };
  }

  update({ eye }: View): Verdict {
    const { stacked, uniforms } = this;
    const volumes = this.variants.drawsVolumes ? this.cloudscape.voxelClouds.list : NONE;
    const isRestacked = volumes !== stacked;
    if (isRestacked) this.grids.hold(volumes.map(({ voxels }) => voxels));
    this.stacked = volumes;
    this.count = this.rise = 0;
    this.lowest = Infinity;
    this.highest = -Infinity;
    if (this.frame.world.isGlobe && volumes.length > 0) this.followEye(eye);
    for (const volume of volumes) if (volume.extinctionPerMeter > 0) this.place(volume, eye);
    this.haveMoved = uniforms.upload();
    this.hasJumped = isRestacked;
    return isRestacked || this.haveMoved ? "changed" : "same";
  }

  private place(cloud: VoxelCloud, eye: View["eye"]): void {
    const { localFromWorld, voxels, extinctionPerMeter, erosion } = cloud;
    Matrix.FromArrayToRef(localFromWorld, 0, localFromEye);
    if (this.frame.world.isGlobe) cartesianFromEye.multiplyToRef(localFromEye, localFromEye);
    const m = localFromEye.invertToRef(worldFromLocal).asArray();
    const altitude = this.altitudeOf(worldFromLocal.getTranslationToRef(center), eye, up);
    const rise = (first: number): number => Math.abs(m[first]! * up.x + m[first + 1]! * up.y + m[first + 2]! * up.z);
    const [width, height, depth] = voxels.size;
    const halfHeight = 0.5 * (rise(0) + rise(4) + rise(8));
    this.lowest = Math.min(this.lowest, altitude - halfHeight);
    this.highest = Math.max(this.highest, altitude + 1.1 * halfHeight);
    this.uniforms
      .at(this.count++)
      .setArray("localFromWorld", localFromEye.m)
      .set("size", width, height, depth)
      .set("firstSlice", this.grids.firstSliceOf(voxels))
      .set("extinction", extinctionPerMeter * (voxels.room > 0 ? 1 : voxels.peak))
      .set("room", 0)
      .set("erosion", erosion)
      .set(
        "voxelMeters",
        Math.min(
          Math.hypot(m[0], m[1], m[2]) / width,
          Math.hypot(m[4], m[5], m[6]) / height,
          Math.hypot(m[8], m[9], m[10]) / depth,
        ),
      );
    if (voxels.room === 0) return;
    writeTerms(FORM_TERMS_MEMBERS, form.fit(cloud, localFromEye.m, up), this.uniforms);
    this.uniforms.set("towering", form.layer.towering);
    this.rise = this.cloudscape.field.voxels.rise;
  }

  /** On a globe the kernels count from the eye's place, along its axes. */
  private followEye({ position, inWorld }: View["eye"]): void {
    const sceneFromSky = this.frame.world.sceneFromSkyToRef(inWorld, cartesianFromEye);
    const cartesianFromSky = sceneFromSky.multiplyToRef(this.cartesianFromScene, cartesianFromEye);
    Matrix.TranslationToRef(-position.x, -position.y, -position.z, skyFromEye);
    skyFromEye.multiplyToRef(cartesianFromSky, cartesianFromEye);
  }

  /** Gives a point's altitude, and the direction that is up there. */
  private altitudeOf({ x, y, z }: Vector3, { position }: View["eye"], up: Vector3): number {
    const { world, planet } = this.frame;
    up.set(0, 1, 0);
    if (!world.isGlobe) return y;
    const fromCenter = up.set(x - position.x, y + planet.radiusMeters, z - position.z).length();
    up.normalizeFromLength(fromCenter);
    return fromCenter - planet.radiusMeters;
  }
}
