// Draws two weathers with a bundle of `app.js`, or with two script files, and prints their mean colors and a bake of the last, restored.
import { Headless } from "../../tools/headless/headless.ts";
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { runInThisContext } from "node:vm";

function runScripts(paths) {
  globalThis.self = globalThis;
  for (const path of paths) runInThisContext(readFileSync(path, "utf8"));
  return { ...globalThis.BABYLON, ...globalThis.WELKIN };
}

const paths = process.argv.slice(2);
const { WebGPUEngine, Scene, FreeCamera, Vector3, GetClass, createSky, bakePanorama, toEnv, toHdr } =
  paths.length > 1 ? runScripts(paths) : await import(pathToFileURL(paths[0]));

const headless = await Headless.create({ width: 32, height: 32 }, WebGPUEngine);
const scene = new Scene(headless.engine);
new FreeCamera("camera", new Vector3(0, 2, 0), scene).rotation.x = -0.6;
const quality = { atmosphere: { environmentSize: 32 }, clouds: { panoramaWidth: 128, shadowSize: 64 } };
const sky = await createSky(scene, { weather: "clear", quality });
const colors = [];
for (const weather of ["clear", "overcast"]) {
  sky.weather.set(weather);
  await headless.ready(scene);
  await headless.draw(scene);
  colors.push((await headless.read()).mean());
}
const overcast = JSON.stringify(sky.save());
sky.weather.set("clear");
sky.restore(JSON.parse(overcast));
const panorama = await bakePanorama(sky, { width: 32 });
const files = [toHdr(panorama), await toEnv(panorama, { size: 32 })].map((bytes) =>
  Buffer.from(bytes).toString("base64"),
);
const globalNames = Object.keys(globalThis.WELKIN ?? {});
console.log(JSON.stringify({ colors, files, globalNames, hasBlocks: Boolean(GetClass("BABYLON.ApplyFogBlock")) }));
process.exit();
