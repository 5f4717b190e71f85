import type { AtlasImage, Bindings, Frame, Kernel, Task, Verdict, View, Work } from "@welkin/plugin";
import { interleaveStruct, selectTexels, accumulationWeight, type InterleaveUniforms } from "./interleave.ts";
import { lookup } from "./lookup/lookup.ts";
import type { Layer } from "./shape/layer.ts";

/** Rays for each texel after the last change, by when the jitter has averaged out and the pass can stop. */
const SAMPLES_TO_CONVERGE = 4;
/** Texels a side for each fresh ray, where the cameras have images of their own. */
const SPARSE_BLOCK = 8;
/** A fresh ray's least weight: in a still sky, under drifting clouds, and for a moving eye. */
const WEIGHTS = { still: 0.2, drifting: 0.5, moving: 0.8 };

/** The clouds in every direction from the first camera. A round refreshes one texel of each block. */
export class Panorama implements Task {
  readonly stage = "panorama";
  readonly history = "world";
  readonly inputs: readonly Task[];
  private readonly image: AtlasImage;
  private readonly interleave: InterleaveUniforms;
  private readonly bindings: Bindings;

  constructor(
    private readonly frame: Frame,
    private readonly layer: Layer,
    private readonly kernel: Kernel,
  ) {
    this.inputs = [layer];
    this.image = frame.dataOf(lookup).images.panorama;
    this.interleave = frame.arena.uniforms("panorama interleave", interleaveStruct);
    this.bindings = { ...layer.bindings, interleave: this.interleave, panoramaOut: this.image };
  }

  get rounds(): number {
    return SAMPLES_TO_CONVERGE * this.block ** 2;
  }

  private get isMainImage(): boolean {
    return this.frame.quality.clouds.resolutionScale === 0;
  }

  private get block(): number {
    return this.isMainImage ? this.frame.quality.clouds.blockSize : SPARSE_BLOCK;
  }

  update({ motion }: View): Verdict {
    const { layer, image } = this;
    if (!layer.hasCloud || !layer.settings.panorama) {
      image.release();
      return "off";
    }
    const width = this.frame.quality.clouds.panoramaWidth;
    if (image.resize(width, width / 2)) return "reset";
    return motion.lengthSquared() > 0 ? "changed" : "same";
  }

  encode({ motion }: View, { isReset, age }: Work): void {
    const { frame, layer, image } = this;
    const { steps } = frame.quality.clouds;
    const hasMoved = motion.lengthSquared() > 0;
    const block = isReset ? 1 : this.block;
    const least = hasMoved ? WEIGHTS.moving : layer.isChanging ? WEIGHTS.drifting : WEIGHTS.still;
    selectTexels(this.interleave, block, age - 1)
      .set("size", image.width, image.height)
      .set("weight", isReset ? 1 : accumulationWeight(block, age - 1, least))
      .set("steps", this.isMainImage ? steps : Math.max(16, steps / 2))
      .upload();
    layer.variantOf(this.kernel).run(this.bindings, image.width / block, image.height / block);
    image.publish();
    // The environment light finds a slow drift by itself, and takes its time over it.
    if (!frame.isCut && (isReset || hasMoved || !layer.isSlow)) frame.invalidate();
  }
}
