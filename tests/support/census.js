import { getHeapSpaceStatistics, setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

/** How many of everything a scene holds, observers included. */
export async function census(scene) {
  // Babylon removes some observers a tick late.
  await new Promise((resolve) => setTimeout(resolve, 10));
  const lists = ["meshes", "materials", "lights", "textures", "cameras", "geometries", "customRenderTargets"];
  const observed = Object.keys(scene).filter(
    (name) => /^on.*Observable$/.test(name) && scene[name].observers.length > 0,
  );
  return Object.fromEntries([
    ...lists.map((name) => [name, scene[name].length]),
    ...observed.map((name) => [name, scene[name].observers.length]),
  ]);
}

/** What JavaScript holds after a full collection, less the machine code, which grows as the compiler warms up. */
export async function liveHeapBytes() {
  setFlagsFromString("--expose-gc");
  const collect = runInNewContext("gc");
  // Dawn lets go of its wrappers a tick after they are collected.
  for (let i = 0; i < 2; i++) {
    collect();
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
  return getHeapSpaceStatistics()
    .filter(({ space_name }) => !space_name.startsWith("code"))
    .reduce((sum, { space_used_size }) => sum + space_used_size, 0);
}
