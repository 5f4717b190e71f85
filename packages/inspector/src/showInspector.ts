import type { Scene } from "@babylonjs/core/scene.js";
import { surfaceBinderOf, type Sky } from "@welkin/core";
import { checkInService, hasMethods, isRecord, refusal } from "@welkin/settings";
import { Panels } from "./panels.ts";
import { skyService } from "./skyService.ts";

/**
 * Opens Babylon's Inspector on a sky's scene, with a Sky node in its explorer. It needs `@babylonjs/inspector`, which
 * loads on the first call. `options` go to its `ShowInspector`. Dispose the result to close it.
 */
export async function showInspector(
  sky: Sky,
  options: { readonly serviceDefinitions?: readonly object[]; readonly [option: string]: unknown } = {},
): Promise<{ dispose(): Promise<void> }> {
  if (!hasMethods(sky, "setSun")) throw refusal("showInspector", sky, "what createSky resolved to");
  if (!isRecord(options)) throw refusal("options", options, "an object of the Inspector's options");
  checkInService(sky, "showInspector");
  const [inspector, react] = await Promise.all([import("@babylonjs/inspector"), import("react")]);
  const scene: Scene = sky.sun.getScene();
  const frame = surfaceBinderOf(scene)?.frame;
  if (!frame) throw new Error("This sky is disposed.");
  const service = skyService(sky, frame, inspector, new Panels(inspector, react));
  return inspector.ShowInspector(scene, {
    ...options,
    serviceDefinitions: [...(options.serviceDefinitions ?? []), service],
  });
}
