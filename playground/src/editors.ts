// Babylon's two editors. Each is fetched when it is first opened.
import { element } from "./browser.ts";
import type { Session } from "./session.ts";

/** The Inspector, or the Node Material Editor on the material of a name. */
export type EditorChoice = "inspector" | { readonly material: string };

interface Editor {
  readonly isDisposed?: boolean;
  dispose(): unknown;
}

/** Keeps at most one editor open. Its calls must not overlap. */
export class Editors {
  private choice: EditorChoice | undefined;
  private editor: Editor | undefined;
  private wasClicked = false;

  constructor() {
    addEventListener("pointerdown", (event) => (this.wasClicked = this.holds(event)), true);
  }

  /** The one that is open, or opening. */
  get shown(): EditorChoice | undefined {
    return this.editor?.isDisposed ? undefined : this.choice;
  }

  /** Whether a key is the material editor's, whose graph leaves the focus on the body. */
  readonly takes = (event: Event): boolean =>
    typeof this.shown === "object" && (event.target === document.body ? this.wasClicked : this.holds(event));

  /** `onChosen` must make room for it. A material that the scene lacks opens nothing. */
  async show({ sky, materials }: Session, choice: EditorChoice, onChosen: () => unknown): Promise<void> {
    await this.close();
    if (choice !== "inspector" && !materials.byName.has(choice.material)) return;
    this.choice = choice;
    await onChosen();
    try {
      if (choice !== "inspector") {
        const { editNodeMaterial } = await import("babylon-welkin/editor");
        materials.watch(choice.material);
        // React keeps its state on the element, so each editor gets a new one.
        const hostElement = document.createElement("div");
        element("editor").replaceChildren(hostElement);
        this.editor = await editNodeMaterial(materials.byName.get(choice.material)!, { hostElement });
      } else {
        const { showInspector } = await import("babylon-welkin/inspector");
        const options = { containerElement: element("inspector"), themeMode: "dark", disableTeachingMoments: true };
        // Resizing between frames would clear the canvas, and `startEngine` sees to it anyway.
        this.editor = await showInspector(sky, {
          ...options,
          autoResizeEngine: false,
          leftPaneDefaultCollapsed: innerWidth < 900,
        });
      }
    } catch (error) {
      this.choice = undefined;
      throw error;
    }
  }

  async close(): Promise<void> {
    const { editor } = this;
    this.editor = this.choice = undefined;
    await editor?.dispose();
  }

  private holds({ target }: Event): boolean {
    return element("editor").contains(target as Node);
  }
}
