// `OverheadDepth` needs the side effects of these two.
import "@babylonjs/core/Materials/Textures/renderTargetTexture.js";
import "@babylonjs/core/Rendering/depthRenderer.js";
import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import type { AbstractMesh } from "@babylonjs/core/Meshes/abstractMesh.js";
import { OverheadDepth } from "@welkin/babylon";
import { defineStruct } from "@welkin/plugin";
import type { AtlasImage, Bindings, Frame, Kernel, Task, UniformsOf, Verdict } from "@welkin/plugin";
import { lookup } from "./lookup.ts";
import type { PrecipitationSettings } from "./settings.ts";

/** The heights above the map's center at which z is 0 and 1. */
export const heightRangeStruct = defineStruct("HeightRange", { ends: "vec2f" });

/** Roofs count this far above and below the eye. */
const REACH_METERS = 500;
/** The map is drawn again when the eye has crossed this fraction of it, and after this many frames for what has moved. */
const REDRAW_FRACTION = 0.08;
const REFRESH_FRAMES = 30;

interface Source {
  readonly settings: PrecipitationSettings;
  shelters(mesh: AbstractMesh): boolean;
}

const center = new Vector3();

/** The map of what stands highest around the first camera. It exists only while something falls or lies. */
export class Shelter implements Task<Vector3> {
  readonly history = "world";
  private readonly overhead: OverheadDepth;
  private readonly map: AtlasImage;
  private readonly range: UniformsOf<typeof heightRangeStruct>;
  private readonly bindings: Bindings;
  private readonly box = { center: new Vector3(), width: 0, height: 0 };
  private drawnIn = -Infinity;

  constructor(
    private readonly frame: Frame,
    private readonly source: Source,
    private readonly kernel: Kernel,
  ) {
    const { scene, arena } = frame;
    this.overhead = new OverheadDepth(scene, arena, (mesh) => source.shelters(mesh));
    this.map = frame.dataOf(lookup).images.shelterMap;
    this.range = arena.uniforms("height range", heightRangeStruct);
    this.bindings = { range: this.range, depthMap: this.overhead.map, heightsOut: this.map };
    const check = { isReady: () => !this.isNeeded || (this.overhead.isReady() && this.overhead.hasPipelines()) };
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

  update(eye: Vector3): Verdict {
    const { frame, box, width } = this;
    if (!this.isNeeded) {
      this.overhead.release();
      this.map.release();
      return "off";
    }
    const side = frame.quality.precipitation.shelterSize;
    const isStale =
      frame.index >= this.drawnIn + REFRESH_FRAMES || Vector3.Distance(eye, box.center) > REDRAW_FRACTION * width;
    return this.map.resize(side, side) || width !== box.width || isStale ? "changed" : "same";
  }

  encode(eye: Vector3): void {
    const { frame, box, width, overhead, map } = this;
    // In whole texels, so that the edges of shelter do not crawl.
    const texel = width / map.width;
    box.center.set(texel * Math.round(eye.x / texel), eye.y, texel * Math.round(eye.z / texel));
    box.width = width;
    box.height = (2 * REACH_METERS) / frame.world.metersPerUnit;
    const isReady = overhead.isReady();
    this.drawnIn = overhead.draw(box, map.width) && isReady ? frame.index : -Infinity;

    const nearest = frame.scene.getEngine().useReverseDepthBuffer ? -REACH_METERS : REACH_METERS;
    this.range.set("ends", nearest, -nearest).upload();
    this.kernel.run(this.bindings, map.width, map.height);
    map.publish();
    const { x, y, z } = frame.world.positionToRef(box.center, center);
    frame.dataOf(lookup).uniforms.set("shelter", x, y, z, this.source.settings.shelterMeters);
  }
}
