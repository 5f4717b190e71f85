// Babylon's two editors. Each is fetched when it is first opened.
import type { NodeMaterial } from "@babylonjs/core/Materials/Node/nodeMaterial.js";
import type { ButtonApi, FolderApi } from "tweakpane";
import { element, notify } from "../page.ts";
import type { Session } from "../playground.ts";

type Close = () => unknown;

/** The one editor that is open, or opening. It outlives the panel, which is built anew when the presets change. */
let shown: { title: string; close?: Close } | undefined;
let updateButtons = (): void => {};

function closeShown(): void {
  shown?.close?.();
  shown = undefined;
  updateButtons();
}

export function addEditors(folder: FolderApi, session: Session, onInspect: () => void): void {
  const { scene, sky } = session;
  const buttons = new Map<string, ButtonApi>();
  updateButtons = () => {
    for (const [title, button] of buttons) {
      if (!button.element.isConnected) continue;
      button.disabled = shown !== undefined && !shown.close;
      button.title = shown?.title !== title ? title : shown.close ? "Close the editor" : "Loading…";
      // The panel has less room beside an editor.
      if (shown?.title === title) button.element.scrollIntoView({ block: "nearest" });
    }
  };
  scene.onDisposeObservable.removeCallback(closeShown);
  scene.onDisposeObservable.add(closeShown);

  const addToggle = (title: string, open: () => Promise<Close>): void => {
    const button = folder.addButton({ title });
    buttons.set(title, button);
    updateButtons();
    button.on("click", () => {
      const wasShown = shown?.title === title;
      closeShown();
      if (wasShown) return;
      const opening: typeof shown = (shown = { title });
      updateButtons();
      open()
        // The scene may have been replaced meanwhile.
        .then((close) => (shown === opening ? (opening.close = close) : close()))
        .catch((error) => {
          if (shown === opening) shown = undefined;
          notify(error);
        })
        .finally(() => updateButtons());
    });
  };

  for (const material of scene.materials.filter((each) => each.getClassName() === "NodeMaterial")) {
    addToggle(`Edit the "${material.name}" material`, async () => {
      const { editNodeMaterial } = await import("babylon-welkin/editor");
      const hostElement = document.body.appendChild(Object.assign(document.createElement("div"), { id: "editor" }));
      const editor = await editNodeMaterial(material as NodeMaterial, { hostElement }).catch((error) => {
        hostElement.remove();
        throw error;
      });
      return () => {
        editor.dispose();
        hostElement.remove();
      };
    });
  }

  addToggle("Open the Inspector", async () => {
    const { showInspector } = await import("babylon-welkin/inspector");
    const inspector = await showInspector(sky, { containerElement: element("stage"), themeMode: "dark" });
    document.body.dataset["inspecting"] = "";
    onInspect();
    return () => {
      delete document.body.dataset["inspecting"];
      return inspector.dispose();
    };
  });
}
