import { Mesh } from "@babylonjs/core/Meshes/mesh.js";
import type { Scene } from "@babylonjs/core/scene.js";
import { ALPHA_DISABLE, QuadMaterial, type QuadProgram } from "./quadMaterial.ts";

/**
 * Quads that their own vertex shader places. They are in none of the scene's lists, so nothing that the app does to its
 * meshes, materials or geometries reaches them, and only `draw` shows them.
 */
export class QuadMesh extends Mesh {
  private readonly own: QuadMaterial;

  constructor(name: string, scene: Scene, count: number, program: QuadProgram) {
    super(name, scene);
    this.material = this.own = new QuadMaterial(name, scene, program);
    this.setVerticesData("position", new Float32Array(12 * count));
    this.setIndices(Array.from({ length: count }, (_, quad) => [0, 1, 2, 2, 1, 3].map((i) => 4 * quad + i)).flat());
    scene.removeMesh(this);
    scene.removeMaterial(this.own);
    scene.removeGeometry(this.geometry!);
  }

  /** Compiles the pipeline in the background, as the canvas would need it now. */
  prewarm(): Promise<void> {
    return this.own.prewarm(this);
  }

  /** Draws into the pass that is open. It leaves the stencil alone, by which a highlight layer knows its meshes. */
  draw(): void {
    const engine = this.getEngine();
    const isBlended = this.own.needAlphaBlendingForMesh();
    const usesStencil = engine.stencilState.stencilTest;
    engine.stencilState.stencilTest = false;
    this.render(this.subMeshes[0]!, isBlended);
    if (isBlended) engine.setAlphaMode(ALPHA_DISABLE);
    engine.stencilState.stencilTest = usesStencil;
  }

  /** An aggressive `performancePriority` freezes every mesh that is drawn, which would stop it following its target. */
  override _freeze(): this {
    return this;
  }

  /** The scene's `forceWireframe` and `forcePointsCloud` would leave no sky. */
  override _getRenderingFillMode(fillMode: number): number {
    return fillMode;
  }

  override dispose(): void {
    super.dispose();
    this.own.dispose();
  }
}
