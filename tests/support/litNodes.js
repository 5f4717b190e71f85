import * as stock from "@babylonjs/core/Materials/Node/index.js";
import { constant, nodeMaterial } from "../../playground/src/scenes/parts/nodeGraph.ts";

const system = (name) => new stock.InputBlock(name).setAsSystemValue(stock.NodeMaterialSystemValues[name]).output;

/** A node material that shows the diffuse light of a `LightBlock` or a `PBRMetallicRoughnessBlock`, named "light". */
export function litMaterial(scene, kind, light = null) {
  return nodeMaterial(scene, (worldPosition, normal) => {
    const block = Object.assign(new stock[kind]("light"), { light });
    const inputs = {
      worldPosition,
      worldNormal: normal.ownerBlock.input.sourceBlock.output,
      view: system("View"),
      cameraPosition: system("CameraPosition"),
      ...(kind !== "LightBlock" && { metallic: constant(0), roughness: constant(1) }),
    };
    for (const [name, point] of Object.entries(inputs)) point.connectTo(block[name]);
    return block.diffuseOutput ?? block.diffuseDir;
  });
}

export async function built(material) {
  if (material.buildIsInProgress) await new Promise((resolve) => material.onBuildObservable.addOnce(resolve));
  return material;
}
