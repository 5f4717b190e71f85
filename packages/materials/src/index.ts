export { attachMaterials } from "./attachMaterials.ts";
export { patchEffects, type EffectPatch } from "./effectPatch.ts";
export { libraryOf, registerIncludes, surfaceLibrary } from "./library.ts";
export { composed, gammaAmbient, gammaKeyEdits, patchesFor } from "./shaderPatches.ts";
export { onSkyChanged, recompileMeshes } from "./skyChanges.ts";
export { roleOfAlphaMode, roleOn, SurfaceRole } from "./surfaceRole.ts";
