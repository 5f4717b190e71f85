import { BoundingInfo } from "@babylonjs/core/Culling/boundingInfo.js";
import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { Mesh } from "@babylonjs/core/Meshes/mesh.js";
import type { Shader } from "../gpu/shader.ts";
import { BackdropMaterial } from "./backdropMaterial.ts";
import type { SurfaceBinder } from "./surfaceBinder.ts";

/**
 * The sky behind everything: one triangle over the screen at the far plane. It is a mesh, so that every camera, mirror
 * and probe can draw it. Its vertices are all zero until its own shader places them, so that depth, glow and shadow
 * passes draw nothing.
 */
export class Backdrop {
  private readonly mesh: Mesh;

  constructor(binder: SurfaceBinder, celestial: Shader | undefined) {
    const { scene } = binder.frame;
    const mesh = (this.mesh = new Mesh("welkin sky", scene));
    mesh.material = new BackdropMaterial(binder, celestial);
    mesh.setVerticesData("position", new Float32Array(9));
    mesh.setIndices([0, 1, 2]);
    mesh.setBoundingInfo(new BoundingInfo(Vector3.Zero(), Vector3.Zero()));

    mesh.alwaysSelectAsActiveMesh = mesh.infiniteDistance = mesh.doNotSerialize = true;
    mesh.isPickable = false;
    mesh.layerMask = 0xffffffff;
  }

  /** Joins the render lists of mirrors and probes, which are there to show the surroundings. */
  joinReflections(): void {
    const scene = this.mesh.getScene();
    for (const texture of scene.textures) {
      if ("mirrorPlane" in texture) this.join(texture as { renderList?: unknown[] | null });
    }
    // The list exists once a probe has been made.
    (scene.reflectionProbes as typeof scene.reflectionProbes | undefined)?.forEach(this.join);
  }

  dispose(): void {
    for (const list of this.joined) if (list.includes(this.mesh)) list.splice(list.indexOf(this.mesh), 1);
    this.mesh.material?.dispose();
    this.mesh.dispose();
  }

  private readonly joined = new Set<unknown[]>();

  private readonly join = ({ renderList }: { renderList?: unknown[] | null }): void => {
    if (!renderList || this.joined.has(renderList)) return;
    this.joined.add(renderList);
    if (!renderList.includes(this.mesh)) renderList.push(this.mesh);
  };
}
