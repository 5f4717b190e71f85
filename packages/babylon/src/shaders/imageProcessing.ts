// Babylon's image processing, for shaders that have none. Every name in it gets a prefix, so that it can lie beside
// whatever a shader declares, a dormant copy of the same code included.

import { ShaderStore } from "@babylonjs/core/Engines/shaderStore.js";
import type { ImageProcessingConfigurationDefines } from "@babylonjs/core/Materials/imageProcessingConfiguration.defines.js";
import type { ImageProcessingConfiguration } from "@babylonjs/core/Materials/imageProcessingConfiguration.js";
import { macroSafe } from "./macroSafe.ts";

export const IMAGE_PROCESSING_PREFIX = "welkinImage_";
/** The texture of its color grading. */
export const IMAGE_PROCESSING_SAMPLER = "txColorTransform";

/** At module scope. It declares `applyImageProcessing` under the prefix, which takes linear light and gives gamma. */
export function imageProcessingCode(): string {
  const includes = ["imageProcessingDeclaration", "helperFunctions", "imageProcessingFunctions"];
  const code = includes.map((name) => ShaderStore.IncludesShadersStoreWGSL[name]).join("\n");
  const declared = Array.from(code.matchAll(/\b(?:fn|const) (\w+)/g), (match) => match[1]);
  return code
    .replace(new RegExp(`\\b(${declared.join("|")})\\b`, "g"), (name) => IMAGE_PROCESSING_PREFIX + macroSafe(name))
    .replace(/^#(?:el)?if.*/gm, (line) => line.replace(/\b(?!USE_EXACT)[A-Z]\w+/g, `${IMAGE_PROCESSING_PREFIX}$&`));
}

/** The lines of `#define` that go with it. There are none if materials are to leave their colors as they are. */
export function imageProcessingDefines(configuration: ImageProcessingConfiguration): string {
  const defines = {} as ImageProcessingConfigurationDefines;
  configuration.prepareDefines(defines);
  if (!defines.IMAGEPROCESSING || defines.IMAGEPROCESSINGPOSTPROCESS) return "";
  return Object.entries(defines)
    .filter(([, value]) => value !== false)
    .map(([name, value]) => `#define ${IMAGE_PROCESSING_PREFIX}${name} ${value === true ? "" : value}`.trim())
    .join("\n");
}
