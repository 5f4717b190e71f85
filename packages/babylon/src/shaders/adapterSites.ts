// The sites in the shaders of particles, sprites, splats and the materials library. Each function takes the WGSL to put
// there.

import type { ShaderEdit } from "./shaderEdit.ts";

/** At module scope, in a fragment shader. */
export function beforeFragmentMain(text: string): ShaderEdit {
  return { site: /@fragment/, text: `${text}\n$0`, loss: "what attachSky takes does not compile" };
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
  const site = /#ifdef FOG\s+var fog:[^]*?(\w+)= ?vec4f\(mix[^;]+;\s*#endif/;
  return { site, text: text("$1"), loss: "what attachSky takes keeps Babylon's fog in place of the sky's" };
}

/** In splats, once `finalColor` is known. */
export function beforeSplatOutput(text: string): ShaderEdit {
  return { site: "CUSTOM_FRAGMENT_BEFORE_FRAGCOLOR", text, loss: "splats take no air, clouds or fog" };
}
