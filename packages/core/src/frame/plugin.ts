import type { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import type { Shader } from "@welkin/gpu";
import type { Frame } from "./frame.ts";
import type { View } from "./view.ts";

/**
 * The order of work in a frame. Scene-wide tasks run once, with the frame's first camera. The stages up to
 * "environment" run before Babylon draws its shadow maps and mirrors, and the rest after.
 */
export const EARLY_STAGES = ["tables", "air", "cloudShadows", "panorama", "environment"] as const;
export const LATE_STAGES = ["shafts", "clouds", "fog", "backdrop"] as const;
export type Stage = (typeof EARLY_STAGES)[number] | (typeof LATE_STAGES)[number];

/** A piece of a plugin's work. All tasks prepare before any encodes. */
export interface Task {
  readonly stage: Stage;
  /** Has Babylon draw what a scene-wide task reads. It runs before any camera, with the first one's position. */
  drawScene?(eye: Vector3): void;
  /** Decides what is stale, sizes textures, and writes the task's part of the frame's or the view's uniforms. */
  prepare(view: View): void;
  /** Records the passes that are due. */
  encode?(view: View): void;
}

/** What a plugin adds to a sky. */
export interface Contribution {
  readonly sceneTasks: readonly Task[];
  /** Makes one camera's tasks, with resources from the view's arena. */
  viewTasks(view: View): readonly Task[];
  /** What lies beyond the air. It defines the functions that `noCelestial.wgsl` stands in for. */
  readonly celestial?: Shader;
}

/** A part of the sky that `registerSky` can add. It appears on the sky under its name. */
export interface SkyPlugin {
  readonly name: string;
  /** @internal Compiles the plugin's kernels. */
  attach(frame: Frame): Promise<Contribution>;
}
