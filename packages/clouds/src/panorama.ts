import type { AtlasImage, Frame, Kernel, Task, Verdict, View, Work } from "@welkin/plugin";
import type { Handover } from "./globe/handover.ts";
import { reprojectionStruct } from "./image/reprojection.ts";
import { lookup } from "./lookup/lookup.ts";
import type { Decks } from "./shape/decks.ts";
import { Interleaver, interleaveStruct } from "./trace/interleave.ts";
import { Tracer, type TraceBindings, type TraceKernels } from "./trace/tracer.ts";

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
  readonly drafts = true;
  readonly inputs: readonly Task[];
  private readonly image: AtlasImage;
  private readonly interleaver: Interleaver;
  private readonly tracer: Tracer;
  private readonly bindings: TraceBindings;

  constructor(
    private readonly frame: Frame,
    private readonly decks: Decks,
    private readonly kernels: TraceKernels & Record<"cloudPanorama", Kernel>,
    private readonly handover: Handover | undefined,
  ) {
    const { arena } = frame;
    const interleave = arena.uniforms("panorama interleave", interleaveStruct).set("isPanorama", 1);
    this.inputs = [decks];
    this.image = frame.dataOf(lookup).images.panorama;
    this.interleaver = new Interleaver(interleave, this.image);
    this.tracer = new Tracer(arena, decks, kernels);
    // It shares the image's kernels, but is not reprojected and has no depth slices.
    const unused = {
      reprojection: arena.uniforms("no reprojection", reprojectionStruct),
      slicesOut: arena.texture("no slices"),
    };
    this.bindings = this.tracer.bindingsWith({
      interleave,
      ...unused,
      rays: this.tracer.rays,
      panoramaOut: this.image,
    });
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
    const { decks, image } = this;
    if (!decks.hasCloud || !decks.settings.panorama || this.handover?.isComplete) {
      image.release();
      this.tracer.resize(1, 1);
      return "off";
    }
    const width = this.frame.quality.clouds.panoramaWidth;
    if (image.resize(width, width / 2)) return "reset";
    return motion.lengthSquared() > 0 ? "changed" : "same";
  }

  encode(view: View, { isReset, isDraft }: Work): void {
    const { frame, decks, image, interleaver, tracer } = this;
    const { steps } = frame.quality.clouds;
    const hasMoved = view.motion.lengthSquared() > 0;
    if (isReset) interleaver.restart(isDraft ? "blur" : "whole");
    else interleaver.follow(decks);
    interleaver
      .next(this.block, hasMoved ? WEIGHTS.moving : decks.isChanging ? WEIGHTS.drifting : WEIGHTS.still)
      .set("steps", this.isMainImage ? steps : Math.max(16, steps / 2));
    tracer.resize(image.width / interleaver.block, image.height / interleaver.block);
    tracer.trace(view, this.bindings);
    const { width, height } = interleaver.isCoarse ? image : tracer.rays;
    this.kernels.cloudPanorama.run(this.bindings, width, height);
    image.publish();
    // The environment light finds a slow drift by itself, and takes its time over it.
    if (!frame.isCut && (isReset || hasMoved || !decks.pace.isSlow || interleaver.isCoarse)) frame.invalidate();
  }
}
