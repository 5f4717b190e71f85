// The sites in the code of a node material's lighting blocks. They also have the stock sites of each light.

import { applyEdits, reportSite, type ShaderEdit } from "./shaderEdit.ts";
import { beforeFog, HAS_LIGHTS } from "./stockSites.ts";

const HAS_PBR_BLOCK = /\bfn albedoOpacityBlock\b/;

/** The lighting block's expression for the world position. Returns nothing for a fragment shader with no such block. */
export function litPositionIn(code: string): string | undefined {
  // Each block has its own name for it, which its first call for a point light gives away.
  const site = /computePointAndSpotPreLightingInfo\(light\d+\.vLightData,viewDirectionW,normalW,([^;]+)\);/;
  const position = site.exec(code)?.[1];
  if (!position) reportSite(code, { site, loss: "lighting blocks do not take the sky", dueIf: HAS_LIGHTS });
  return position;
}

/** In the PBR block, while `finalColor` is still linear. */
export function beforePbrBlockToneMapping(text: string): ShaderEdit {
  return { ...beforeFog(text), dueIf: HAS_PBR_BLOCK };
}

/** In the PBR block, where `finalIrradiance` is declared. */
export function afterPbrBlockIrradiance(text: string): ShaderEdit {
  const site = /var finalIrradiance: vec3f=reflectionOut\.environmentIrradiance;/;
  return { site, text: `$0${text}`, loss: "PBR blocks take no light from the sky", dueIf: HAS_PBR_BLOCK };
}

/** In WGSL, Babylon's lighting blocks declare a local `view` for cascaded shadows, and then read a uniform that is not there. */
export function mendCascades(vertexCode: string): string {
  if (!/var view\b/.test(vertexCode)) return vertexCode;
  const loss = "lighting blocks do not compile with cascaded shadows";
  // A Babylon that no longer reads the uniform needs no mending.
  const dueIf = /vPositionFromCamera\d+\s*=[^;]*uniforms\.view\b/;
  return applyEdits(vertexCode, [{ site: /=uniforms\.view\*worldPos/, text: "=view*worldPos", loss, dueIf }]);
}

/** In the PBR block, where the parts of its light are about to be summed. */
export function beforePbrBlockComposition(text: string): ShaderEdit {
  const loss = "PBR blocks reflect the open sky indoors";
  return { site: /var finalColor: vec4f= ?vec4f\(/, text: `${text}$0`, loss, dueIf: HAS_PBR_BLOCK };
}

/** In place of a `FogBlock`'s fog. `text` gets the name of its output, which holds its input by then. */
export function insteadOfFogBlock(text: (color: string) => string): ShaderEdit {
  const site = /#ifdef FOG\s+var \w+: f32 = CalcFogFactor\([^#]+#else\s+(var (\w+)[^;]+;)\s*#endif/;
  return { site, text: `$1\n${text("$2")}`, loss: "a FogBlock keeps Babylon's fog in place of the sky's" };
}
