import { Color3 } from "@babylonjs/core/Maths/math.color.js";
import type { QuadMesh } from "@welkin/babylon";
import type { Contribution } from "../api/plugin.ts";
import type { CameraView } from "../frame/cameraView.ts";
import type { SceneFrame } from "../frame/sceneFrame.ts";
import { createQuads } from "../surface/quads.ts";
import fragment from "./backdrop.fragment.wgsl";
import vertex from "./backdrop.vertex.wgsl";
import backdrop from "./backdrop.wgsl";
import { SkyBuffer } from "./skyBuffer.ts";
import skyBuffer from "./skyBuffer.wgsl";

const clearColor = new Color3();

/** The sky behind everything. It is one quad, drawn in Babylon's own passes. */
export async function attachBackdrop(frame: SceneFrame): Promise<Contribution> {
  const { skyBuffer: kernel } = await frame.compile({ skyBuffer });
  frame.backdrop = createMesh(frame);
  return { viewTasks: (view) => [new SkyBuffer((view as CameraView).skyBuffer, kernel)] };
}

function createMesh(frame: SceneFrame): QuadMesh {
  const { scene, gpu, library } = frame;
  const showsClearColor = !library.fills("airAndGround");
  return createQuads(frame, "sky", 1, {
    vertexSource: vertex.code,
    fragmentSource: `${library.materialCode([backdrop])}\n${fragment.code}`,
    bind: (effect) => {
      clearColor.set(scene.clearColor.r, scene.clearColor.g, scene.clearColor.b);
      if (!scene.imageProcessingConfiguration.applyByPostProcess) clearColor.toLinearSpaceToRef(clearColor);
      effect.setColor3("clearColor", showsClearColor ? clearColor : Color3.BlackReadOnly);
      effect.setFloat("farDepth", gpu.engine.useReverseDepthBuffer ? 0 : 1);
      effect.setFloat("ditherAmplitude", gpu.targetIsEightBit ? 1 / 255 : 0);
    },
  });
}
