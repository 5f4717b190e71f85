// What Welkin puts into the shaders that take no material plugin.

import {
  applyEdits,
  atFragmentEnd,
  atVertexEnd,
  beforeFinalDiffuse,
  beforeFragmentMain,
  beforeSplatOutput,
  colorSpaceAtFog,
  hasFogSite,
  IMAGE_PROCESSING_PREFIX,
  imageProcessingCode,
  insteadOfFog,
  isLitAsStandard,
  type ColorSpace,
  type ShaderEdit,
} from "@welkin/babylon";
import { composed, finished, gammaAmbient, gammaLightEdits, surfaceLibrary } from "@welkin/materials";

export const FROM_CLIP = "welkinWorldPositionOfClip(fragmentInputs.welkinClip)";
export const CLIP_VARYING = "varying welkinClip: vec3f;\n";
export const OUTPUT = "fragmentOutputs.color";
export const HAS_ONE_OUTPUT = "!defined(PREPASS) && !defined(ORDER_INDEPENDENT_TRANSPARENCY)";

/** Babylon's shaders that draw part of the scene and know no fog: edges, outlines and the simple greased line. */
const FOGLESS_SHADERS: readonly unknown[] = ["line", "outline", "greasedLine"];

/** Declares `welkinToneMapped`, which takes a linear color a fraction of the way to what the scene would make of it. */
export function toneMapping(): string {
  const mapped = `pow(${IMAGE_PROCESSING_PREFIX}applyImageProcessing(vec4f(color, 1.0)).rgb, vec3f(2.2))`;
  const returning = (value: string): string =>
    `fn welkinToneMapped(color: vec3f, fraction: f32) -> vec3f { return ${value}; }`;
  return `#ifdef WELKIN_TONE_MAPS\n${imageProcessingCode()}\n${returning(`mix(color, ${mapped}, fraction)`)}\n#else\n${returning("color")}\n#endif\n`;
}

const library = (varyings = ""): ShaderEdit => beforeFragmentMain(`${varyings}${surfaceLibrary()}\n${toneMapping()}`);

/**
 * Fogs a color that goes to the target as it is, or through a conversion that `space` tells of. What the sun lights is
 * tone-mapped like any other surface. What shows a color of its own keeps that in clear air.
 */
export function fogged(
  color: string,
  position: string,
  space: ColorSpace = "target",
  isLit = false,
  alpha = `${color}.a`,
): string {
  const assign = (rgb: string): string =>
    alpha.startsWith(color) ? `${color} = vec4f(${rgb}, ${alpha});` : `${color} = ${rgb};`;
  const inLinear = composed(`${color}.rgb`, alpha, position, assign);
  const fraction = isLit ? "1.0" : `welkinToneMappedFraction(${position})`;
  const inGamma = composed(`pow(max(${color}.rgb, vec3f(0.0)), vec3f(2.2))`, alpha, position, (rgb) =>
    assign(`pow(welkinToneMapped(${rgb}, ${fraction}), vec3f(1.0 / 2.2))`),
  );
  if (space === "linear" || space === "gamma") return space === "linear" ? inLinear : inGamma;
  const isUnconverted = space === "convertible" ? " && !defined(IMAGEPROCESSINGPOSTPROCESS)" : "";
  return `#if defined(WELKIN_LINEAR_TARGET)${isUnconverted}\n${inLinear}\n#else\n${inGamma}\n#endif\n`;
}

/** Takes the place of Babylon's fog in any shader that has that, and adds it to those of Babylon's that should. */
export function editFogged(code: string, stage: string, shader: string | undefined): string {
  const isFogless = FOGLESS_SHADERS.includes(shader);
  // One that includes the library applies it by itself.
  if (code.includes("WELKIN_LIBRARY") || !(isFogless || hasFogSite(code, stage))) return code;
  // A varying may be one too many.
  const hasPosition = /varying vPositionW\b/.test(code) && /\bLIGHT\d/.test(code);
  if (stage !== "fragment") return hasPosition ? code : withClipPosition(code);

  const position = hasPosition ? "fragmentInputs.vPositionW" : FROM_CLIP;
  const isLit = hasPosition && isLitAsStandard(code);
  const end = atFragmentEnd(
    (isFogless ? `#if ${HAS_ONE_OUTPUT}\n${fogged(OUTPUT, position)}\n#endif` : "") +
      finished(OUTPUT, position, HAS_ONE_OUTPUT),
  );
  return applyEdits(code, [
    ...(isLit ? [...gammaLightEdits(), beforeFinalDiffuse(gammaAmbient())] : []),
    ...(isFogless ? [] : [insteadOfFog((color) => fogged(color, position, colorSpaceAtFog(code), isLit))]),
    end,
    library(hasPosition ? "" : CLIP_VARYING),
  ]);
}

export function editSplats(code: string, stage: string): string {
  if (stage !== "fragment") return withClipPosition(code);
  const fog = beforeSplatOutput(fogged("finalColor", FROM_CLIP, "gamma"));
  return applyEdits(code, [insteadOfFog(() => ""), fog, library(CLIP_VARYING)]);
}

/** A glow is added to the finished picture, in gamma space. So it is what its color adds there to the fog before it. */
export function editGlow(code: string, stage: string): string {
  if (stage !== "fragment") return withClipPosition(code);
  const shown = (linear: string): string => `pow(applyAtmosphere(${linear}, ${FROM_CLIP}), vec3f(1.0 / 2.2))`;
  const dimmed = `${shown(`pow(max(${OUTPUT}.rgb, vec3f(0.0)), vec3f(2.2))`)} - ${shown("vec3f(0.0)")}`;
  const end = atFragmentEnd(`${OUTPUT} = vec4f(${dimmed}, ${OUTPUT}.a);`);
  return applyEdits(code, [end, beforeFragmentMain(CLIP_VARYING + surfaceLibrary())]);
}

/** For a vertex shader that passes no world position on, so that it is found from where a pixel lies on the screen. */
export function withClipPosition(code: string): string {
  return CLIP_VARYING + applyEdits(code, [atVertexEnd("vertexOutputs.welkinClip = vertexOutputs.position.xyw;")]);
}
