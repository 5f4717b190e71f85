// Runs in the folder where the package is installed, next to a copy of the headless engine.

import { Headless } from "./headless/headless.ts";

import { FreeCamera } from "@babylonjs/core/Cameras/freeCamera.js";
import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { GetClass } from "@babylonjs/core/Misc/typeStore.js";
import { Scene } from "@babylonjs/core/scene.js";
import { createSky } from "babylon-welkin";
import "babylon-welkin/nodes";

const headless = await Headless.create({ width: 32, height: 32 });
const scene = new Scene(headless.engine);
new FreeCamera("camera", new Vector3(0, 2, 0), scene).rotation.x = -0.6;
const sky = await createSky(scene, { weather: "clear" });
const colors = [];
for (const weather of ["clear", "overcast"]) {
  sky.weather.set(weather);
  await headless.ready(scene);
  await headless.draw(scene);
  colors.push((await headless.read()).mean());
}
const from = import.meta.resolve("babylon-welkin");
console.log(JSON.stringify({ colors, from, hasBlocks: Boolean(GetClass("BABYLON.ApplyFogBlock")) }));
process.exit();
