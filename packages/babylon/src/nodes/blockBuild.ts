// What a block needs of Babylon to write its code.

import type { NodeMaterialBlock } from "@babylonjs/core/Materials/Node/nodeMaterialBlock.js";
import type { NodeMaterialConnectionPoint } from "@babylonjs/core/Materials/Node/nodeMaterialBlockConnectionPoint.js";
import type { NodeMaterialBuildState } from "@babylonjs/core/Materials/Node/nodeMaterialBuildState.js";
import { demand, has, reportMiss } from "../misses.ts";

/** The shader that a node material is building. */
export interface ShaderWriter {
  /** Adds code at module scope, once for each name. */
  define(name: string, code: string): void;
  freeName(prefix: string): string;
  /** The left side of the statement that gives an output its value. */
  declare(output: NodeMaterialConnectionPoint): string;
}

export function shaderWriterOf(state: NodeMaterialBuildState): ShaderWriter {
  const members = ["_emitFunction", "_getFreeVariableName", "_declareOutput"];
  demand(state, "NodeMaterialBuildState", members, "Welkin's blocks do not build");
  return {
    define: (name, code) => state._emitFunction(name, code, ""),
    freeName: (prefix) => state._getFreeVariableName(prefix),
    declare: (output) => state._declareOutput(output),
  };
}

/** The variable that holds a block in the code that `generateCode` is writing. */
export function codeNameOf(block: NodeMaterialBlock): string {
  const isNamed = has(block, "NodeMaterialBlock", "_codeVariableName", "generated code looks blocks up by name");
  return isNamed ? block._codeVariableName : `nodeMaterial.getBlockByName(${JSON.stringify(block.name)})`;
}

/** Has an output of type `BasedOnInput` take the type of an input that is yet to be connected, and `usual` until then. */
export function followType(
  output: NodeMaterialConnectionPoint,
  input: NodeMaterialConnectionPoint,
  usual: NodeMaterialConnectionPoint["type"],
): void {
  // Neither member exists until it is set, so each is checked by what it does.
  const loss = "the Apply blocks cannot be wired to every color";
  output._typeConnectionSource = input;
  if (output.type !== input.type) reportMiss("NodeMaterialConnectionPoint._typeConnectionSource", loss);
  output._defaultConnectionPointType = usual;
  if (output.type !== usual) reportMiss("NodeMaterialConnectionPoint._defaultConnectionPointType", loss);
}
