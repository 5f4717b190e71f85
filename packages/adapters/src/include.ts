import { ShaderStore } from "@babylonjs/core/Engines/shaderStore.js";
import { surfaceLibrary } from "@welkin/core";
import noSky from "./noSky.wgsl";

/** Defines `#include<welkin>`: the surface library under a sky, and its stand-ins in a scene with none. */
export function registerInclude(): void {
  ShaderStore.IncludesShadersStoreWGSL["welkin"] ??= includeOf(surfaceLibrary());
}

function includeOf(library: string): string {
  const surfaceStruct = /struct WelkinSurface \{[^}]+\}/.exec(library)![0];
  return `#ifdef WELKIN\n${library}\n#else\n${surfaceStruct}\n${noSky.code}\n#endif\n`;
}
