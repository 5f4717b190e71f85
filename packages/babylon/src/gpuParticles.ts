import type { GPUParticleSystem } from "@babylonjs/core/Particles/gpuParticleSystem.js";
import { has } from "./misses.ts";

/** The buffer that a GPU particle system last wrote, once it has been drawn. */
export function particleBufferOf(system: GPUParticleSystem): GPUBuffer | undefined {
  if (!has(system, "GPUParticleSystem", "_renderVertexBuffers", "GPU particles make no fog")) return undefined;
  const vertexBuffers = (system as unknown as { _renderVertexBuffers: unknown[] })._renderVertexBuffers;
  if (vertexBuffers.length === 0) return undefined;
  return system.vertexBuffers["position"]?.getBuffer()?.underlyingResource as GPUBuffer | undefined;
}
