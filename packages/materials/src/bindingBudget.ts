// A shader that binds more than the device allows makes every frame invalid. What it binds is known only once Babylon has
// built it, so one that is over is held back, and built again with less.

import type { Effect } from "@babylonjs/core/Materials/effect.js";
import type { Material } from "@babylonjs/core/Materials/material.js";
import type { AbstractMesh } from "@babylonjs/core/Meshes/abstractMesh.js";
import { bindingsOf, recompileMesh, whenCompiled, withhold, type BindingCounts } from "@welkin/babylon";
import type { Problem, SceneFrame } from "@welkin/core";

/** What a material does without on one mesh. */
export interface Savings {
  /** It samples the sky with the sampler of its BRDF table. */
  sharesSampler?: boolean;
  /** It reads the clouds before it from the panorama. */
  skipsViewImages?: boolean;
  isLeftOut?: boolean;
  /** Even so it has no room for the sky's irradiance, which is a texture where a loaded environment has none. */
  skipsIrradiance?: boolean;
}

interface Entry extends Savings {
  /** They hold for as long as this stays the same. */
  readonly load: number;
  problem?: Problem;
}

const NOUNS: Readonly<Record<keyof BindingCounts, string>> = {
  maxSampledTexturesPerShaderStage: "textures",
  maxSamplersPerShaderStage: "samplers",
  maxUniformBuffersPerShaderStage: "uniform buffers",
  maxStorageBuffersPerShaderStage: "storage buffers",
};

const entries = new WeakMap<Material, WeakMap<AbstractMesh, Entry>>();
const NONE: Savings = {};

const loadOf = (material: Material, mesh: AbstractMesh): number =>
  material.getActiveTextures().length + mesh.lightSources.length + Number(mesh.receiveShadows);

function entryOf(material: Material, mesh: AbstractMesh | undefined): Entry | undefined {
  const entry = mesh && entries.get(material)?.get(mesh);
  return entry && loadOf(material, mesh) >= entry.load ? entry : undefined;
}

export function savingsOf(material: Material, mesh: AbstractMesh | undefined): Savings {
  return entryOf(material, mesh) ?? NONE;
}

/** Why a material goes without the sky on a mesh, if it has no room for it. */
export function budgetProblemOf(material: Material, mesh: AbstractMesh): Problem | undefined {
  return entryOf(material, mesh)?.problem;
}

/** Call for each new effect of a mesh's material. `options` are the savings that it can make short of being left out. */
export function keepInBudget(
  frame: SceneFrame,
  effect: Effect,
  material: Material,
  mesh: AbstractMesh,
  options: Savings = NONE,
): void {
  whenCompiled(effect, () => {
    const counts = bindingsOf(effect);
    const { limits } = frame.device;
    const limit = (Object.keys(NOUNS) as (keyof BindingCounts)[]).find((name) => counts[name] > limits[name]);
    if (!limit) return;
    const entry = entryOf(material, mesh) ?? { load: loadOf(material, mesh) };
    const saving = savingFor(limit, counts[limit] - limits[limit], entry, options);
    // What is still over is so with no sky too.
    if (!saving) return;
    entry[saving] = true;
    if (saving === "isLeftOut") entry.problem = problemOf(material, limit, counts[limit], limits[limit]);
    entries.set(material, (entries.get(material) ?? new WeakMap<AbstractMesh, Entry>()).set(mesh, entry));
    withhold(effect);
    // Babylon is about to store this effect on the mesh.
    queueMicrotask(() => {
      recompileMesh(mesh);
      frame.diagnosis.warn();
    });
  });
}

function savingFor(limit: keyof BindingCounts, excess: number, made: Savings, options: Savings): keyof Savings | false {
  const isLeft = (saving: keyof Savings): boolean => options[saving] === true && !made[saving] && excess === 1;
  if (made.isLeftOut) return isLeft("skipsIrradiance") && "skipsIrradiance";
  if (limit === "maxSamplersPerShaderStage" && isLeft("sharesSampler")) return "sharesSampler";
  if (limit === "maxSampledTexturesPerShaderStage" && isLeft("skipsViewImages")) return "skipsViewImages";
  return "isLeftOut";
}

function problemOf(material: Material, limit: keyof BindingCounts, count: number, most: number): Problem {
  // Browsers allow 16 samplers whatever is asked for.
  const raise = limit === "maxSamplersPerShaderStage" ? "" : ", or create the engine with setMaximumLimits: true";
  return {
    problem: `The material "${material.name}" takes no air, clouds or fog: it would need ${count} ${NOUNS[limit]}, and the device allows ${most}.`,
    remedy: `Give it fewer textures, lights or shadows${raise}.`,
    object: material,
  };
}
