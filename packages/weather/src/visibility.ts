import type { WeatherPreset } from "@welkin/settings";
import { exp, max } from "./math.ts";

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
