import { LEAN } from "./rig.js";

export const THIN_LAYER = {
  cover: 1,
  type: 0,
  variation: 0,
  erosion: 0,
  baseMeters: 500,
  topMeters: 900,
  extinctionPerMeter: 0.0006,
};

/** Air, thin cloud and haze all lie before something 3 km off and 30° up. */
export const MURKY = { quality: LEAN, sunIntensity: 2, weather: { ...THIN_LAYER, look: { fogPerMeter: 0.0005 } } };
