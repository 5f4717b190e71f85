import type { Camera } from "@babylonjs/core/Cameras/camera.js";
import type { Matrix, Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import type { Arena } from "@welkin/gpu";
import type { Eye } from "../frame/eye.ts";
import type { Lookup, ViewLookupData } from "./lookup.ts";

/** One camera's or render target's part of the sky. */
export interface View {
  readonly camera: Camera;
  /** What is taken from it is freed when the view has gone unused for some frames, or its camera leaves the scene. */
  readonly arena: Arena;
  readonly eye: Eye;
  /** Of the viewport, in pixels. */
  readonly width: number;
  readonly height: number;
  /** Whether its rays fan out from the eye. */
  readonly isPerspective: boolean;
  /** Whether it has view images. Mirrors, probes and orthographic cameras make do without. */
  readonly hasPixels: boolean;
  /** Whether the scene's geometry shades the key light. */
  readonly hasSceneShadows: boolean;
  /** How far the eye moved since the last frame, in sky space. */
  readonly motion: Vector3;
  /** How far its rays turned since then, by a turn or by a zoom. */
  readonly turnRadians: number;
  /** From a direction to the last frame's screen. */
  readonly previousScreenFromSky: Matrix;

  /** This view's uniforms, images and volume of a plugin's lookup. */
  dataOf<Field extends string, Image extends string>(
    lookup: Lookup<Field, string, Image>,
  ): ViewLookupData<Field, Image>;
}
