import type { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import type { AbstractMesh } from "@babylonjs/core/Meshes/abstractMesh.js";
import type { Problem } from "../diagnosis/diagnosis.ts";
import type { Planet } from "../light/planet.ts";
import type { Frame } from "./frame.ts";
import type { Lookup } from "./lookup.ts";
import type { Task } from "./task.ts";
import type { View } from "./view.ts";

/** A part of the sky. It appears on the sky under its name, and its uniforms in WGSL as `welkin.<name>`. */
export interface SkyPlugin {
  /** A WGSL identifier that no other plugin of the sky has. */
  readonly name: string;
  /** Other plugins that come with it. They do not appear on the sky. */
  readonly includes?: readonly SkyPlugin[];
  /** How the sky, surfaces and other plugins see it. */
  readonly lookup?: Lookup;
  /** Plain JSON. If it has these and `set`, `sky.save` holds them and the Inspector shows them. */
  readonly settings?: unknown;
  /** Changes any subset of the settings, or throws. */
  set?(changes: never): void;
  /** Throws unless these are whole and right. Without it, `sky.restore` tries `set`, and undoes that if it must. */
  checkSettings?(settings: unknown, path: string): void;
  /** Compiles its kernels and makes its tasks. What it takes from `frame.arena` is freed with the sky. */
  attach(frame: Frame): Contribution | Promise<Contribution>;
}

/** A plugin's work, and its answers to what the frame asks on the CPU. */
export interface Contribution {
  /** They run once a frame, with its first camera's view. */
  readonly sceneTasks?: readonly Task[];
  /** Makes one camera's tasks, with resources from the view's arena. */
  viewTasks?(view: View): readonly Task[];
  /** Makes the tasks of a mirror or a probe's face, whose uniforms start as a camera's. It has a volume, and no view images. */
  reflectionTasks?(view: View): readonly Task[];
  /** They run before any camera, with the first one's position in the scene, and so may have Babylon draw. */
  readonly beforeCameras?: readonly Task<Vector3>[];

  /** What it was given and cannot draw, for `sky.diagnose` and one warning. It is asked in every frame. */
  problem?(): Problem | undefined;
  /** The ground and the air that color the key light. The last plugin's counts. */
  planet?(): Planet;
  /** Multiplies the scene's key light, for materials that do not ask `sunVisibility`. */
  keyTransmittance?(): number;
  /** Nothing further off can be seen. The least counts. */
  viewDistanceMeters?(): number;
  /** Whether it supplies the scene's environment texture, so that materials that take none get an ambient light. */
  lightsScene?(): boolean;
  /** Whether it has anything for `indoors` and `indoorsAlong`. Materials go without those until a plugin first says so. */
  hasIndoors?(): boolean;
  /** The same as `indoors`, for a position in the scene. */
  isIndoors?(position: Vector3): boolean;
  /** Whether the `surface` slot may change a mesh with a stock material. Every plugin must agree. */
  coversMesh?(mesh: AbstractMesh): boolean;
  /** For a mesh that carries its weather with it: how much, from 0 to 1. It is asked for every draw, and the first answer counts. */
  opennessOf?(mesh: AbstractMesh): number | undefined;
}
