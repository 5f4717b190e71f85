// The sites in the fragment shaders of the stock materials. Each function takes the WGSL to put there.

import type { ShaderEdit } from "./shaderEdit.ts";

/** At a site that every light has, this stands for the light's index. */
export const LIGHT_INDEX = "$1";

/** A material with `maxSimultaneousLights` of 0 has no light's code at all. */
export const HAS_LIGHTS = /#ifdef LIGHT\d/;

/** At module scope. */
export function atDefinitions(text: string): ShaderEdit {
  return { site: "CUSTOM_FRAGMENT_DEFINITIONS", text, loss: "stock materials do not compile under a sky" };
}

export function beforeLights(text: string): ShaderEdit {
  return { site: "CUSTOM_FRAGMENT_BEFORE_LIGHTS", text, loss: "Standard and OpenPBR materials take no rain or snow" };
}

export function beforeFog(text: string): ShaderEdit {
  return { site: "CUSTOM_FRAGMENT_BEFORE_FOG", text, loss: "materials take no air, clouds or fog" };
}

/** Where each light's `diffuse{N}` may still be changed. */
export function atLightColor(text: string): ShaderEdit {
  const loss = "clouds and fog cast no shadows on materials";
  return { site: /#define CUSTOM_LIGHT(\d+)_COLOR/, text: `${text}$0`, loss, dueIf: HAS_LIGHTS };
}

/** Where each light's `lightColor{N}` is declared in OpenPBR. It is a `let`, and becomes a `var`. */
export function atOpenPbrLightColor(text: string): ShaderEdit {
  const loss = "clouds and fog cast no shadows on OpenPBR materials";
  return { site: /let lightColor(\d+): ([^;]+);/, text: `var lightColor$1: $2;${text}`, loss, dueIf: HAS_LIGHTS };
}

/** In PBR, once the albedo, the roughness and the reflectance are known. */
export function afterReflectivity(text: string): ShaderEdit {
  const site = /surfaceAlbedo=reflectivityOut\.surfaceAlbedo;\s*#endif/;
  return { site, text: `$0${text}`, loss: "PBR materials take no rain or snow" };
}

/** After each directional light's `info`, in a material that shades as Standard does. */
export function afterStandardLight(text: string): ShaderEdit {
  const site = /info=compute\w*Lighting\(viewDirectionW,normalW,light(\d+)\.vLightData,[^;]+;/;
  return { site, text: `$0${text}`, loss: "Standard shading keeps its highlight in cloud shadow", dueIf: HAS_LIGHTS };
}

/** In Standard, once `diffuseBase` holds every light. */
export function afterStandardLights(text: string): ShaderEdit {
  const loss = "Standard materials take no light from the sky";
  return { site: /aggShadow=aggShadow\/numLights;/, text: `$0${text}`, loss };
}

/** In PBR and OpenPBR, where the parts of the light are about to be summed. */
export function beforeComposition(text: string): ShaderEdit {
  const loss = "materials take the open sky's light indoors";
  return { site: "CUSTOM_FRAGMENT_BEFORE_FINALCOLORCOMPOSITION", text, loss };
}

/** After the image processing. */
export function beforeOutput(text: string): ShaderEdit {
  return { site: "CUSTOM_FRAGMENT_BEFORE_FRAGCOLOR", text, loss: "materials that multiply take no fog" };
}
