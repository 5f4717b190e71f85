import type { Observable } from "@babylonjs/core/Misc/observable.js";
import { onSkyChanged, patchEffects } from "@welkin/materials";
import { adapterFor, type SkyTarget } from "./adapters.ts";
import { registerInclude } from "./include.ts";

const attached = new WeakMap<object, { dispose(): void }>();

/**
 * Has something that Welkin does not reach by itself take its scene's sky, whenever the scene has one. Dispose the
 * result to undo that. For a `ShaderMaterial` it provides `#include<welkin>` and binds what that needs.
 */
export function attachSky(target: SkyTarget): { dispose(): void } {
  registerInclude();
  const adapter = adapterFor(target);
  if (!adapter?.scene.getEngine().isWebGPU) return { dispose: () => {} };
  const { scene, owner, method, patch } = adapter;
  attached.get(owner)?.dispose();
  const patched = patchEffects(scene, owner, method, patch);
  const skyObserver = onSkyChanged(scene).add(() => adapter.recompile());
  const endObserver = (target.onDisposeObservable as Observable<unknown>).add(() => skyObserver.remove());
  const handle = {
    dispose: (): void => {
      if (attached.get(owner) !== handle) return;
      attached.delete(owner);
      skyObserver.remove();
      endObserver.remove(true);
      patched.dispose();
      adapter.recompile();
    },
  };
  attached.set(owner, handle);
  adapter.recompile();
  return handle;
}
