// `OverheadDepth` needs the side effects of these two.
import "@babylonjs/core/Materials/Textures/renderTargetTexture.js";
import "@babylonjs/core/Rendering/depthRenderer.js";
import { Matrix, Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import type { AbstractMesh } from "@babylonjs/core/Meshes/abstractMesh.js";
import { OverheadDepth, type OverheadBox } from "@welkin/babylon";
import { defineStruct } from "@welkin/plugin";
import type { AtlasImage, Bindings, Frame, Kernel, Task, UniformsOf, Verdict, Work } from "@welkin/plugin";
import { lookup } from "../lookup.ts";
import type { PrecipitationSettings } from "../settings.ts";
import { boundsIn, inBox } from "./bounds.ts";
import { Carriers } from "./carriers.ts";
import { Neighbors, type Neighbor } from "./neighbors.ts";

export const heightRangeStruct = defineStruct("HeightRange", {
  /** The heights above the map's center at which z is 0 and 1. */
  ends: "vec2f",
  hasMoving: "f32",
});

/** Roofs count this far above and below the eye. */
const REACH_METERS = 500;
/** The map is drawn again when the eye has crossed this fraction of it, and after this many frames for what is new. */
const REDRAW_FRACTION = 0.08;
const REFRESH_FRAMES = 30;
/** When a mesh starts or stops moving, it is drawn again after this many. */
const HURRIED_FRAMES = 3;
/** What moves over the eye keeps drops off if it is at least this wide, as an umbrella is. */
const NARROWEST_CANOPY_METERS = 0.8;

interface Source {
  readonly settings: PrecipitationSettings;
  shelters(mesh: AbstractMesh): boolean;
}

const [center, eyeInBox, sceneFromSky] = [new Vector3(), new Vector3(), new Matrix()];

/**
 * The map of what stands highest around the first camera. It exists only while something falls or lies. What moves is no
 * roof for the ground, and is drawn, in every frame, only while it is over the eye.
 */
export class Shelter implements Task<Vector3> {
  readonly history = "world";
  readonly rounds = Infinity;
  readonly carriers: Carriers;
  private readonly neighbors: Neighbors;
  private readonly standing: OverheadDepth;
  private readonly moving: OverheadDepth;
  private readonly map: AtlasImage;
  private readonly range: UniformsOf<typeof heightRangeStruct>;
  private readonly bindings: Bindings;
  private box: OverheadBox;
  private drawnIn = -Infinity;
  private dueIn = -Infinity;
  private measured = { strides: NaN, frame: NaN };

  constructor(
    private readonly frame: Frame,
    private readonly source: Source,
    private readonly kernels: Record<"shelter" | "shelterProbes", Kernel>,
  ) {
    const { scene, arena } = frame;
    this.box = { ...this.boxAround(Vector3.ZeroReadOnly), width: 0 };
    this.neighbors = new Neighbors(frame);
    this.standing = new OverheadDepth(scene, arena);
    this.moving = new OverheadDepth(scene, arena);
    this.map = frame.dataOf(lookup).images.shelterMap;
    this.carriers = new Carriers(frame, kernels.shelterProbes, this.map);
    this.range = arena.uniforms("height range", heightRangeStruct);
    const depths = { standingDepth: this.standing.map, movingDepth: this.moving.map };
    this.bindings = { range: this.range, ...depths, heightsOut: this.map };
    const check = { isReady: () => !this.isNeeded || this.isReady() };
    scene.addIsReadyCheck(check);
    arena.own({ dispose: () => scene.removeIsReadyCheck(check) });
  }

  private get isNeeded(): boolean {
    const { weather, quality } = this.frame;
    return (
      quality.precipitation.shelterSize > 0 && weather.current.precipitation + weather.wetness + weather.snowCover > 0
    );
  }

  /** In scene units. */
  private get width(): number {
    return this.source.settings.shelterMeters / this.frame.world.metersPerUnit;
  }

  update(): Verdict {
    if (!this.isNeeded) {
      for (const each of [this.standing, this.moving, this.map]) each.release();
      if (this.neighbors.list.length > 0) {
        this.carriers.reset();
        this.neighbors.list = [];
      }
      return "off";
    }
    const side = this.frame.quality.precipitation.shelterSize;
    if (this.map.resize(side, side)) this.dueIn = -Infinity;
    return "same";
  }

  encode(eye: Vector3, { isReset }: Work): void {
    const { frame, width, neighbors, moving, map } = this;
    if (neighbors.follow(frame.deltaSeconds)) this.dueIn = Math.min(this.dueIn, this.drawnIn + HURRIED_FRAMES);
    const hasLeft = width !== this.box.width || Vector3.Distance(eye, this.box.center) > REDRAW_FRACTION * width;
    const isStale = isReset || hasLeft || frame.index >= this.dueIn;
    if (isStale) this.drawStanding(eye, isReset && frame.isSettling);

    const hadCanopy = moving.meshes.length > 0;
    moving.meshes = this.roofs((neighbor) => neighbor.isTraveling && this.isOver(neighbor, eye));
    if (moving.meshes.length > 0) moving.draw(this.box, map.width);
    else moving.release();
    if (isStale || hadCanopy || moving.meshes.length > 0) this.publish();
    const { x, y, z } = frame.world.positionToRef(this.box.center, center);
    frame.dataOf(lookup).uniforms.set("shelter", x, y, z, 1 / this.source.settings.shelterMeters);
    this.followCarriers();
  }

  private drawStanding(eye: Vector3, forgetsMotion: boolean): void {
    const { frame, standing, neighbors } = this;
    const box = (this.box = this.boxAround(eye));
    neighbors.survey(box);
    if (forgetsMotion) {
      for (const neighbor of neighbors.list) neighbor.stand();
      this.carriers.reset();
    }
    neighbors.follow(0);
    standing.meshes = this.roofs((neighbor) => !neighbor.isTraveling);
    const isReady = standing.isReady();
    const isWhole = standing.draw(box, this.map.width) && isReady;
    this.drawnIn = frame.index;
    this.dueIn = isWhole ? frame.index + REFRESH_FRAMES : -Infinity;
    this.measured.strides = NaN;
  }

  private publish(): void {
    const { frame, map } = this;
    const nearest = frame.scene.getEngine().useReverseDepthBuffer ? -REACH_METERS : REACH_METERS;
    this.range.set("ends", nearest, -nearest).set("hasMoving", this.moving.meshes.length).upload();
    this.kernels.shelter.run(this.bindings, map.width, map.height);
    map.publish();
    frame.dataOf(lookup).uniforms.set("shelterTexelMeters", this.source.settings.shelterMeters / map.width);
  }

  private followCarriers(): void {
    const { carriers, neighbors, frame } = this;
    carriers.step(neighbors.list);
    const isDue = neighbors.strides !== this.measured.strides && !(frame.index < this.measured.frame + HURRIED_FRAMES);
    if (isDue && carriers.measure(neighbors.list, this.box))
      this.measured = { strides: neighbors.strides, frame: frame.index };
  }

  /** Its center lies on a whole texel, so that the edges of shelter do not crawl. */
  private boxAround(eye: Vector3): OverheadBox {
    const { world, quality } = this.frame;
    const texel = this.source.settings.shelterMeters / (quality.precipitation.shelterSize || 1);
    const { x, z } = world.positionToRef(eye, center);
    center.set(texel * Math.round(x / texel) - x, 0, texel * Math.round(z / texel) - z);
    const { m } = world.sceneFromSkyToRef(eye, sceneFromSky);
    const [east, north] = [Vector3.FromArray(m, 0).normalize(), Vector3.FromArray(m, 8).normalize()];
    const up = north.cross(east).scaleInPlace(world.north);
    const middle = Vector3.TransformNormal(center, sceneFromSky).addInPlace(eye);
    return { center: middle, east, up, north, width: this.width, height: (2 * REACH_METERS) / world.metersPerUnit };
  }

  private roofs(test: (neighbor: Neighbor) => boolean): AbstractMesh[] {
    const meshes = [];
    for (const neighbor of this.neighbors.list)
      if (test(neighbor) && !neighbor.mesh.isDisposed() && this.source.shelters(neighbor.mesh))
        meshes.push(neighbor.mesh);
    return meshes;
  }

  private isOver({ mesh, width }: Neighbor, eye: Vector3): boolean {
    const { x, y, z } = inBox(eye, this.box, eyeInBox);
    const { center: middle, halfSize } = boundsIn(mesh, this.box);
    const isWide = width * this.frame.world.metersPerUnit > NARROWEST_CANOPY_METERS;
    return (
      isWide && middle.y + halfSize.y > y && Math.abs(x - middle.x) < halfSize.x && Math.abs(z - middle.z) < halfSize.z
    );
  }

  /** Whether the meshes around the camera can be drawn. It starts compiling for those that cannot. */
  private isReady(): boolean {
    const { standing, neighbors } = this;
    const camera = this.frame.scene.activeCamera;
    camera?.getViewMatrix();
    neighbors.survey(this.boxAround(camera?.globalPosition ?? this.box.center));
    standing.meshes = this.roofs(() => true);
    // It may spoil the depth, from which the map is made again whenever something moves overhead.
    if (!standing.isWarm) this.dueIn = -Infinity;
    return standing.isReady() && standing.hasPipelines();
  }
}
