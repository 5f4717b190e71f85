import { HIGHEST_TOP_METERS, type WeatherPreset } from "@welkin/settings";
import { fallingExtinction } from "./falling.ts";
import { exp, max, min } from "./math.ts";

/** It leaves 3.7% of a contrast, between the 5% of a weather station and Koschmieder's 2%. The sky behind moves that either way. */
const SET_OPTICAL_DEPTH = 3.3;
/** A level ray rises over the Earth's curve into thinner air. It counts up to this mean height. */
const EARTH_RADIUS_METERS = 6.36e6;
const HIGHEST_RISE_METERS = 400;

/** The Earth's molecules and aerosol in green light: the extinction at sea level, and the height in meters. */
const MOLECULES = [1.36e-5, 8000] as const;
const AEROSOL = [4.44e-6, 1200] as const;

/** Aerosol takes a visibility down to some 60 km. What is thicker than that is mist, which lies lower. */
const THICKEST_HAZE = 8;
/** That mist is uniform up to this height over the ground. */
const UNIFORM_METERS = 30;
/** It thins to 1/e over this fraction of the visibility, within these heights, so that the sky shows overhead. */
const FALLOFF = { fraction: 0.1, least: 200, most: 1200 };

/** The extinction of the air and the weather's fog at an altitude. */
export function airExtinction(
  { haze, fogPerMeter, fogFalloffMeters, fogBaseMeters = 0 }: WeatherPreset["look"],
  altitudeMeters: number,
): number {
  const height = max(altitudeMeters, 0);
  return (
    MOLECULES[0] * exp(-height / MOLECULES[1]) +
    AEROSOL[0] * haze * exp(-height / AEROSOL[1]) +
    fogPerMeter * exp(-max(height - fogBaseMeters, 0) / fogFalloffMeters)
  );
}

/** A weather whose look has the haze and the fog that its visibility asks for, over ground at this altitude or higher. */
export function withVisibility(weather: WeatherPreset, groundMeters: number): WeatherPreset {
  const { visibilityMeters, look, precipitation } = weather;
  if (visibilityMeters === undefined) return weather;
  const fogBaseMeters = min(max(look.fogBaseMeters ?? 0, groundMeters + UNIFORM_METERS), HIGHEST_TOP_METERS);
  const extinctionWith = (haze: number): number =>
    airExtinction({ ...look, haze, fogPerMeter: 0 }, fogBaseMeters - UNIFORM_METERS);
  const rise = min(visibilityMeters ** 2 / (6 * EARTH_RADIUS_METERS), HIGHEST_RISE_METERS);
  const visibleOpticalDepth = SET_OPTICAL_DEPTH * exp(rise / AEROSOL[1]);
  const wanted = visibleOpticalDepth / visibilityMeters - precipitation * fallingExtinction(weather);
  const haze = min(max((wanted - extinctionWith(0)) / (extinctionWith(1) - extinctionWith(0)), 0), THICKEST_HAZE);
  const fogPerMeter = haze < THICKEST_HAZE ? 0 : max(wanted - extinctionWith(haze), 0);
  const fogFalloffMeters = min(max(FALLOFF.fraction * visibilityMeters, FALLOFF.least), FALLOFF.most);
  return { ...weather, look: { ...look, haze, fogPerMeter, fogFalloffMeters, fogBaseMeters, visibleOpticalDepth } };
}
