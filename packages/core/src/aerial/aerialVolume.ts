import { Clamp } from "@babylonjs/core/Maths/math.scalar.functions.js";
import { isFastSnapshot } from "@welkin/babylon";
import type { Arena, Bindings, Resource, Texture } from "@welkin/gpu";
import type { Contribution } from "../api/plugin.ts";
import type { Task } from "../api/task.ts";
import type { CameraView } from "../frame/cameraView.ts";
import type { SceneFrame } from "../frame/sceneFrame.ts";
import aerialVolume from "./aerialVolume.wgsl";
import { AERIAL_SIZES } from "./sizes.ts";

const { AERIAL_SLICES, AERIAL_GRIDS } = AERIAL_SIZES;
/** A column is this many pixels wide, within these rows and the quality's. A smaller view has one for each pixel. */
const COLUMN_PIXELS = 8;
const FEWEST_ROWS = 36;
const WIDEST_ASPECT = 4;

export async function attachAerialVolumes(frame: SceneFrame): Promise<Contribution> {
  if (!frame.library.isBaked) return {};
  frame.aerialKernel = (await frame.compile({ aerialVolume })).aerialVolume;
  return { viewTasks: (view) => [aheadOfSurfaces(frame, view as CameraView)] };
}

/** Draws a camera's volume before Babylon's pass begins, for as long as surfaces read it. */
function aheadOfSurfaces(frame: SceneFrame, view: CameraView): Task {
  const { aerial } = view;
  return {
    stage: "draw",
    rounds: Infinity,
    update: () => {
      // A fast snapshot binds no material, so nothing tells that it is read.
      const isRead = aerial.isRead || isFastSnapshot(frame.gpu.engine);
      aerial.isRead = aerial.isDrawn = false;
      return isRead ? "same" : "off";
    },
    encode: () => aerial.draw(view.width, view.height),
  };
}

/** The air and the near medium as one eye sees them, which `layout.wgsl` describes. */
export class AerialVolume {
  readonly texture: Texture;
  /** Whether it holds for this frame, and whether a surface has been given it. */
  isDrawn = false;
  isRead = true;
  private readonly bindings: Bindings;

  /** `welkin` is the eye's uniforms. */
  constructor(
    private readonly frame: SceneFrame,
    arena: Arena,
    welkin: Resource,
  ) {
    this.texture = arena.texture("aerial volume", { dimension: "3d" });
    this.bindings = { welkin, aerialOut: this.texture };
  }

  /** For a view of this many pixels. Only shafts need more than the fewest rows. */
  draw(width: number, height: number, hasShafts = true): void {
    const { aerialKernel, quality } = this.frame;
    const wanted = hasShafts ? Math.min(Math.round(height / COLUMN_PIXELS), quality.fog.rows) : 0;
    const rows = Math.min(Math.max(wanted, FEWEST_ROWS), height);
    const columns = Clamp(Math.round((rows * width) / height), 1, Math.max(WIDEST_ASPECT * rows, FEWEST_ROWS));
    this.isDrawn = true;
    if (!aerialKernel) return;
    this.texture.resize(columns, rows, AERIAL_SLICES * AERIAL_GRIDS);
    aerialKernel.run(this.bindings, columns, rows, AERIAL_SLICES);
  }
}
