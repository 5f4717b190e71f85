// The sites in the shaders of what takes no material plugin. Each function for a site takes the WGSL to put there.

import type { ShaderEdit } from "./shaderEdit.ts";

/** What `#include<fogFragment>` expands to. The grid material puts a second `#ifdef` around it. */
const FOG_INCLUDE = /#ifdef FOG\s+var fog:[^]*?([\w.]+)= ?vec4f\(mix[^;]+;\s*#endif/.source;
const FOG = new RegExp(`#ifdef FOG\\s+${FOG_INCLUDE}\\s*#endif|${FOG_INCLUDE}`);

/** "target" is the target's own. "convertible" is that too, unless the effect is told to convert from gamma. */
export type ColorSpace = "gamma" | "linear" | "target" | "convertible";

/** At module scope, in a fragment shader. */
export function beforeFragmentMain(text: string): ShaderEdit {
  return { site: /@fragment/, text: `${text}\n$0`, loss: "only stock materials compile under a sky" };
}

/** Last in a vertex shader's `main`. */
export function atVertexEnd(text: string): ShaderEdit {
  return { site: /}\s*$/, text: `\n${text}\n}`, loss: "particles, sprites and splats are fogged by a wrong distance" };
}

/** In terrain, tri-planar and water materials, once `diffuseBase` holds every light. */
export function beforeFinalDiffuse(text: string): ShaderEdit {
  const loss = "terrain, tri-planar and water materials take no light from the sky";
  return { site: /var finalDiffuse:/, text: `${text}$0`, loss };
}

/** In place of what `#include<fogFragment>` expands to. `text` gets the name of the color. */
export function insteadOfFog(text: (color: string) => string): ShaderEdit {
  return { site: FOG, text: text("$1$2"), loss: "splats keep Babylon's fog in place of the sky's" };
}

/** In splats, once `finalColor` is known. */
export function beforeSplatOutput(text: string): ShaderEdit {
  return { site: "CUSTOM_FRAGMENT_BEFORE_FRAGCOLOR", text, loss: "splats take no air, clouds or fog" };
}

/** Last in a fragment shader's `main`. */
export function atFragmentEnd(text: string): ShaderEdit {
  return { site: /}\s*$/, text: `\n${text}\n}`, loss: "glow, outlines and what multiplies take no fog" };
}

/** Whether a stage has its part of Babylon's fog. */
export function hasFogSite(code: string, stage: string): boolean {
  // A fragment shader may declare the fog, and then apply it in a way of its own.
  return stage === "fragment" ? FOG.test(code) : /varying vFogDistance\b/.test(code);
}

/** Whether a fragment shader sums its lights as Standard does. */
export function isLitAsStandard(code: string): boolean {
  return /var finalDiffuse:[^;]*\bdiffuseBase\b/.test(code);
}

/** The space of the color at the fog, by what the shader goes on to do with it. */
export function colorSpaceAtFog(code: string): ColorSpace {
  const rest = code.slice(code.search(FOG));
  if (/#ifdef IMAGEPROCESSINGPOSTPROCESS\s[^#]*(toLinearSpace|pow\()/.test(rest)) return "convertible";
  return rest.includes("applyImageProcessing(") ? "linear" : "target";
}
