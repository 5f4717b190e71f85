export { attachMaterials } from "./attachMaterials.ts";
export { applyPatches, composed, gammaAmbient, gammaKeyPatches } from "./shaderPatches.ts";
export { onSkyChanged, recompileMeshes } from "./skyChanges.ts";
export { patchesFor } from "./skyMaterialPlugin.ts";
export { roleOfAlphaMode, roleOn, SurfaceRole } from "./surfaceRole.ts";
