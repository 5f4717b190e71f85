import { LEAN, PHYSICAL, Rig, VOID } from "./rig.js";

/** A scene in which only the fog and what a test adds send light. With `night`, not even the sun does. */
export async function fogRig({ fog = {}, night = false, quality = LEAN, metersPerUnit = 1, ...options } = {}) {
  const sky = { ...PHYSICAL, atmosphere: VOID, clouds: false, fog, quality, metersPerUnit };
  const rig = await Rig.create({ fov: 20, ...options, sky });
  rig.camera.position.y = 100 / metersPerUnit;
  rig.sky.setSun({ elevation: night ? -40 : 30, azimuth: 60 });
  return rig;
}

/** Haze of one density everywhere. */
export const even = (extinctionPerMeter) => ({ extinctionPerMeter, baseMeters: 20_000 });
