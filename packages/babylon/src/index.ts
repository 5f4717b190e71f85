export { DepthMap } from "./depthMap.ts";
export { DetachedCamera } from "./detachedCamera.ts";
export { EngineAdapter, isSupported } from "./engineAdapter.ts";
export { objectTasksOf, underlayOf } from "./frameGraph.ts";
export { particleBufferOf } from "./gpuParticles.ts";
export { clusterOf, cookieMatrixOf } from "./lights.ts";
export { OverheadDepth, type OverheadBox } from "./overheadDepth.ts";
export { QuadMaterial, type QuadProgram } from "./quadMaterial.ts";
export { QuadMesh } from "./quadMesh.ts";
export { RenderPasses, type PassListener } from "./renderPasses.ts";
export { SceneTexture } from "./sceneTexture.ts";
export { findShadowGenerator, shadowFaceToRef } from "./shadowGenerators.ts";
export { endPassInSnapshot, isFastSnapshot, restartSnapshot } from "./snapshot.ts";
export { asMaterialBuffer, asMaterialTexture, WrappedCube } from "./wrap.ts";
export { isAugmented } from "./xr.ts";

export { bindingsOf, whenCompiled, withhold, type BindingCounts } from "./effectBindings.ts";
export { hookEffects, type EffectChange, type EffectMaker, type EffectRequest } from "./effectHook.ts";
export * from "./effectMakers.ts";
export { misses, type Miss } from "./misses.ts";
export { needNormals } from "./needNormals.ts";
export { wrapMethod, type Undo } from "./wrapMember.ts";

export * from "./shaders/adapterSites.ts";
export * from "./shaders/imageProcessing.ts";
export { macroSafe } from "./shaders/macroSafe.ts";
export * from "./shaders/nodeSites.ts";
export { PluginEdits } from "./shaders/pluginEdits.ts";
export { applyEdits, type ShaderEdit } from "./shaders/shaderEdit.ts";
export * from "./shaders/stockSites.ts";

export * from "./nodes/blockBuild.ts";
export * from "./nodes/graph.ts";

export * from "./editor/editorState.ts";
export * from "./editor/inspector.ts";
export * from "./editor/palette.ts";
export * from "./editor/previewMeshes.ts";
