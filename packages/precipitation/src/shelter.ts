import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import type { AbstractMesh } from "@babylonjs/core/Meshes/abstractMesh.js";
import {
  defineStruct,
  OverheadDepth,
  type Bindings,
  type Frame,
  type Kernel,
  type Task,
  type UniformsOf,
  type View,
} from "@welkin/core";
import type { PrecipitationSettings } from "@welkin/settings";

/** The heights above the map's center at which the depth is 0 and 1. */
export const heightRangeStruct = defineStruct("HeightRange", { ends: "vec2f" });

/** Roofs count this far above and below the eye. */
const REACH_METERS = 500;
/** The map is drawn again when the eye has crossed this share of it, and after this many frames for what has moved. */
const WANDER = 0.08;
const REFRESH_FRAMES = 30;

interface Source {
  readonly settings: PrecipitationSettings;
  shelters(mesh: AbstractMesh): boolean;
}

/** The map of what stands highest around the first camera. It exists only while something falls or lies. */
export class Shelter implements Task {
  readonly stage = "tables";
  private readonly depth: OverheadDepth;
  private readonly range: UniformsOf<typeof heightRangeStruct>;
  private readonly bindings: Bindings;
  private readonly box = { center: new Vector3(), width: 0, height: 0 };
  private readonly center = new Vector3();
  private drawnIn = -Infinity;
  private isFresh = false;

  constructor(
    private readonly frame: Frame,
    private readonly source: Source,
    private readonly kernel: Kernel,
  ) {
    const { scene, arena, atlas } = frame;
    this.depth = new OverheadDepth(scene, arena, (mesh) => source.shelters(mesh));
    this.range = arena.uniforms("height range", heightRangeStruct);
    this.bindings = { range: this.range, depths: this.depth.map, heightsOut: atlas.regions.shelterMap.source };
    const check = { isReady: () => !this.isNeeded || this.depth.isReady() };
    scene.addIsReadyCheck(check);
    arena.own({ dispose: () => scene.removeIsReadyCheck(check) });
  }

  private get isNeeded(): boolean {
    const { weather, quality } = this.frame;
    return (
      quality.precipitation.shelterSize > 0 && weather.current.precipitation + weather.wetness + weather.snowCover > 0
    );
  }

  /** Draws the scene's depth from above, if that is due. */
  drawScene(eye: Vector3): void {
    const { frame, box, depth } = this;
    const { source } = frame.atlas.regions.shelterMap;
    if (!this.isNeeded) {
      depth.release();
      return source.release();
    }
    const side = frame.quality.precipitation.shelterSize;
    const width = this.source.settings.shelterMeters / frame.world.metersPerUnit;
    const isStale = frame.index >= this.drawnIn + REFRESH_FRAMES || Vector3.Distance(eye, box.center) > WANDER * width;
    if (!source.resize(side, side) && width === box.width && !isStale && !frame.isCut) return;

    // In whole texels, so that the edges of shelter do not crawl.
    const texel = width / side;
    box.center.set(texel * Math.round(eye.x / texel), eye.y, texel * Math.round(eye.z / texel));
    box.width = width;
    box.height = (2 * REACH_METERS) / frame.world.metersPerUnit;
    this.drawnIn = depth.isReady() ? frame.index : -Infinity;
    depth.draw(box, side);
    this.isFresh = true;
  }

  prepare(): void {
    const { world, uniforms } = this.frame;
    const { x, y, z } = world.positionToRef(this.box.center, this.center);
    uniforms.set("shelter", x, y, z, Math.max(this.box.width * world.metersPerUnit, 1));
  }

  encode(view: View): void {
    if (!this.isFresh) return;
    this.isFresh = false;
    const region = this.frame.atlas.regions.shelterMap;
    const nearest = this.frame.gpu.engine.useReverseDepthBuffer ? -REACH_METERS : REACH_METERS;
    this.range.set("ends", nearest, -nearest).upload();
    this.kernel.run(view.bindings, this.bindings, region.source.width, region.source.height);
    region.publish();
  }
}
