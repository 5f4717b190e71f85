import { Clamp } from "@babylonjs/core/Maths/math.scalar.functions.js";
import { isFastSnapshot } from "@welkin/babylon";
import type { Bindings, Resource, Texture, UniformsOf } from "@welkin/gpu";
import type { Task, Verdict } from "../api/task.ts";
import type { View } from "../api/view.ts";
import type { SceneFrame } from "../frame/sceneFrame.ts";
import { AERIAL_SIZES, columnsStruct } from "./sizes.ts";

const { AERIAL_SLICES, AERIAL_GRIDS } = AERIAL_SIZES;
/** A column is this many pixels wide, within these rows and the quality's. A smaller view has one for each pixel. */
const COLUMN_PIXELS = 8;
const FEWEST_ROWS = 36;
/** The shafts of a low sun lie in bands a degree or two high, which fewer rows than this would blur. */
const SHAFT_ROWS = 48;
const WIDEST_ASPECT = 4;

interface Viewpoint extends Pick<View, "arena" | "width" | "height" | "hasPixels"> {
  readonly uniforms: Resource;
}

/**
 * The air and the near medium as one eye sees them, which `layout.wgsl` describes. It is drawn ahead of Babylon's
 * pass, for as long as surfaces read it.
 */
export class AerialVolume implements Task {
  readonly stage = "draw";
  readonly rounds = Infinity;
  readonly texture: Texture;
  /** Whether it holds for this frame. */
  isDrawn = false;
  private isRead = true;
  private readonly columns: UniformsOf<typeof columnsStruct>;
  private readonly bindings: Bindings;

  constructor(
    private readonly frame: SceneFrame,
    private readonly viewpoint: Viewpoint,
  ) {
    this.texture = viewpoint.arena.texture("aerial volume", { dimension: "3d" });
    this.columns = viewpoint.arena.uniforms("aerial columns", columnsStruct);
    this.bindings = { welkin: viewpoint.uniforms, columns: this.columns, aerialOut: this.texture };
  }

  update(): Verdict {
    // A fast snapshot binds no material, so nothing tells that it is read.
    const isRead = this.isRead || isFastSnapshot(this.frame.gpu.engine);
    this.isRead = this.isDrawn = false;
    return isRead ? "same" : "off";
  }

  encode(): void {
    const { aerialKernel, quality } = this.frame;
    const { width, height, hasPixels } = this.viewpoint;
    // Only shafts need more than the fewest rows.
    const wanted = hasPixels ? Clamp(Math.round(height / COLUMN_PIXELS), SHAFT_ROWS, quality.fog.rows) : 0;
    const rows = Math.min(Math.max(wanted, FEWEST_ROWS), height);
    const columns = Clamp(Math.round((rows * width) / height), 1, Math.max(WIDEST_ASPECT * rows, FEWEST_ROWS));
    this.isDrawn = true;
    if (!aerialKernel) return;
    this.texture.resize(columns, rows, AERIAL_SLICES * AERIAL_GRIDS);
    this.columns.set("size", columns, rows).upload();
    aerialKernel.run(this.bindings, columns, rows, AERIAL_SLICES);
  }

  /** Call before a surface reads it. If none did in the last frame it is not drawn yet, and that breaks Babylon's pass in two. */
  provide(): void {
    const { engine } = this.frame.gpu;
    this.isRead = true;
    // A fast snapshot would not break its passes there again, so it keeps the volume that it has.
    if (!this.isDrawn && !(isFastSnapshot(engine) && this.texture.width > 1)) this.encode();
  }
}
