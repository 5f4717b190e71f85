import { Material } from "@babylonjs/core/Materials/material.js";
import type { Observable } from "@babylonjs/core/Misc/observable.js";
import { onSkyChanged, patchEffects, registerIncludes } from "@welkin/materials";
import { adapterFor, type SkyTarget } from "./adapters.ts";
import { checkTarget } from "./checkTarget.ts";

const attached = new WeakMap<object, { dispose(): void }>();

/**
 * Has something that Welkin does not reach by itself take its scene's sky, whenever the scene has one. Dispose the
 * result to undo that. For a `ShaderMaterial` it provides `#include<welkin>` and binds what that needs.
 */
export function attachSky(target: SkyTarget): { dispose(): void } {
  checkTarget(target);
  registerIncludes();
  const adapter = adapterFor(target);
  if (!adapter?.scene.getEngine().isWebGPU) return { dispose: () => {} };
  const { scene, maker, patch } = adapter;
  const { owner } = maker;
  attached.get(owner)?.dispose();
  const patched = patchEffects(scene, maker, patch);
  const skyObserver = onSkyChanged(scene).add(() => adapter.recompile());
  const release = (): void => {
    attached.delete(owner);
    skyObserver.remove();
    endObserver.remove(true);
    patched.dispose();
  };
  // A mesh stands for its material, which may outlive it.
  const mortal = owner instanceof Material ? owner : target;
  const endObserver = (mortal.onDisposeObservable as Observable<unknown>).add(release);
  const handle = {
    dispose: (): void => {
      if (attached.get(owner) !== handle) return;
      release();
      adapter.recompile();
    },
  };
  attached.set(owner, handle);
  adapter.recompile();
  return handle;
}
