// Renders the rays of a path-traced set through the public API.

import { mean, relativeError } from "./measures.ts";
import { PHYSICAL, Rig } from "../headless/rig.js";

/**
 * Returns the mean and worst errors of the radiance, and for rays with a distance the worst of the transmittance.
 * `errors` has one for each ray, and `residuals` a signed one for each channel of each.
 */
export async function measureSkySet({ medium, rays }, quality = "high") {
  const sky = { ...PHYSICAL, sunIntensity: 100, atmosphere: medium, clouds: false, fog: false, quality };
  const rig = await Rig.create({ width: 3, height: 3, fov: 0.2, sky });
  await rig.sky.settle();
  const card = rig.card(1);
  const [errors, residuals, transmittanceErrors] = [[], [], []];
  for (const { altitudeKm, sunElevation, viewElevation, viewAzimuth, distanceKm, radiance, transmittance } of rays) {
    rig.camera.position.y = 1000 * altitudeKm;
    rig.sky.setSun({ elevation: sunElevation, azimuth: 0 });
    rig.look(viewElevation, viewAzimuth);
    card.moveTo(1000 * (distanceKm ?? 1)).setEnabled(distanceKm !== undefined);
    card.material.albedoColor.setAll(0);
    const signed = (await rig.draw()).center.map((value, i) => value / (100 * radiance[i]) - 1);
    residuals.push(...signed);
    errors.push(mean(signed.map(Math.abs)));
    if (distanceKm === undefined) continue;
    rig.sky.sunIntensity = 1e-3;
    transmittanceErrors.push(
      ...(await rig.transferTo(card)).transmittance.map((value, i) => relativeError(value, transmittance[i])),
    );
    rig.sky.sunIntensity = 100;
  }
  return {
    mean: mean(errors),
    worst: Math.max(...errors),
    transmittance: Math.max(0, ...transmittanceErrors),
    errors,
    residuals,
  };
}
