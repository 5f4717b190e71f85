// Babylon's two editors. Each is fetched when it is first opened.
import type { NodeMaterial } from "@babylonjs/core/Materials/Node/nodeMaterial.js";
import type { ButtonApi, FolderApi } from "tweakpane";
import { element, notify } from "../page.ts";
import type { Session } from "../playground.ts";

type Close = () => unknown;

export function addEditors(folder: FolderApi, session: Session, onInspect: () => void): void {
  const { scene, sky } = session;
  /** Only one is open at a time. */
  let shown: { button: ButtonApi; title: string; close: Close } | undefined;
  const closeShown = (): void => {
    if (shown && shown.button.element.isConnected) shown.button.title = shown.title;
    shown?.close();
    shown = undefined;
  };
  scene.onDisposeObservable.add(closeShown);

  const addToggle = (title: string, open: () => Promise<Close>): void => {
    const button = folder.addButton({ title });
    button.on("click", () => {
      const wasShown = shown?.button === button;
      closeShown();
      if (wasShown) return;
      Object.assign(button, { title: "Loading…", disabled: true });
      open()
        .then((close) => (shown = { button, title, close }), notify)
        .finally(() => Object.assign(button, { title: shown ? "Close the editor" : title, disabled: false }));
    });
  };

  for (const material of scene.materials.filter((each) => each.getClassName() === "NodeMaterial")) {
    addToggle(`Edit the "${material.name}" material`, async () => {
      const { editNodeMaterial } = await import("babylon-welkin/editor");
      const hostElement = document.body.appendChild(Object.assign(document.createElement("div"), { id: "editor" }));
      const editor = await editNodeMaterial(material as NodeMaterial, { hostElement });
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
