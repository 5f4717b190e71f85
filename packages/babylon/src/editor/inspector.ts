import type { Scene } from "@babylonjs/core/scene.js";

/**
 * As it starts, the Inspector puts observers ahead of all the scene's others, which tear it down in the wrong order when the
 * scene is disposed, and throw. This takes them out again, as it closes with the sky anyway.
 */
export function closingService({ onDisposeObservable }: Scene): object {
  const earlier = new Set(onDisposeObservable.observers);
  const factory = (): void => {
    const { observers } = onDisposeObservable;
    const count = observers.findIndex((observer) => earlier.has(observer));
    for (const observer of observers.slice(0, Math.max(count, 0))) observer.remove();
  };
  return { friendlyName: "Welkin closing", factory };
}
