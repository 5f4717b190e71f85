// Under snapshot rendering, Babylon replays the draws of one frame in those that follow.

import type { AbstractEngine } from "@babylonjs/core/Engines/abstractEngine.js";
import { Constants } from "@babylonjs/core/Engines/constants.js";
import type { WebGPUEngine } from "@babylonjs/core/Engines/webgpuEngine.js";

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
