import { Constants } from "@babylonjs/core/Engines/constants.js";
import type { Material } from "@babylonjs/core/Materials/material.js";
import type { MaterialDefines } from "@babylonjs/core/Materials/materialDefines.js";
import type {} from "@babylonjs/core/Rendering/prePassRendererSceneComponent.js";
import "@babylonjs/core/ShadersWGSL/ShadersInclude/meshBlendTagFragmentOutput.js";

export const NO_PRE_PASS = { SCENE_MRT_COUNT: 0, DEPTH_INDEX: -1, NORMAL_INDEX: -1, VELOCITY_INDEX: -1 };

/** Tells a material's shader how many targets the scene's prepass has, and which hold what. An index of -1 is none. */
export function definePrePass(material: Material, defines: MaterialDefines): void {
  const { prePassRenderer } = material.getScene();
  const takesPart = material.isPrePassCapable && !prePassRenderer?.excludedMaterials.includes(material);
  const prePass = takesPart && prePassRenderer?.enabled ? prePassRenderer : undefined;
  defines["SCENE_MRT_COUNT"] = prePass?.mrtCount ?? 0;
  defines["DEPTH_INDEX"] = prePass?.getIndex(Constants.PREPASS_DEPTH_TEXTURE_TYPE) ?? -1;
  defines["NORMAL_INDEX"] = prePass?.getIndex(Constants.PREPASS_NORMAL_TEXTURE_TYPE) ?? -1;
  defines["VELOCITY_INDEX"] = prePass?.getIndex(Constants.PREPASS_VELOCITY_LINEAR_TEXTURE_TYPE) ?? -1;
}
