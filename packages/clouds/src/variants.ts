import type { Frame, Kernel, Task, Verdict } from "@welkin/plugin";
import type { Cloudscape } from "@welkin/weather";

/**
 * The kernels that read the clouds leave out the code for voxel clouds and for places until a sky has some. This has the
 * variants compiled in the background, and says what can be drawn meanwhile.
 */
export class Variants implements Task {
  drawsVolumes = false;
  drawsPlaces = false;

  constructor(
    frame: Frame,
    private readonly cloudscape: Cloudscape,
    private readonly kernels: readonly Kernel[],
    /** One more, which knows nothing of voxel clouds. */
    private readonly distant: Kernel | undefined,
  ) {
    frame.scene.addIsReadyCheck(this);
    frame.arena.own({ dispose: () => frame.scene.removeIsReadyCheck(this) });
  }

  private get hasVolumes(): boolean {
    return this.cloudscape.voxelClouds.list.length > 0;
  }

  private get hasPlaces(): boolean {
    return this.cloudscape.zones.list.length + this.cloudscape.maps.length > 0;
  }

  /** Whether every kernel has the variant that the sky needs. It starts compiling those that have not. */
  isReady(): boolean {
    return this.canDraw(this.hasVolumes, this.hasPlaces);
  }

  update(): Verdict {
    const { hasVolumes, hasPlaces } = this;
    const isReady = this.isReady();
    this.drawsVolumes = hasVolumes && (isReady || this.drawsVolumes);
    this.drawsPlaces = hasPlaces && (isReady || this.drawsPlaces);
    // What was drawn together with something else may not have a variant of its own yet.
    if (!isReady && !this.canDraw(this.drawsVolumes, this.drawsPlaces)) this.drawsVolumes = this.drawsPlaces = false;
    return "same";
  }

  /** A kernel in the variant for what is drawn. */
  of(kernel: Kernel): Kernel {
    return variantOf(kernel, this.drawsVolumes && kernel !== this.distant, this.drawsPlaces) ?? kernel;
  }

  private canDraw(volumes: boolean, places: boolean): boolean {
    let count = 0;
    for (let i = 0; i < this.kernels.length; i++)
      count += Number(variantOf(this.kernels[i]!, volumes, places) !== undefined);
    return (!this.distant || variantOf(this.distant, false, places) !== undefined) && count === this.kernels.length;
  }
}

/** There is none while it compiles. */
function variantOf(kernel: Kernel, volumes: boolean, places: boolean): Kernel | undefined {
  const flags = volumes ? (places ? "HAS_VOLUMES HAS_PLACES" : "HAS_VOLUMES") : places ? "HAS_PLACES" : "";
  const variant = flags ? kernel.with(flags) : kernel;
  return flags && variant === kernel ? undefined : variant;
}
