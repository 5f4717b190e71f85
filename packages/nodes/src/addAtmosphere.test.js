import { NullEngine } from "@babylonjs/core/Engines/nullEngine.js";
import { NodeMaterial } from "@babylonjs/core/Materials/Node/nodeMaterial.js";
import { Scene } from "@babylonjs/core/scene.js";
import { addAtmosphere } from "./index.ts";

test("a material whose build is in progress takes the atmosphere once, however often it is asked", async () => {
  const material = NodeMaterial.CreateDefault("default", new Scene(new NullEngine()));
  expect(material.buildIsInProgress).toBe(true);
  const block = addAtmosphere(material);
  expect(addAtmosphere(material)).toBe(block);
  while (material.buildIsInProgress) await new Promise((resolve) => setTimeout(resolve, 10));
  expect(material.attachedBlocks.filter((each) => each.constructor === block.constructor)).toHaveLength(1);
});
