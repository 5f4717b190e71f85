export { attachMaterials } from "./attachMaterials.ts";
export { budgetProblemOf, keepInBudget, savingsOf } from "./bindingBudget.ts";
export { composed, fadedToWhite, finished } from "./composition.ts";
export { libraryOf, registerIncludes, surfaceLibrary } from "./library.ts";
export { LIBRARY_NAME, wishesFor, wishesOf, type NodeWishes } from "./nodeWishes.ts";
export { gammaAmbient, gammaLightEdits, patchesFor, RELIGHT } from "./shaderPatches.ts";
export { takesSkyLight } from "./skyMaterialPlugin.ts";
export { roleOfAlphaMode, roleOn, SurfaceRole } from "./surfaceRole.ts";
