// The editor empties its material before it reads a file, and says nothing if it cannot.

import { NodeMaterial } from "@babylonjs/core/Materials/Node/nodeMaterial.js";
import type { EditorState, Undo } from "@welkin/babylon";
import { checkHasBlocks, checkSavedMaterial, MOST_MATERIAL_CHARACTERS } from "@welkin/nodes";
import { parseJson, SettingsError } from "@welkin/settings";

type Check = (saved: unknown, material: NodeMaterial) => void;

/** By the label of the editor's button. A graph that does not build yet is still one to edit. */
const CHECKS: Readonly<Record<string, Check>> = {
  Load(saved, material) {
    checkHasBlocks(saved);
    const blank = new NodeMaterial("blank", material.getScene(), { shaderLanguage: material.shaderLanguage });
    try {
      checkSavedMaterial(saved, blank);
    } finally {
      blank.dispose();
    }
  },
  "Load Frame"(saved) {
    checkHasBlocks(saved);
    if (!(saved.editorData as { frames?: unknown[] } | undefined)?.frames?.length)
      throw new SettingsError('It holds no frame. A whole material opens with "Load".');
  },
};

/** Holds each file that the user chooses back from the editor, until it has passed its check. */
export function checkFiles({ hostElement, stateManager }: EditorState, material: NodeMaterial): Undo {
  const passed = new WeakSet<Event>();
  const vet = async (input: HTMLInputElement, file: File, check: Check): Promise<void> => {
    try {
      const text = await file.slice(0, MOST_MATERIAL_CHARACTERS + 1).text();
      check(parseJson(text, MOST_MATERIAL_CHARACTERS), material);
    } catch (error) {
      input.value = "";
      const cause = (error as Error).message.replace(/\.?$/, ".");
      const message = `Cannot load "${file.name}", so the material is as it was: ${cause}`;
      return void stateManager.onErrorMessageDialogRequiredObservable.notifyObservers(message);
    }
    const again = new Event("change", { bubbles: true });
    passed.add(again);
    input.dispatchEvent(again);
  };
  const hold = (event: Event): void => {
    const input = event.target as HTMLInputElement;
    const [file, check] = [input.files?.[0], CHECKS[input.labels?.[0]?.textContent ?? ""]];
    if (!file || !check || passed.has(event)) return;
    event.stopImmediatePropagation();
    void vet(input, file, check);
  };
  hostElement.addEventListener("change", hold, true);
  return { dispose: () => hostElement.removeEventListener("change", hold, true) };
}
