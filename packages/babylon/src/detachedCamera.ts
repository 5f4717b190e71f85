import { Camera } from "@babylonjs/core/Cameras/camera.js";
import { Matrix, Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import type { Scene } from "@babylonjs/core/scene.js";
import { demand } from "./misses.ts";

/** A camera of a scene that is in none of its lists, and of which none of its observers hears. */
export class DetachedCamera extends Camera {
  private readonly viewFromWorld = Matrix.Identity();

  static create(name: string, scene: Scene): DetachedCamera {
    demand(scene, "Scene", ["_blockEntityCollection"], "it cannot bake");
    const wasBlocked = scene._blockEntityCollection;
    scene._blockEntityCollection = true;
    try {
      return new DetachedCamera(name, Vector3.Zero(), scene, false);
    } finally {
      scene._blockEntityCollection = wasBlocked;
    }
  }

  place(worldFromView: Matrix, projection: Matrix): void {
    worldFromView.getTranslationToRef(this.position);
    worldFromView.invertToRef(this.viewFromWorld);
    this.getViewMatrix(true);
    this.freezeProjectionMatrix(projection);
  }

  override _getViewMatrix(): Matrix {
    return this.viewFromWorld;
  }

  /** Babylon's own would announce the camera's removal. */
  override dispose(): void {
    this.getEngine().releaseRenderPassId(this.renderPassId);
  }
}
