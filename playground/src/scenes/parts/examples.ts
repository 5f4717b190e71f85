import type { NodeMaterial } from "@babylonjs/core/Materials/Node/nodeMaterial.js";
import type { Scene } from "@babylonjs/core/scene.js";
import terrain from "babylon-welkin/examples/terrain.json" with { type: "json" };
import toon from "babylon-welkin/examples/toon.json" with { type: "json" };
import water from "babylon-welkin/examples/water.json" with { type: "json" };
import { loadNodeMaterial } from "babylon-welkin/nodes";

const EXAMPLES = { terrain, toon, water };

/** One of the node materials that ship with the package. */
export const example = (scene: Scene, name: keyof typeof EXAMPLES): Promise<NodeMaterial> =>
  loadNodeMaterial(EXAMPLES[name], scene);
