import { Clamp, Lerp } from "@babylonjs/core/Maths/math.scalar.functions.js";
import { defineStruct } from "@welkin/plugin";
import type {
  AtlasImage,
  Bindings,
  Frame,
  Kernel,
  StructData,
  Task,
  UniformsOf,
  Verdict,
  View,
  Work,
} from "@welkin/plugin";
import { Change } from "./image/change.ts";
import { lookup } from "./lookup/lookup.ts";
import type { Decks } from "./shape/decks.ts";
import { JITTER_PERIOD } from "./trace/interleave.ts";

export const samplingStruct = defineStruct("Sampling", {
  /** In each slice: with a history, and without. */
  samples: "f32",
  firstSamples: "f32",
  jitterIndex: "f32",
  weight: "f32",
});

/** Shafts are soft, so their image has this many rows whatever the viewport, or fewer in a small one. */
const ROWS = 108;
const LEAST_TILE_PIXELS = 5;
/** A frame's weight against the history. It rises to the most as the shadows drift this far in a frame. */
const LEAST_WEIGHT = 0.08;
const MOST_WEIGHT = 0.9;
const FASTEST_DRIFT_METERS = 8;
/** Resampling blurs the history, so a turn of this many tiles in a frame counts as this much of the fastest drift. */
const BLURRING_TILES = 0.25;
const TURN_AS_DRIFT = 0.2;
/** A tile with no history takes this many times the samples, as does one under the fastest drift. */
const RESET_SAMPLES = 6;
/** Geometry shades the air up to this far above the eye. */
const GEOMETRY_TOP_METERS = 1500;

/** A view's image of the shadows in its air. */
export class Shafts implements Task {
  readonly stage = "shafts";
  readonly history = "screen";
  readonly rounds = Infinity;
  readonly inputs: readonly Task[];
  private readonly image: AtlasImage;
  private readonly lookupUniforms: StructData<"shadowTop">;
  private readonly sampling: UniformsOf<typeof samplingStruct>;
  private readonly bindings: Bindings;
  private readonly change: Change;

  constructor(
    private readonly frame: Frame,
    view: View,
    private readonly decks: Decks,
    private readonly kernel: Kernel,
  ) {
    const { images, uniforms } = view.dataOf(lookup);
    this.inputs = [decks];
    this.change = new Change(frame);
    this.image = images.shafts;
    this.lookupUniforms = uniforms;
    this.sampling = view.arena.uniforms("shafts", samplingStruct);
    this.bindings = { sampling: this.sampling, shaftsOut: this.image };
  }

  update(view: View): Verdict {
    const { frame, decks, image } = this;
    const isSampled = decks.settings.shafts && view.hasPixels && frame.quality.clouds.shaftSamples > 0;
    const ofClouds = frame.dataOf(lookup).images.shadows.isUsed ? decks.top : 0;
    const ofGeometry = isSampled && view.hasSceneShadows ? Math.max(view.eye.position.y, 0) + GEOMETRY_TOP_METERS : 0;
    const top = ofClouds || ofGeometry;
    // With no image, the air under the clouds still takes their mean shade.
    this.lookupUniforms.set("shadowTop", top);
    if (!isSampled || top === 0) {
      image.release();
      return "off";
    }
    const tile = Math.max(LEAST_TILE_PIXELS, view.height / ROWS);
    return image.resize(2 * Math.ceil(view.width / tile), Math.ceil(view.height / tile)) ? "reset" : "same";
  }

  encode(view: View, { isReset, age }: Work): void {
    const { image } = this;
    const { shaftSamples } = this.frame.quality.clouds;
    const { blown } = this.change.measure();
    const turnedTiles = view.turnRadians / view.eye.pixelAngle(image.height);
    const ofTurn = TURN_AS_DRIFT * Math.min(turnedTiles / BLURRING_TILES, 1);
    const speed = Clamp(blown.length() / FASTEST_DRIFT_METERS, ofTurn, 1);
    this.sampling
      .set("samples", Math.round(shaftSamples * Lerp(1, RESET_SAMPLES, speed)))
      .set("firstSamples", shaftSamples * RESET_SAMPLES)
      .set("jitterIndex", age % JITTER_PERIOD)
      .set("weight", isReset ? 1 : Math.max(LEAST_WEIGHT, MOST_WEIGHT * speed, 1 / (RESET_SAMPLES + age)))
      .upload();
    const kernel = view.hasSceneShadows ? this.kernel.with("HAS_GEOMETRY") : this.kernel;
    kernel.run(this.bindings, image.width / 2, image.height);
    image.publish();
  }
}
