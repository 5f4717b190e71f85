import { ShaderStore } from "@babylonjs/core/Engines/shaderStore.js";
import type { Scene } from "@babylonjs/core/scene.js";
import type { SceneFrame } from "@welkin/core";
import noSky from "./noSky.wgsl";
import surface from "./surface.wgsl";
import { SurfaceRole } from "./surfaceRole.ts";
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

/** Until a scene has something indoors, its materials are spared the code for that. */
export function addLibrary({ scene, library: slots }: SceneFrame, hasIndoors: boolean): void {
  const idle = hasIndoors ? [] : (["indoors", "indoorsAlong"] as const);
  const code = withRole(withSavings(slots.materialCode([surfaceStruct, surface], idle)));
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
}

export function removeLibrary(scene: Scene): void {
  inUse.delete(scene);
}

/** Babylon declares each of an effect's defines as a constant. */
function withRole(code: string): string {
  return code
    .replace(/(const welkinAdds\b)[^;]+/, `$1 = WELKIN_ROLE == ${SurfaceRole.additive}`)
    .replace(/(const welkinMultiplies\b)[^;]+/, `$1 = WELKIN_ROLE == ${SurfaceRole.multiplying}`);
}

/** Lets a material that is short of bindings do without two. */
function withSavings(code: string): string {
  const unless = (define: string, instead: string): string => `\n#ifdef ${define}\n${instead}\n#else\n$&\n#endif\n`;
  return code
    .replace(
      /var welkinAtlasSampler\b[^;]+;/,
      unless("WELKIN_SHARES_SAMPLER", "#define welkinAtlasSampler environmentBrdfSamplerSampler"),
    )
    .replace(/var welkinViewAtlas\b[^;]+;/, unless("WELKIN_SKIPS_VIEW_IMAGES", "#define welkinViewAtlas welkinAtlas"))
    .replace(
      /const welkinReadsViewImages\b[^;]+;/,
      unless("WELKIN_SKIPS_VIEW_IMAGES", "const welkinReadsViewImages = false;"),
    );
}

/** Defines `#include<welkinLibrary>`, and `#include<welkin>`, which has stand-ins in a scene with no sky. */
export function registerIncludes(): void {
  const includes = ShaderStore.IncludesShadersStoreWGSL;
  includes["welkinLibrary"] = `#ifdef WELKIN\n${library}#endif\n`;
  includes["welkin"] = `#ifdef WELKIN\n${library}#else\n${surfaceStruct.code}\n${noSky.code}\n#endif\n`;
}
