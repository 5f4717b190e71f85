import { defineStruct } from "@welkin/plugin";
import type { AtlasImage, Bindings, Frame, Kernel, StructData, Task, UniformsOf, Verdict, View } from "@welkin/plugin";
import { lookup } from "../lookup/lookup.ts";
import type { Decks } from "../shape/decks.ts";
import { Handover } from "./handover.ts";

export const distantStruct = defineStruct("Distant", { texelRadians: "f32", isPanorama: "f32" });

/** A small view is not scaled down past this, and no other to under half. */
const FEWEST_ROWS = 108;
const LEAST_SCALE = 0.5;
/** Two panels must fit across a texture, and leave room for the other view images. */
const [WIDEST, TALLEST] = [2048, 1200];

/**
 * A globe's clouds from so far above that a texel holds many: their image, and beside it their shade on the ground. It has
 * no noise, so it is drawn whole and keeps no history. There is one for each view, and one for the panorama.
 */
export class DistantClouds implements Task {
  readonly stage = "shadows";
  readonly inputs: readonly Task[];
  readonly handover = new Handover();
  private readonly image: AtlasImage;
  private readonly lookupUniforms: StructData<"handover" | "panoramaHandover">;
  private readonly uniforms: UniformsOf<typeof distantStruct>;
  private readonly bindings: Bindings;

  constructor(
    private readonly frame: Frame,
    private readonly view: View | undefined,
    private readonly decks: Decks,
    private readonly kernel: Kernel,
  ) {
    this.inputs = [decks];
    this.image = view ? view.dataOf(lookup).images.distant : frame.dataOf(lookup).images.distantPanorama;
    this.lookupUniforms = (view ?? frame).dataOf(lookup).uniforms;
    this.uniforms = (view ?? frame).arena.uniforms("distant clouds", distantStruct).set("isPanorama", Number(!view));
    this.bindings = { ...decks.bindings, distant: this.uniforms, distantOut: this.image };
  }

  get rounds(): number {
    return this.view ? Infinity : 1;
  }

  update({ eye, motion, width, height, hasPixels }: View): Verdict {
    const { frame, view, decks, image, handover } = this;
    const { resolutionScale, panoramaWidth } = frame.quality.clouds;
    const marched = Math.min(Math.max(resolutionScale, FEWEST_ROWS / height), 1);
    const scale = Math.min(Math.max(marched, LEAST_SCALE), WIDEST / width, TALLEST / height);
    const panoramaRadians = (2 * Math.PI) / panoramaWidth;
    const isOfImage = view !== undefined && resolutionScale > 0;
    handover.update(frame, eye.position.y - decks.top, isOfImage ? eye.pixelAngle(height * marched) : panoramaRadians);
    const isDrawn = decks.hasCloud && handover.remoteness > 0 && (view ? hasPixels : decks.settings.panorama);
    const field = view ? "handover" : "panoramaHandover";
    this.lookupUniforms.set(field, handover.first, handover.whole, isDrawn ? handover.remoteness : 0);
    if (!isDrawn) {
      image.release();
      return "off";
    }
    this.uniforms.set("texelRadians", view ? eye.pixelAngle(height * scale) : 2 * panoramaRadians).upload();
    const isResized = view
      ? image.resize(2 * Math.ceil(width * scale), Math.ceil(height * scale))
      : image.resize(panoramaWidth / 2, panoramaWidth / 4);
    return isResized ? "reset" : motion.lengthSquared() > 0 ? "changed" : "same";
  }

  encode(): void {
    const { image, view, frame } = this;
    this.decks.parts.variants.of(this.kernel).run(this.bindings, view ? image.width / 2 : image.width, image.height);
    image.publish();
    if (!view && !frame.isCut && !this.decks.pace.isSlow) frame.invalidate();
  }
}
