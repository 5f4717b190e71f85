import type { NodeMaterial } from "@babylonjs/core/Materials/Node/nodeMaterial.js";
import type { Scene } from "@babylonjs/core/scene.js";
import type { Design } from "./design.ts";

type Saved = Design["materials"];

export const nodeMaterialsOf = (scene: Scene): NodeMaterial[] =>
  scene.materials.filter((material) => material.getClassName() === "NodeMaterial") as NodeMaterial[];

/** What decides how a saved material looks: not where its blocks lie, nor what its clocks read. */
function graphOf(saved: object): string {
  return JSON.stringify(saved, function (this: { animationType?: number }, key, value: unknown) {
    return key === "editorData" || (key === "value" && this.animationType) ? undefined : value;
  });
}

export const graphsIn = (materials: Saved): string[] => Object.values(materials).map(graphOf);

/** A scene's node materials and their edits: those that it opened with, and those made since. */
export class Materials {
  /** By the names that they had at first, which the editor can change. */
  readonly byName: ReadonlyMap<string, NodeMaterial>;
  /** The graph of each that was opened in the editor, from before that. */
  private readonly graphs = new Map<string, string>();

  constructor(
    scene: Scene,
    private readonly first: Saved,
  ) {
    this.byName = new Map(nodeMaterialsOf(scene).map((material) => [material.name, material]));
  }

  watch(name: string): void {
    if (!this.graphs.has(name)) this.graphs.set(name, graphOf(this.save(name)));
  }

  readEdits(): Saved {
    const edited = Array.from(this.graphs).flatMap(([name, graph]) => {
      const saved = this.save(name);
      return graphOf(saved) === graph ? [] : [[name, saved] as const];
    });
    return { ...this.first, ...Object.fromEntries(edited) };
  }

  private save(name: string): object {
    return JSON.parse(JSON.stringify(this.byName.get(name)!.serialize())) as object;
  }
}
