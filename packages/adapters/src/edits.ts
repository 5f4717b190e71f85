// Every edit that Welkin makes to the shaders that take no material plugin. They all work in gamma space.

import { surfaceLibrary } from "@welkin/core";
import { composed, gammaAmbient, gammaKeyPatches } from "@welkin/materials";

/** What `#include<fogFragment>` expands to. It names the color. */
const STOCK_FOG = /#ifdef FOG\s+var fog:[^]*?(\w+)= ?vec4f\(mix[^;]+;\s*#endif/g;
const FROM_CLIP = "welkinWorldPositionOfClip(fragmentInputs.welkinClip)";
const CLIP_VARYING = "varying welkinClip: vec3f;\n";

/** Makes the edits of patterns as a material plugin would. */
function applyPatches(code: string, patches: Record<string, string>): string {
  return Object.entries(patches).reduce(
    (edited, [pattern, text]) => edited.replace(new RegExp(pattern.slice(1), "g"), text.replaceAll("$0", "$$&")),
    code,
  );
}

function fogged(color: string, position: string): string {
  const linear = `pow(max(${color}.rgb, vec3f(0.0)), vec3f(2.2))`;
  return composed((apply) => `${color} = vec4f(pow(${apply}(${linear}, ${position}), vec3f(1.0 / 2.2)), ${color}.a);`);
}

/** Terrain, tri-planar and water materials, which light themselves as the standard one does. */
export function editLit(code: string, stage: string): string {
  if (stage !== "fragment") return code;
  return applyPatches(code, gammaKeyPatches())
    .replace("@fragment", () => `${surfaceLibrary()}\n@fragment`)
    .replace(/var finalDiffuse:/g, (declaration) => gammaAmbient() + declaration)
    .replace(STOCK_FOG, (_, color: string) => fogged(color, "fragmentInputs.vPositionW"));
}

/** Particles and sprites. They pass no world position on, so it is found from where they lie on the screen. */
export function editUnlit(code: string, stage: string): string {
  if (stage !== "fragment") {
    return CLIP_VARYING + code.replace(/}\s*$/, "\nvertexOutputs.welkinClip = vertexOutputs.position.xyw;\n}");
  }
  return code
    .replace("@fragment", () => `${CLIP_VARYING}${surfaceLibrary()}\n@fragment`)
    .replace(STOCK_FOG, (_, color: string) => fogged(color, FROM_CLIP));
}

export function editSplats(code: string, stage: string): string {
  const point = "#define CUSTOM_FRAGMENT_BEFORE_FRAGCOLOR";
  return editUnlit(code.replace(STOCK_FOG, "").replace(point, fogged("finalColor", FROM_CLIP) + point), stage);
}
