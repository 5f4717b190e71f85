// Under snapshot rendering, Babylon replays the draws of one frame in those that follow.

import type { AbstractEngine } from "@babylonjs/core/Engines/abstractEngine.js";
import { Constants } from "@babylonjs/core/Engines/constants.js";
import type { WebGPUDrawContext } from "@babylonjs/core/Engines/WebGPU/webgpuDrawContext.js";
import type { WebGPUPipelineContext } from "@babylonjs/core/Engines/WebGPU/webgpuPipelineContext.js";
import type { WebGPUEngine } from "@babylonjs/core/Engines/webgpuEngine.js";
import type { Effect } from "@babylonjs/core/Materials/effect.js";
import type { Mesh } from "@babylonjs/core/Meshes/mesh.js";
import { has } from "./misses.ts";

/** A fast snapshot binds no material, and so keeps the lights and the uniforms that it was recorded with. */
export function isFastSnapshot(engine: AbstractEngine): boolean {
  return engine.snapshotRendering && engine.snapshotRenderingMode === Constants.SNAPSHOTRENDERING_FAST;
}

/** A snapshot replays render passes by their order, so ours must break them in every frame, work or no work. */
export function endPassInSnapshot(engine: WebGPUEngine): void {
  if (engine.snapshotRendering) engine._endCurrentRenderPass();
}

/** Has a snapshot be recorded anew from the next frame, when what it draws or binds has changed. */
export function restartSnapshot(engine: AbstractEngine): void {
  if (!engine.snapshotRendering) return;
  engine.snapshotRendering = false;
  engine.onBeginFrameObservable.addOnce(() => (engine.snapshotRendering = true));
}

/** Has `bind` write a mesh's uniforms to the buffer that a fast snapshot replays. */
export function rebindInSnapshot(mesh: Mesh, bind: (effect: Effect) => void): void {
  if (!isFastSnapshot(mesh.getEngine())) return;
  const [subMesh] = mesh.subMeshes;
  if (!subMesh || !has(subMesh, "SubMesh", "_getDrawWrapper", "rain and snow stand still in a fast snapshot")) return;
  const { effect, drawContext } = subMesh._getDrawWrapper() ?? {};
  const recorded = (drawContext as WebGPUDrawContext | undefined)?.buffers["LeftOver"];
  const uniforms = (effect?.getPipelineContext() as WebGPUPipelineContext | undefined)?.uniformBuffer;
  if (!effect || !recorded || !uniforms?.setDataBuffer(recorded)) return;
  bind(effect);
  uniforms.update();
}
