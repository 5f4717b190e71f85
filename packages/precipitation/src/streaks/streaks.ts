import type { Effect } from "@babylonjs/core/Materials/effect.js";
import type { Material } from "@babylonjs/core/Materials/material.js";
import type { Mesh } from "@babylonjs/core/Meshes/mesh.js";
import { createQuads, surfaceLibrary, type Frame, type Shader, type View } from "@welkin/core";
import { rebindInSnapshot, restartSnapshot } from "@welkin/babylon";
import fragment from "./streak.fragment.wgsl";
import vertex from "./streak.vertex.wgsl";

/** In each instance of the mesh. */
const QUADS = 256;

interface StreakKind {
  /** Defines `welkinStreak(index, shape, motion)`. */
  readonly place: Shader;
  /** Defines `streakColor(color, radiiFromAxis)`. */
  readonly profile: Shader;
  readonly alphaMode: number;
  /** The least radius, and the radius of a halo around it, in pixels. */
  readonly radii: readonly [number, number];
}

const isLogarithmic = (material: Material): boolean => material.useLogarithmicDepth;

/** Draws streaks that a shader works out from their index, with no buffer of them. Geometry hides them by its depth. */
export class Streaks {
  /** What `welkinStreak` is given. */
  readonly shape = { x: 0, y: 0, z: 0, w: 0 };
  readonly motion = { x: 0, y: 0, z: 0, w: 0 };
  private readonly mesh: Mesh;
  private view: View | undefined;
  private isUnseen = true;

  constructor(
    private readonly frame: Frame,
    name: string,
    private readonly kind: StreakKind,
  ) {
    this.mesh = createQuads(frame, name, QUADS, {
      vertexSource: `${surfaceLibrary(kind.place)}\nconst QUADS = ${QUADS}u;\n${vertex.code}`,
      fragmentSource: `${kind.profile.code}\n${fragment.code}`,
      alphaMode: kind.alphaMode,
      bind: this.bind,
    });
    this.mesh.isVisible = false;
  }

  /** Sets how many the view draws. */
  show(view: View, count: number): void {
    // A GPU builds its pipeline at the first draw. That falls in the first frame, unseen, and not at the first drop.
    this.isUnseen = count === 0;
    if (!this.view) count ||= 1;
    this.view = view;
    const instances = Math.ceil(count / QUADS);
    if (this.mesh.forcedInstanceCount !== instances) restartSnapshot(this.frame.gpu.engine);
    this.mesh.isVisible = count > 0;
    this.mesh.forcedInstanceCount = instances;
  }

  /** Call just before the view is drawn. */
  refresh(): void {
    if (this.mesh.isVisible) rebindInSnapshot(this.mesh, this.bind);
  }

  private readonly bind = (effect: Effect): void => {
    if (!this.view) return;
    const { scene, world } = this.frame;
    const { width, height, camera } = this.view;
    const focal = (0.5 * height * (scene.getProjectionMatrix().m[5] as number)) / world.metersPerUnit;
    effect.setMatrix("viewProjection", scene.getTransformMatrix());
    effect.setFloat2("halfViewport", width / 2, height / 2);
    effect.setFloat("focalPixels", this.isUnseen ? 0 : Math.abs(focal));
    effect.setFloat("logarithmicDepth", scene.materials.some(isLogarithmic) ? 1 / Math.log2(camera.maxZ + 1) : 0);
    effect.setFloat2("radii", this.kind.radii[0], this.kind.radii[1]);
    effect.setVector4("shape", this.shape);
    effect.setVector4("motion", this.motion);
  };
}
