import type { Bindings, Frame, Kernel, Task, View } from "@welkin/core";
import { interleaveStruct, takeTurn, weightOfTurn, type InterleaveUniforms } from "./interleave.ts";
import type { Layer } from "./shape/layer.ts";

/** Visits of every texel after the last change, by when the jitter has averaged out and the pass can rest. */
const VISITS_TO_REST = 4;

/** In calm frames, the environment light is told of a change once in this many. */
const CALM_TURNS = 32;

/** The clouds in every direction from the first camera, refreshed a texel of each block at a time. */
export class Panorama implements Task {
  readonly stage = "panorama";
  private readonly interleave: InterleaveUniforms;
  private readonly bindings: Bindings;
  private block = 1;
  private turn = 0;
  private turnsDue = 0;

  constructor(
    private readonly frame: Frame,
    private readonly layer: Layer,
    private readonly kernel: Kernel,
  ) {
    this.interleave = frame.arena.uniforms("panorama interleave", interleaveStruct);
    const panoramaOut = frame.atlas.regions.cloudPanorama.source;
    this.bindings = { ...layer.bindings, interleave: this.interleave, panoramaOut };
  }

  prepare(view: View): void {
    const { frame, layer, interleave } = this;
    const { panoramaWidth: width, resolutionScale, blockSize, steps } = frame.quality.clouds;
    const { source } = frame.atlas.regions.cloudPanorama;
    if (!layer.hasCloud || !layer.settings.panorama) {
      if (source.width > 1) frame.revision++;
      source.release();
      this.turnsDue = 0;
      return;
    }
    const isCut = source.resize(width, width / 2) || frame.isCut || view.hasJumped;
    const isMainImage = resolutionScale === 0;
    const block = isMainImage ? blockSize : 8;
    const hasMoved = view.motion.lengthSquared() > 0;
    if (isCut || hasMoved || layer.isChanging) this.turnsDue = VISITS_TO_REST * block * block;
    if (this.turnsDue === 0) return;

    this.turn = isCut ? -1 : this.turn + 1;
    this.block = isCut ? 1 : block;
    const weight = isCut ? 1 : weightOfTurn(block, this.turn, hasMoved ? 0.8 : layer.isChanging ? 0.5 : 0.2);
    takeTurn(interleave, this.block, this.turn)
      .set("size", width, width / 2)
      .set("weight", weight)
      .set("steps", isMainImage ? steps : Math.max(16, steps / 2))
      .upload();
    if (isCut || hasMoved || !layer.isCalm || this.turnsDue === 1 || this.turn % CALM_TURNS === 0) frame.revision++;
  }

  encode(view: View): void {
    if (this.turnsDue === 0) return;
    this.turnsDue--;
    const region = this.frame.atlas.regions.cloudPanorama;
    this.layer
      .fit(this.kernel)
      .run(view.bindings, this.bindings, region.source.width / this.block, region.source.height / this.block);
    region.publish();
  }
}
