import { Observable } from "@babylonjs/core/Misc/observable.js";
import type { Scene } from "@babylonjs/core/scene.js";

const observables = new WeakMap<Scene, Observable<void>>();
const withSky = new WeakSet<Scene>();

/** Whether the scene's materials are attached to a sky. */
export function hasSky(scene: Scene): boolean {
  return withSky.has(scene);
}

/** Nothing may draw with a sky that has come or gone. */
export function setHasSky(scene: Scene, isThere: boolean): void {
  if (isThere) withSky.add(scene);
  else withSky.delete(scene);
  recompileMeshes(scene);
  onSkyChanged(scene).notifyObservers();
}

/** Notifies when a scene gains or loses its sky. */
export function onSkyChanged(scene: Scene): Observable<void> {
  let observable = observables.get(scene);
  if (!observable) observables.set(scene, (observable = new Observable()));
  return observable;
}

/** Drops the compiled effect of every mesh, frozen ones too. */
export function recompileMeshes(scene: Scene): void {
  for (const mesh of scene.meshes) mesh.resetDrawCache();
}
