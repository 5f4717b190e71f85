// A user's app, as far as a bundler is concerned.
import "babylon-welkin/nodes";

export { FreeCamera } from "@babylonjs/core/Cameras/freeCamera.js";
export { WebGPUEngine } from "@babylonjs/core/Engines/webgpuEngine.js";
export { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
export { GetClass } from "@babylonjs/core/Misc/typeStore.js";
export { Scene } from "@babylonjs/core/scene.js";
export { createSky } from "babylon-welkin";
export { bakePanorama, toEnv, toHdr } from "babylon-welkin/bake";
