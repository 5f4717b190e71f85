import { Lerp } from "@babylonjs/core/Maths/math.scalar.functions.js";
import {
  CONSTANTS,
  type Bindings,
  type Frame,
  type Kernel,
  type Task,
  type Texture,
  type UniformsOf,
  type View,
} from "@welkin/core";
import { interleaveStruct, takeTurn, weightOfTurn, type InterleaveUniforms } from "../interleave.ts";
import type { Layer } from "../shape/layer.ts";
import { IncomingEdges } from "./incomingEdges.ts";
import { reprojectionStruct } from "./reprojection.ts";

/** Texels a side for each entry of the stops. An image of more than `TALL_ROWS` has rows to spare, and takes twice that. */
const STOP_BLOCK = 4;
const TALL_ROWS = 1000;
/** A small view is not scaled down past this. */
const FEWEST_ROWS = 108;
const { CLOUD_STOP_COLUMNS, CLOUD_STOP_ROWS } = CONSTANTS;
/** A fresh ray's least share of its texel: in a still sky, under drifting clouds, and in a moving view. */
const WEIGHTS = { still: 0.06, drifting: 0.35, moving: 0.85 };
/** A view counts as moving in full when cloud at this distance crosses a texel each frame. */
const TYPICAL_CLOUD_METERS = 1000;
/** The wind counts as this much motion: next to none in real time, and in full in a time lapse. */
const WIND_SHARE = 0.1;
/** The fresh rays' share wherever the image changes, at the layer's full haste. */
const FULL_HASTE = 0.4;

/** A view's image of the clouds. Each frame marches one texel in every block, and a cut marches them all. */
export class CloudImage implements Task {
  readonly stage = "clouds";
  private readonly interleave: InterleaveUniforms;
  private readonly reprojection: UniformsOf<typeof reprojectionStruct>;
  private readonly perRay: readonly [Texture, Texture, Texture, Texture];
  private readonly passes: Record<"march" | "marchAll" | "agree" | "resolve", Bindings>;
  private readonly edges: IncomingEdges;
  private readonly lastDrift = { east: 0, north: 0 };
  private turn = 0;
  private isCut = true;

  constructor(
    private readonly frame: Frame,
    { arena, records }: View,
    private readonly layer: Layer,
    private readonly kernels: Record<"cloudMarch" | "cloudAgree" | "cloudResolve", Kernel>,
  ) {
    const interleave = (this.interleave = arena.uniforms("cloud interleave", interleaveStruct));
    const reprojection = (this.reprojection = arena.uniforms("cloud reprojection", reprojectionStruct));
    this.perRay = [
      arena.texture("cloud rays"),
      arena.texture("cloud changes"),
      arena.texture("cloud depths"),
      arena.texture("agreed changes"),
    ];
    const [rays, changes, depths, agreed] = this.perRay;
    const image = records.regions.cloudImage.source;
    const stopsOut = records.regions.cloudStops.source;
    const march = { ...layer.bindings, interleave, reprojection, changesOut: changes, depthsOut: depths, stopsOut };
    this.edges = new IncomingEdges(arena, { ...march, raysOut: image });
    this.passes = {
      march: { ...march, raysOut: rays },
      marchAll: { ...march, raysOut: image },
      agree: { reprojection, changes, agreedOut: agreed },
      resolve: { interleave, reprojection, rays, changes, agreed, depths, imageOut: image },
    };
  }

  prepare(view: View): void {
    const { resolutionScale, blockSize, steps } = this.frame.quality.clouds;
    const { cloudImage, cloudStops } = view.records.regions;
    const isBeyondSight = this.layer.base - view.eye.position.y > this.frame.viewDistanceMeters;
    if (!this.layer.hasCloud || isBeyondSight || !view.hasRecords || resolutionScale === 0) {
      cloudImage.source.release();
      cloudStops.source.release();
      for (const texture of this.perRay) texture.release();
      return;
    }
    const wanted = Math.min(Math.max(resolutionScale, FEWEST_ROWS / view.height), 1);
    // The image shares a texture with half as many rows of stops, and the other records.
    const scale = Math.min(wanted, (0.6 * this.frame.gpu.device.limits.maxTextureDimension2D) / view.height);
    // Whole blocks, so that the rays and the stops line up with the image.
    const stopBlock = view.height * scale > TALL_ROWS ? 2 * STOP_BLOCK : STOP_BLOCK;
    const width = stopBlock * Math.ceil((view.width * scale) / stopBlock);
    const height = stopBlock * Math.ceil((view.height * scale) / stopBlock);
    this.isCut = cloudImage.source.resize(width, height) || view.isCut;
    cloudStops.source.resize((width / stopBlock) * CLOUD_STOP_COLUMNS, (height / stopBlock) * CLOUD_STOP_ROWS);
    for (const texture of this.perRay) texture.resize(width / blockSize, height / blockSize);

    const movement = Math.max(this.followMotion(view, height), this.layer.haste);
    const least = Lerp(this.layer.isChanging ? WEIGHTS.drifting : WEIGHTS.still, WEIGHTS.moving, movement);
    this.turn = this.isCut ? -1 : this.turn + 1;
    if (this.isCut) takeTurn(this.interleave, 1, -1).set("weight", 1);
    else takeTurn(this.interleave, blockSize, this.turn).set("weight", weightOfTurn(blockSize, this.turn, least));
    const block = this.isCut ? 1 : blockSize;
    this.interleave
      .set("size", width, height)
      .set("rays", width / block, height / block)
      .set("steps", steps)
      .set("isDirect", Number(this.isCut))
      .upload();
    this.reprojection
      .set("spread", this.layer.isChanging ? Lerp(0.3, 0.8, movement) : 0.8 * movement)
      .set("wander", 1 - movement)
      .set("haste", FULL_HASTE * this.layer.haste)
      .upload();
  }

  encode(view: View): void {
    const { cloudImage, cloudStops } = view.records.regions;
    if (!cloudImage.isUsed) return;
    const { cloudAgree, cloudResolve } = this.kernels;
    const cloudMarch = this.layer.fit(this.kernels.cloudMarch);
    const { width, height } = cloudImage.source;
    if (this.isCut) cloudMarch.run(view.bindings, this.passes.marchAll, width, height);
    else {
      cloudMarch.run(view.bindings, this.passes.march, this.perRay[0].width, this.perRay[0].height);
      cloudAgree.run(view.bindings, this.passes.agree, this.perRay[0].width, this.perRay[0].height);
      cloudResolve.run(view.bindings, this.passes.resolve, width, height);
      if (this.perRay[0].width < width)
        this.edges.march(cloudMarch, view, width, height, this.frame.quality.clouds.steps);
    }
    cloudImage.publish();
    cloudStops.publish();
  }

  /** Writes the eye's motion through the air. Returns how fast the image moves, from 0 to 1. */
  private followMotion({ motion, turnRadians, eye }: View, height: number): number {
    const { lastDrift } = this;
    const { east, north } = this.layer.drift;
    const blownEast = east - lastDrift.east;
    const blownNorth = north - lastDrift.north;
    this.reprojection.set("motion", motion.x - blownEast, motion.y, motion.z - blownNorth);
    lastDrift.east = east;
    lastDrift.north = north;
    const meters = motion.length() + WIND_SHARE * Math.sqrt(blownEast ** 2 + blownNorth ** 2);
    return Math.min(1, (4 * (turnRadians + meters / TYPICAL_CLOUD_METERS)) / eye.pixelAngle(height));
  }
}
