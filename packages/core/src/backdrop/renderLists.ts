import type { AbstractMesh } from "@babylonjs/core/Meshes/abstractMesh.js";
import type { Scene } from "@babylonjs/core/scene.js";
import type { Task } from "../api/task.ts";

type List = AbstractMesh[] | null | undefined;

/** Puts a mesh in the render lists of mirrors and probes, which are there to show the surroundings. */
export class RenderLists implements Task {
  /** A list is joined once, so that the user can take the mesh out again. */
  private readonly joined = new WeakSet<AbstractMesh[]>();

  constructor(
    private readonly scene: Scene,
    private readonly mesh: AbstractMesh,
  ) {}

  prepare(): void {
    this.forEach(this.join);
  }

  dispose(): void {
    this.forEach((list) => list?.includes(this.mesh) && list.splice(list.indexOf(this.mesh), 1));
  }

  private forEach(visit: (list: List) => unknown): void {
    const { textures, reflectionProbes } = this.scene;
    for (const texture of textures) if ("mirrorPlane" in texture) visit((texture as { renderList?: List }).renderList);
    // The array exists once a probe has been made.
    if (reflectionProbes) for (const probe of reflectionProbes) visit(probe.renderList);
  }

  private readonly join = (list: List): void => {
    if (!list || this.joined.has(list)) return;
    this.joined.add(list);
    if (!list.includes(this.mesh)) list.push(this.mesh);
  };
}
