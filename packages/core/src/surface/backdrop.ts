import { Color3 } from "@babylonjs/core/Maths/math.color.js";
import type { Mesh } from "@babylonjs/core/Meshes/mesh.js";
import type { Frame } from "../frame/frame.ts";
import type { Shader } from "../gpu/shader.ts";
import fragment from "./backdrop.fragment.wgsl";
import vertex from "./backdrop.vertex.wgsl";
import backdrop from "./backdrop.wgsl";
import { surfaceLibrary } from "./library.ts";
import noCelestial from "./noCelestial.wgsl";
import { createQuads } from "./quads.ts";

const clearColor = new Color3();

/** The sky behind everything: a quad at the far plane. It is a mesh, so that every camera, mirror and probe draws it. */
export class Backdrop {
  private readonly mesh: Mesh;

  constructor(frame: Frame, celestial: Shader = noCelestial) {
    const { scene, gpu } = frame;
    this.mesh = createQuads(frame, "sky", 1, {
      vertexSource: vertex.code,
      fragmentSource: `${surfaceLibrary(backdrop, celestial)}\n${fragment.code}`,
      bind: (effect) => {
        clearColor.set(scene.clearColor.r, scene.clearColor.g, scene.clearColor.b);
        if (!scene.imageProcessingConfiguration.applyByPostProcess) clearColor.toLinearSpaceToRef(clearColor);
        effect.setColor3("clearColor", clearColor);
        effect.setFloat("farDepth", gpu.engine.useReverseDepthBuffer ? 0 : 1);
        effect.setFloat("ditherAmplitude", gpu.targetIsEightBit ? 1 / 255 : 0);
      },
    });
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
  }

  private readonly joined = new Set<unknown[]>();

  private readonly join = ({ renderList }: { renderList?: unknown[] | null }): void => {
    if (!renderList || this.joined.has(renderList)) return;
    this.joined.add(renderList);
    if (!renderList.includes(this.mesh)) renderList.push(this.mesh);
  };
}
