import { Lerp } from "@babylonjs/core/Maths/math.scalar.functions.js";
import type { AtlasImage, Frame, Kernel, Task, Texture, UniformsOf, Verdict, View, Work } from "@welkin/plugin";
import type { Handover } from "../globe/handover.ts";
import { lookup } from "../lookup/lookup.ts";
import { SIZES } from "../lookup/sizes.ts";
import type { Decks } from "../shape/decks.ts";
import { Interleaver, interleaveStruct } from "../trace/interleave.ts";
import { Tracer, type TraceBindings, type TraceKernels } from "../trace/tracer.ts";
import { Change } from "./change.ts";
import { IncomingEdges } from "./incomingEdges.ts";
import { reprojectionStruct } from "./reprojection.ts";
import { rescale } from "./rescale.ts";

/** Texels a side for each entry of the depth slices. An image of more than `TALL_ROWS` has rows to spare, and takes twice that. */
const SLICE_BLOCK = 4;
const TALL_ROWS = 1000;
/** A small view is not scaled down past this. */
const FEWEST_ROWS = 108;
const { SLICE_COLUMNS, SLICE_ROWS } = SIZES;
/** A fresh ray's least weight in its texel: in a still sky, under drifting clouds, and in a moving view. Staleness raises it. */
const WEIGHTS = { still: 0.06, drifting: 0.35, moving: 0.4 };
/** The same in the depth slices. They start again when either end of their span moves this far in a frame. */
const SLICE_WEIGHTS = { still: 0.2, moving: 0.55 };
const SPAN_LEAP_METERS = 100;
/** The depth slices start at the eye when it is within this of the clouds' heights. */
const NEAR_SPAN_METERS = 800;
/** A view counts as moving in full when cloud at this distance, or further below, crosses this many texels in a frame. */
const TYPICAL_CLOUD_METERS = 1000;
const MOVING_TEXELS = 0.25;
/** The wind counts as motion by this weight, which is next to nothing in real time but much in a time lapse. */
const WIND_WEIGHT = 0.1;
/** The fraction of the limited residual that a texel takes: when the clouds or the eye move, and under the fastest sun or fade. */
const MINMOD_GAINS = { moving: 0.3, fastest: 0.8 };
/** The staleness under the fastest sun or fade. More would blur the outlines, which mostly hold. */
const RELIT_STALENESS = 0.35;

/** A view's image of the clouds. Each frame traces one texel in every block, so after a reset it starts blurred. */
export class CloudImage implements Task {
  readonly stage = "far";
  readonly history = "screen";
  readonly rounds = Infinity;
  readonly drafts = true;
  readonly inputs: readonly Task[];
  private readonly image: AtlasImage;
  private readonly slices: AtlasImage;
  private readonly interleaver: Interleaver;
  private readonly reprojection: UniformsOf<typeof reprojectionStruct>;
  private readonly tracer: Tracer;
  /** What the resolve reads of each ray, besides the tracer's results. */
  private readonly byRay: readonly Texture[];
  private readonly bindings: TraceBindings;
  private readonly edges: IncomingEdges;
  private readonly change: Change;
  private readonly lastSpan = { lowest: 0, top: 0, isNear: false, frames: 0 };

  constructor(
    private readonly frame: Frame,
    view: View,
    private readonly decks: Decks,
    private readonly kernels: TraceKernels &
      Record<"cloudResiduals" | "cloudMinmod" | "cloudResolve" | "cloudRescale", Kernel>,
    private readonly handover: Handover | undefined,
  ) {
    const { arena } = view;
    const { image, slices } = view.dataOf(lookup).images;
    this.inputs = [decks];
    this.image = image;
    this.slices = slices;
    const interleave = arena.uniforms("cloud interleave", interleaveStruct);
    const reprojection = (this.reprojection = arena.uniforms("cloud reprojection", reprojectionStruct));
    const tracer = (this.tracer = new Tracer(arena, decks, kernels));
    const [denoised, residuals, staleness, limited] = (this.byRay = [
      arena.texture("denoised rays"),
      arena.texture("cloud residuals"),
      arena.texture("cloud staleness"),
      arena.texture("limited residuals"),
    ] as const);
    this.change = new Change(frame);
    this.interleaver = new Interleaver(interleave, image);
    this.bindings = tracer.bindingsWith({
      interleave,
      reprojection,
      residuals,
      limited,
      staleness,
      denoised,
      rays: tracer.rays,
      inverseDistances: tracer.inverseDistances,
      slicesOut: slices,
      denoisedOut: denoised,
      residualsOut: residuals,
      limitedOut: limited,
      stalenessOut: staleness,
      imageOut: image,
    });
    this.edges = new IncomingEdges(arena, tracer, { reprojection, slicesOut: slices, raysOut: image });
  }

