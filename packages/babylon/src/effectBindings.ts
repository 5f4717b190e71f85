import type { WebGPUPipelineContext } from "@babylonjs/core/Engines/WebGPU/webgpuPipelineContext.js";
import type { Effect } from "@babylonjs/core/Materials/effect.js";
import { has } from "./misses.ts";

/** What a shader stage binds, under the names of the device's limits. */
export type BindingCounts = Record<
  `max${"SampledTextures" | "Samplers" | "UniformBuffers" | "StorageBuffers"}PerShaderStage`,
  number
>;

/** Calls back once an effect has its final code: at once, if it has. */
export function whenCompiled(effect: Effect, callback: () => void): void {
  if (effect.getPipelineContext()?.isReady) callback();
  else effect.onCompileObservable.addOnce(callback);
}

/** Counts what the fragment stage of a compiled effect declares. */
export function bindingsOf(effect: Effect): BindingCounts {
  const context = (effect.getPipelineContext() as WebGPUPipelineContext).shaderProcessingContext;
  const loss = "a material with too many textures makes every frame invalid";
  const isListed = has(context, "WebGPUShaderProcessingContext", "bindGroupLayoutEntries", loss);
  const entries = (isListed ? context.bindGroupLayoutEntries : []).flat();
  const count = (test: (entry: GPUBindGroupLayoutEntry) => unknown): number =>
    entries.filter((entry) => entry.visibility & GPUShaderStage.FRAGMENT && test(entry)).length;
  return {
    // A video takes a slot for each of its planes, and one for its color table.
    maxSampledTexturesPerShaderStage: count(({ texture }) => texture) + 4 * count((entry) => entry.externalTexture),
    maxSamplersPerShaderStage: count(({ sampler, externalTexture }) => sampler ?? externalTexture),
    maxUniformBuffersPerShaderStage: count(({ buffer }) => buffer?.type === "uniform"),
    maxStorageBuffersPerShaderStage: count(({ buffer }) => buffer && buffer.type !== "uniform"),
  };
}

/** Keeps Babylon from ever drawing with an effect. */
export function withhold(effect: Effect): void {
  effect.isReady = () => false;
}
