import type { Camera } from "@babylonjs/core/Cameras/camera.js";
import type { WebXRSessionManager } from "@babylonjs/core/XR/webXRSessionManager.js";
import { has } from "./misses.ts";

/** Whether a camera, or the rig that it is an eye of, draws over the real world. */
export function isAugmented(camera: Camera): boolean {
  const rig = camera.rigParent ?? camera;
  if (rig.getClassName() !== "WebXRCamera") return false;
  if (!has(rig, "WebXRCamera", "_xrSessionManager", "the sky covers the real world in AR")) return false;
  return (Reflect.get(rig, "_xrSessionManager") as WebXRSessionManager).sessionMode === "immersive-ar";
}