  update(view: View): Verdict {
    const { resolutionScale } = this.frame.quality.clouds;
    const { image, slices } = this;
    const isPastViewDistance = this.decks.base - view.eye.position.y > this.frame.viewDistanceMeters;
    if (
      !this.decks.hasCloud ||
      isPastViewDistance ||
      !view.hasPixels ||
      resolutionScale === 0 ||
      this.handover?.isComplete
    ) {
      image.release();
      slices.release();
      this.resizeRays(1, 1);
      return "off";
    }
    const wanted = Math.min(Math.max(resolutionScale, FEWEST_ROWS / view.height), 1);
    // The image shares a texture with half as many rows of depth slices, and the other view images.
    const scale = Math.min(wanted, (0.6 * this.frame.device.limits.maxTextureDimension2D) / view.height);
    // Whole blocks, so that the rays and the slices line up with the image.
    const sliceBlock = view.height * scale > TALL_ROWS ? 2 * SLICE_BLOCK : SLICE_BLOCK;
    const width = sliceBlock * Math.ceil((view.width * scale) / sliceBlock);
    const height = sliceBlock * Math.ceil((view.height * scale) / sliceBlock);
    const wasUsed = image.isUsed;
    const resize = (texture: Texture, across: number, down: number): boolean =>
      wasUsed ? rescale(view.arena, this.kernels.cloudRescale, texture, across, down) : texture.resize(across, down);
    resize(slices, (width / sliceBlock) * SLICE_COLUMNS, (height / sliceBlock) * SLICE_ROWS);
    if (resize(image, width, height)) this.interleaver.shortenHistory();
    return wasUsed ? "same" : "reset";
  }

  prepare(view: View, { isReset, isDraft }: Work): void {
    const { steps } = this.frame.quality.clouds;
    const { decks, interleaver } = this;
    const { width, height } = this.image;
    const { seconds, blown, relighting } = this.change.measure();
    const { motion } = view;
    const movement = Math.max(this.movementOf(view), relighting);
    if (isReset) interleaver.restart(isDraft ? "blur" : "fill");
    else interleaver.follow(decks);
    interleaver
      .next(decks.pace.blockSize, Lerp(decks.isChanging ? WEIGHTS.drifting : WEIGHTS.still, WEIGHTS.moving, movement))
      .set("steps", steps)
      .set("sliceWeight", Math.max(this.followSpan(view), Lerp(SLICE_WEIGHTS.still, SLICE_WEIGHTS.moving, movement)));
    this.resizeRays(width / interleaver.block, height / interleaver.block);
    // A dissolve would show its grid wherever the clouds differ, so it counts as a fast fade.
    const change = Math.max(relighting, interleaver.staleFraction);
    const leastGain = MINMOD_GAINS.moving * (decks.isChanging ? 1 : movement);
    this.reprojection
      .set("motion", motion.x - blown.x, motion.y, motion.z - blown.z)
      .set("minmodGain", Lerp(leastGain, MINMOD_GAINS.fastest, change))
      .set("subpixelJitter", 1 - movement)
      .set("seconds", seconds)
      .set("leastStaleness", RELIT_STALENESS * change)
      .upload();
  }

  encode(view: View, { isReset }: Work): void {
    const { kernels, bindings, tracer, image } = this;
    // The shadows lie on the clouds' tops, so an eye under them is spared the work.
    tracer.hasMeshShadows = view.eye.position.y > this.decks.base && view.hasSceneShadows;
    tracer.trace(view, bindings);
    if (!isReset) {
      kernels.cloudResiduals.run(bindings, tracer.rays.width, tracer.rays.height);
      kernels.cloudMinmod.run(bindings, tracer.rays.width, tracer.rays.height);
    }
    kernels.cloudResolve.run(bindings, image.width, image.height);
    if (!isReset && tracer.rays.width < image.width) this.edges.trace(view, image, this.frame.quality.clouds.steps);
    this.image.publish();
    this.slices.publish();
  }

  private resizeRays(across: number, down: number): void {
    this.tracer.resize(across, down);
    for (const texture of this.byRay) texture.resize(across, down);
  }

  /** A deck that comes or goes moves every depth slice, as does an eye that comes near them or leaves. Returns the weight of a running mean since then. */
  private followSpan(view: View): number {
    const { decks, lastSpan } = this;
    const meters = Math.max(Math.abs(decks.lowest - lastSpan.lowest), Math.abs(decks.top - lastSpan.top));
    const altitude = view.eye.position.y;
    const isNear = Math.max(decks.lowest - altitude, altitude - decks.top) <= NEAR_SPAN_METERS;
    view.dataOf(lookup).uniforms.set("slicesFollowSpan", Number(!isNear));
    lastSpan.frames = meters > SPAN_LEAP_METERS || isNear !== lastSpan.isNear ? 1 : lastSpan.frames + 1;
    lastSpan.isNear = isNear;
    lastSpan.lowest = decks.lowest;
    lastSpan.top = decks.top;
    return 1 / lastSpan.frames;
  }

  /** How fast the image moves, from 0 to 1. */
  private movementOf({ motion, turnRadians, eye }: View): number {
    const meters = motion.length() + WIND_WEIGHT * this.change.blown.length();
    const toCloud = Math.max(TYPICAL_CLOUD_METERS, eye.position.y - this.decks.top);
    return Math.min(1, (turnRadians + meters / toCloud) / (MOVING_TEXELS * eye.pixelAngle(this.image.height)));
  }
}
