// What Welkin puts into the shaders that take no material plugin. They all work in gamma space.

import {
  applyEdits,
  atVertexEnd,
  beforeFinalDiffuse,
  beforeFragmentMain,
  beforeSplatOutput,
  insteadOfFog,
  type ShaderEdit,
} from "@welkin/babylon";
import { composed, gammaAmbient, gammaKeyEdits, surfaceLibrary } from "@welkin/materials";

const FROM_CLIP = "welkinWorldPositionOfClip(fragmentInputs.welkinClip)";
const CLIP_VARYING = "varying welkinClip: vec3f;\n";

const library = (varyings = ""): ShaderEdit => beforeFragmentMain(varyings + surfaceLibrary());

function fogged(color: string, position: string): string {
  const linear = `pow(max(${color}.rgb, vec3f(0.0)), vec3f(2.2))`;
  return composed((apply) => `${color} = vec4f(pow(${apply}(${linear}, ${position}), vec3f(1.0 / 2.2)), ${color}.a);`);
}

/** Terrain, tri-planar and water materials, which light themselves as the standard one does. */
export function editLit(code: string, stage: string): string {
  if (stage !== "fragment") return code;
  const fog = insteadOfFog((color) => fogged(color, "fragmentInputs.vPositionW"));
  return applyEdits(code, [...gammaKeyEdits(), library(), beforeFinalDiffuse(gammaAmbient()), fog]);
}

/** Particles and sprites. */
export function editUnlit(code: string, stage: string): string {
  return withClipPosition(code, stage, [insteadOfFog((color) => fogged(color, FROM_CLIP))]);
}

export function editSplats(code: string, stage: string): string {
  return withClipPosition(code, stage, [insteadOfFog(() => ""), beforeSplatOutput(fogged("finalColor", FROM_CLIP))]);
}

/** For shaders that pass no world position on, so that it is found from where they lie on the screen. */
function withClipPosition(code: string, stage: string, fragmentEdits: ShaderEdit[]): string {
  if (stage === "fragment") return applyEdits(code, [library(CLIP_VARYING), ...fragmentEdits]);
  return CLIP_VARYING + applyEdits(code, [atVertexEnd("vertexOutputs.welkinClip = vertexOutputs.position.xyw;")]);
}
