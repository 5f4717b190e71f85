import { ImageProcessingConfiguration } from "@babylonjs/core/Materials/imageProcessingConfiguration.js";
import type { Scene } from "@babylonjs/core/scene.js";
import { TONE_CURVES, type Picture } from "./design.ts";

/** Babylon's name for each. */
export const TONE_MAPPINGS = {
  aces: "TONEMAPPING_ACES",
  neutral: "TONEMAPPING_KHR_PBR_NEUTRAL",
  standard: "TONEMAPPING_STANDARD",
} as const;

export function readPicture({ imageProcessingConfiguration }: Scene): Picture {
  const { toneMappingEnabled, toneMappingType, exposure, contrast, colorCurves } = imageProcessingConfiguration;
  const isInForce = (curve: Picture["toneCurve"]): boolean =>
    curve === "none" || (toneMappingEnabled && ImageProcessingConfiguration[TONE_MAPPINGS[curve]] === toneMappingType);
  return {
    toneCurve: TONE_CURVES.find(isInForce)!,
    exposure,
    contrast,
    saturation: colorCurves!.globalSaturation,
    shadows: colorCurves!.shadowsExposure,
  };
}

export const hasCurves = ({ saturation, shadows }: Picture): boolean => saturation !== 0 || shadows !== 0;

export function setPicture({ imageProcessingConfiguration: own }: Scene, picture: Picture): void {
  const { toneCurve, exposure, contrast, saturation, shadows } = picture;
  Object.assign(own, {
    exposure,
    contrast,
    toneMappingEnabled: toneCurve !== "none",
    colorCurvesEnabled: hasCurves(picture),
  });
  Object.assign(own.colorCurves!, { globalSaturation: saturation, shadowsExposure: shadows });
  if (toneCurve !== "none") own.toneMappingType = ImageProcessingConfiguration[TONE_MAPPINGS[toneCurve]];
}
