import type { WeatherPreset } from "@welkin/settings";
import { exp, max, mix } from "./math.ts";

/** The extinction of a downpour and of the heaviest snow, per meter. */
const FALLING_EXTINCTION = { rain: 0.0005, snow: 0.0008 } as const;

/** The Earth's molecules and aerosol in green light: the extinction at sea level, and the height in meters. */
const MOLECULES = [1.36e-5, 8000] as const;
const AEROSOL = [4.44e-6, 1200] as const;

/** The extinction of the air and the weather's fog at an altitude. */
export function airExtinction(
  { haze, fogPerMeter, fogFalloffMeters }: WeatherPreset["look"],
  altitudeMeters: number,
): number {
  const height = max(altitudeMeters, 0);
  return (
    MOLECULES[0] * exp(-height / MOLECULES[1]) +
    AEROSOL[0] * haze * exp(-height / AEROSOL[1]) +
    fogPerMeter * exp(-height / fogFalloffMeters)
  );
}

/** The extinction of each unit of a weather's precipitation. */
export const fallingExtinction = ({ snow }: WeatherPreset): number =>
  mix(FALLING_EXTINCTION.rain, FALLING_EXTINCTION.snow, snow);
