import { ShaderStore } from "@babylonjs/core/Engines/shaderStore.js";
import type { Scene } from "@babylonjs/core/scene.js";
import type { SceneFrame } from "@welkin/core";
import noSky from "./noSky.wgsl";
import surface from "./surface.wgsl";
import surfaceStruct from "./surfaceStruct.wgsl";

/** Skies with the same plugins have the same code and the same number, so that they share their effects. */
const numbers = new Map<string, number>();
const codes = new Map<number, string>();
const inUse = new Map<Scene, number>();
let library = "";

/**
 * The WGSL that materials include. It depends on a sky's plugins, while Babylon keeps shader text for all scenes at
 * once, so it holds each sky's under its number, and an effect chooses by defining WELKIN_LIBRARY.
 */
export function surfaceLibrary(): string {
  return library;
}

/** The value of WELKIN_LIBRARY in a scene, which is 0 with no sky. */
export function libraryOf(scene: Scene): number {
  return inUse.get(scene) ?? 0;
}

export function addLibrary({ scene, library: slots }: SceneFrame): { dispose(): void } {
  const code = slots.materialCode(surfaceStruct, surface);
  const number = numbers.get(code) ?? numbers.size + 1;
  numbers.set(code, number);
  codes.set(number, code);
  inUse.set(scene, number);
  // A disposed sky's code stays until the next one comes, for effects that were already on their way.
  const live = Array.from(
    new Set(inUse.values()),
    (each) => `#if WELKIN_LIBRARY == ${each}\n${codes.get(each)}\n#endif\n`,
  );
  library = live.join("");
  registerIncludes();
  return { dispose: () => inUse.delete(scene) };
}

/** Defines `#include<welkinLibrary>`, and `#include<welkin>`, which has stand-ins in a scene with no sky. */
export function registerIncludes(): void {
  const includes = ShaderStore.IncludesShadersStoreWGSL;
  includes["welkinLibrary"] = `#ifdef WELKIN\n${library}#endif\n`;
  includes["welkin"] = `#ifdef WELKIN\n${library}#else\n${surfaceStruct.code}\n${noSky.code}\n#endif\n`;
}
