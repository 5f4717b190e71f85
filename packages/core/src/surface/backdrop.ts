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
import { specialized } from "./specialize.ts";

const clearColor = new Color3();

/** The sky behind everything: a quad at the far plane. It is a mesh, so that every camera, mirror and probe draws it. */
export function createBackdrop(frame: Frame, plugins: readonly string[], celestial: Shader = noCelestial): Mesh {
  const { scene, gpu } = frame;
  return createQuads(frame, "sky", 1, {
    vertexSource: vertex.code,
    fragmentSource: `${specialized(surfaceLibrary(backdrop, celestial), plugins)}\n${fragment.code}`,
    bind: (effect) => {
      clearColor.set(scene.clearColor.r, scene.clearColor.g, scene.clearColor.b);
      if (!scene.imageProcessingConfiguration.applyByPostProcess) clearColor.toLinearSpaceToRef(clearColor);
      effect.setColor3("clearColor", clearColor);
      effect.setFloat("farDepth", gpu.engine.useReverseDepthBuffer ? 0 : 1);
      effect.setFloat("ditherAmplitude", gpu.targetIsEightBit ? 1 / 255 : 0);
    },
  });
}
