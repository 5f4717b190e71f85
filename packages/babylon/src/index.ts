export { DepthMap } from "./depthMap.ts";
export { EngineAdapter, isSupported } from "./engineAdapter.ts";
export { FrameGraphHooks, objectTasksOf } from "./frameGraphHooks.ts";
export { particleBufferOf } from "./gpuParticles.ts";
export { OverheadDepth } from "./overheadDepth.ts";
export { QuadMaterial, type QuadProgram } from "./quadMaterial.ts";
export { findShadowGenerator, shadowFaceToRef } from "./shadowGenerators.ts";
export { endPassInSnapshot, isFastSnapshot, rebindInSnapshot, restartSnapshot } from "./snapshot.ts";
export { asMaterialBuffer, asMaterialTexture, WrappedCube } from "./wrap.ts";
