import { Constants } from "@babylonjs/core/Engines/constants.js";
import type { Effect } from "@babylonjs/core/Materials/effect.js";
import type { Material } from "@babylonjs/core/Materials/material.js";
import { Matrix, Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { restartSnapshot, type QuadMesh } from "@welkin/babylon";
import { declarationsOf, toShader, type ShaderSource } from "@welkin/gpu";
import type { Frame } from "../api/frame.ts";
import type { Task } from "../api/task.ts";
import type { View } from "../api/view.ts";
import type { SceneFrame } from "../frame/sceneFrame.ts";
import { faultOf } from "../slots/validation.ts";
import { createQuads } from "../surface/quads.ts";
import fragment from "./streak.fragment.wgsl";
import vertex from "./streak.vertex.wgsl";

/** In each instance of the mesh. */
const QUADS = 256;

const VERTEX_CALLS = `const WELKIN_QUADS = ${QUADS}u;
fn welkinStreak(index: u32) -> Streak { return streakAt(index); }
fn welkinWorldOffset(offset: vec3f) -> vec3f { return welkinInWorld(offset); }`;
const FRAGMENT_CALLS = "fn welkinProfile(color: vec4f, radii: f32) -> vec4f { return streakProfile(color, radii); }";

export interface StreakOptions {
  /** Defines `streakAt(index: u32) -> Streak` and `streakProfile(color: vec4f, radiiFromAxis: f32) -> vec4f`. */
  readonly shader: ShaderSource;
  /** Whether they add to what is behind them, and do not cover it. */
  readonly isAdditive?: boolean;
  /** One that is thinner is widened to this, and dimmed to match. */
  readonly leastRadiusPixels: number;
  /** Room for a halo around each. Streaks with one have square ends, so that they can form a chain. */
  readonly haloPixels?: number;
}

const [eyeInView, clipFromOffset] = [new Vector3(), new Matrix()];

const instancesOf = (count = 0): number => Math.ceil(count / QUADS);
const isLogarithmic = (material: Material): boolean => material.useLogarithmicDepth;

/**
 * Draws streaks that a shader works out from their index, with no buffer of them. Geometry hides them by its depth.
 * Make one when the plugin attaches, and list it among the tasks of every view.
 */
export class Streaks implements Task {
  /** The last, so that all it reads is ready. */
  readonly stage = "draw";
  /** How many to draw. A task that comes earlier can set it for each view. */
  count = 0;
  private readonly mesh: QuadMesh;
  private readonly counts = new WeakMap<View, number>();
  /** The one that was drawn last. */
  private view: View | undefined;

  constructor(
    private readonly frame: Frame,
    name: string,
    private readonly options: StreakOptions,
  ) {
    const { faults, gpu, library, streaks } = frame as SceneFrame;
    const roots = declarationsOf(toShader([options.shader, `${VERTEX_CALLS}\n${FRAGMENT_CALLS}`]));
    faults.push(
      faultOf(gpu, roots, library.prelude).then((fault) => fault && `The "${name}" streaks' shader ${fault}`),
    );
    const linked = (calls: string): string => library.vertexCode([toShader([options.shader, calls])]);
    this.mesh = createQuads(frame as SceneFrame, name, QUADS, {
      vertexSource: `${linked(VERTEX_CALLS)}\n${vertex.code}`,
      fragmentSource: `${linked(FRAGMENT_CALLS)}\n${fragment.code}`,
      alphaMode: options.isAdditive ? Constants.ALPHA_ADD : Constants.ALPHA_COMBINE,
      bind: this.bind,
    });
    streaks.push(this);
  }

  prepare(view: View): void {
    if (instancesOf(this.count) !== instancesOf(this.counts.get(view))) restartSnapshot(this.frame.scene.getEngine());
    this.counts.set(view, this.count);
  }

  /** @internal */
  draw(view: View): void {
    // A pipeline that was not foreseen is built at the first draw. That falls in the first frame, unseen, and not at the first drop.
    const isFirst = !this.view && !this.frame.scene.getEngine().snapshotRendering;
    this.mesh.forcedInstanceCount = Math.max(instancesOf(this.counts.get(view)), Number(isFirst));
    this.view = view;
    if (this.mesh.forcedInstanceCount > 0) this.mesh.draw();
  }

  private readonly bind = (effect: Effect): void => {
    if (!this.view) return;
    const { scene, world } = this.frame;
    const { width, height, camera, eye, isPerspective } = this.view;
    const focal = (0.5 * height * (scene.getProjectionMatrix().m[5] as number)) / world.metersPerUnit;
    // Only an orthographic eye lies elsewhere than its camera.
    if (isPerspective) eyeInView.setAll(0);
    else Vector3.TransformCoordinatesToRef(eye.inWorld, scene.getViewMatrix(), eyeInView);
    clipFromOffset.copyFrom(scene.getViewMatrix()).setTranslation(eyeInView);
    effect.setMatrix("clipFromOffset", clipFromOffset.multiplyToRef(scene.getProjectionMatrix(), clipFromOffset));
    effect.setFloat2("halfViewport", width / 2, height / 2);
    effect.setFloat("focalPixels", Math.abs(focal));
    effect.setFloat("count", this.counts.get(this.view) ?? 0);
    effect.setFloat("logarithmicDepth", scene.materials.some(isLogarithmic) ? 1 / Math.log2(camera.maxZ + 1) : 0);
    effect.setFloat2("radii", this.options.leastRadiusPixels, this.options.haloPixels ?? 0);
  };
}
