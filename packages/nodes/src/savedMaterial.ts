import type { NodeMaterial } from "@babylonjs/core/Materials/Node/nodeMaterial.js";
import { isRecord, SettingsError, show } from "@welkin/settings";
import { checkGraph } from "./savedGraph.ts";
import { checkValues, classesOf } from "./savedValues.ts";

/** A saved material may hold its textures. */
export const MOST_MATERIAL_CHARACTERS = 200_000_000;

type SavedMaterial = Record<string, unknown> & { readonly blocks: readonly unknown[] };

export function checkHasBlocks(saved: unknown): asserts saved is SavedMaterial {
  if (!isRecord(saved) || !Array.isArray(saved.blocks))
    throw new SettingsError(`This is not a saved node material: it is ${show(saved)}, with no list of blocks.`);
}

/** Throws where Babylon would drop a block or a wire, or misread a value. Returns the places of the numbers that blocks lack. */
export function checkSavedMaterial(saved: SavedMaterial, blank: NodeMaterial): string[] {
  const classes = classesOf(saved.blocks);
  checkGraph(saved.blocks, saved.outputNodes);
  return checkValues(saved, classes, blank);
}
