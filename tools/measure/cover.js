import { mean } from "./measures.ts";
import { LEAN, PHYSICAL, Rig, VOID } from "../headless/rig.js";

/** Returns a function that gives the fraction of a 70 km square with cloud overhead, by looking straight down on it. */
export async function coverMeter(seed) {
  const sky = { ...PHYSICAL, seed, atmosphere: VOID, fog: false, clouds: { shadows: false }, quality: LEAN };
  const rig = await Rig.create({ width: 96, height: 96, fov: 20, sky });
  rig.camera.position.y = 200_000;
  rig.look(-89.9);
  rig.sky.sunIntensity = 1e-6;
  rig.card(199_900, rig.unlit(1));
  return async (weather) => {
    rig.sky.weather.set(weather);
    return mean((await rig.settled()).grays().map((gray) => Number(gray < 128)));
  };
}
