import type { Scene } from "@babylonjs/core/scene.js";
import { closingService } from "@welkin/babylon";
import { surfaceBinderOf, type Sky } from "@welkin/core";
import { checkInService, hasMethods, isRecord, refusal } from "@welkin/settings";
import { Panels } from "./panels.ts";
import { skyService } from "./skyService.ts";

/**
 * Opens Babylon's Inspector on a sky's scene, with a Sky node in its explorer. It needs `@babylonjs/inspector`, which
 * loads on the first call. `options` go to its `ShowInspector`. It closes by its button, with the sky, or when the
 * result is disposed.
 */
export async function showInspector(
  sky: Sky,
  options: { readonly serviceDefinitions?: readonly object[]; readonly [option: string]: unknown } = {},
): Promise<{ readonly isDisposed: boolean; dispose(): Promise<void> }> {
  if (!hasMethods(sky, "setSun")) throw refusal("showInspector", sky, "what createSky resolved to");
  if (!isRecord(options)) throw refusal("options", options, "an object of the Inspector's options");
  checkInService(sky, "showInspector");
  const [inspector, react] = await Promise.all([
    import("@babylonjs/inspector"),
    import("react"),
    // Without it the gizmos pick nothing, and the Inspector does not import it.
    import("@babylonjs/core/Culling/ray.js"),
  ]);
  const scene: Scene = sky.sun.getScene();
  const frame = surfaceBinderOf(scene)?.frame;
  if (!frame) throw new Error("This sky is disposed.");
  const close = (): void => void started.then(() => shown.dispose());
  const service = skyService(sky, frame, inspector, new Panels(inspector, react), close);
  // Disposed before it has started, the Inspector would never finish, nor open again.
  let factory!: () => void;
  const started = new Promise<void>((resolve) => (factory = resolve));
  const starting = { friendlyName: "Welkin starting", factory };
  const shown = inspector.ShowInspector(scene, {
    ...options,
    serviceDefinitions: [starting, ...(options.serviceDefinitions ?? []), service, closingService(scene)],
  });
  frame.arena.own({ dispose: close });
  await started;
  return shown;
}
