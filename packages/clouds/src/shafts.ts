import {
  defineStruct,
  type Bindings,
  type Frame,
  type Kernel,
  type Task,
  type UniformsOf,
  type View,
} from "@welkin/core";
import type { Layer } from "./shape/layer.ts";

export const shaftsStruct = defineStruct("Shafts", { samples: "f32", visit: "f32", weight: "f32" });

/** Shafts are soft, so their record has this many rows whatever the viewport, or fewer in a small one. */
const ROWS = 108;
const LEAST_TILE_PIXELS = 5;
const LEAST_WEIGHT = 0.08;
/** With no history to lean on, a cut takes this many times the samples. */
const CUT_SAMPLES = 6;
/** Geometry shades the air up to this far above the eye. */
const GEOMETRY_CEILING_METERS = 1500;

/** A view's record of the shadows in its air. */
export class Shafts implements Task {
  readonly stage = "shafts";
  private readonly uniforms: UniformsOf<typeof shaftsStruct>;
  private readonly bindings: Bindings;
  private visit = 0;

  constructor(
    private readonly frame: Frame,
    view: View,
    private readonly layer: Layer,
    private readonly kernel: Kernel,
  ) {
    this.uniforms = view.arena.uniforms("shafts", shaftsStruct);
    this.bindings = { shafts: this.uniforms, shaftsOut: view.records.regions.lightShafts.source };
  }

  prepare(view: View): void {
    const { frame, layer } = this;
    const { source } = view.records.regions.lightShafts;
    const samples = layer.settings.shafts && view.hasRecords ? frame.quality.clouds.shaftSamples : 0;
    const ofClouds = frame.atlas.regions.cloudShadows.isUsed ? layer.top : 0;
    const ofGeometry =
      samples > 0 && view.hasSceneShadows ? Math.max(view.eye.position.y, 0) + GEOMETRY_CEILING_METERS : 0;
    const ceiling = ofClouds || ofGeometry;
    view.uniforms.set("shadowCeiling", ceiling);
    if (samples === 0 || ceiling === 0) return source.release();

    const tile = Math.max(LEAST_TILE_PIXELS, view.height / ROWS);
    const isCut = source.resize(2 * Math.ceil(view.width / tile), Math.ceil(view.height / tile)) || view.isCut;
    this.visit = isCut ? 0 : this.visit + 1;
    this.uniforms
      .set("samples", isCut ? CUT_SAMPLES * samples : samples)
      .set("visit", this.visit % 256)
      .set("weight", isCut ? 1 : Math.max(LEAST_WEIGHT, 1 / (CUT_SAMPLES + this.visit)))
      .upload();
  }

  encode(view: View): void {
    const region = view.records.regions.lightShafts;
    if (!region.isUsed) return;
    const kernel = view.hasSceneShadows ? this.kernel.with("HAS_GEOMETRY") : this.kernel;
    kernel.run(view.bindings, this.bindings, region.source.width / 2, region.source.height);
    region.publish();
  }
}
