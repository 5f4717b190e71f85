import type { Effect } from "@babylonjs/core/Materials/effect.js";
import { NodeMaterialBlockConnectionPointTypes as Types } from "@babylonjs/core/Materials/Node/Enums/nodeMaterialBlockConnectionPointTypes.js";
import { NodeMaterialBlockTargets } from "@babylonjs/core/Materials/Node/Enums/nodeMaterialBlockTargets.js";
import type { NodeMaterial, NodeMaterialDefines } from "@babylonjs/core/Materials/Node/nodeMaterial.js";
import { NodeMaterialBlock } from "@babylonjs/core/Materials/Node/nodeMaterialBlock.js";
import type { NodeMaterialConnectionPoint } from "@babylonjs/core/Materials/Node/nodeMaterialBlockConnectionPoint.js";
import type { NodeMaterialBuildState } from "@babylonjs/core/Materials/Node/nodeMaterialBuildState.js";
import { ShaderLanguage } from "@babylonjs/core/Materials/shaderLanguage.js";
import type { AbstractMesh } from "@babylonjs/core/Meshes/abstractMesh.js";
import type { Scene } from "@babylonjs/core/scene.js";
import { codeNameOf, shaderWriterOf } from "@welkin/babylon";
import { SURFACE_TEXTURES, surfaceBinderOf } from "@welkin/core";
import { LIBRARY_NAME, libraryOf, registerIncludes, savingsOf, wishesFor, type NodeWishes } from "@welkin/materials";
import { check, numberIn } from "@welkin/settings";
import { showInEditor, type Properties } from "./properties.ts";
import { connectWorldPosition } from "./worldPosition.ts";

/** An output's expression under a sky, and the one that stands in on WebGL and in a scene with no sky. */
export type Expressions = readonly [withSky: string, without: string];

/** Spells a vector in the material's language. One number stands for three. */
export type Vector = (...parts: number[]) => string;

/** Any number that shader code can hold, since a saved graph may overdrive a block. */
const strengthSchema = numberIn(-1e6, 1e6);

/** A block that calls the surface library. */
export abstract class SkyBlock extends NodeMaterialBlock {
  /** @internal */
  static readonly properties: Properties = { strength: { label: "Strength", type: "number" } };

  private weight = 1;

  constructor(name: string) {
    super(name, NodeMaterialBlockTargets.Fragment);
  }

  /** From 0, at which the outputs are those of a scene with no sky, to 1. Build again after a change. */
  get strength(): number {
    return this.weight;
  }

  set strength(value: number) {
    this.weight = check(strengthSchema, value, `${this.getClassName()}.strength`);
  }

  /** @internal */
  override autoConfigure(material: NodeMaterial): void {
    const input = this.getInputByName("worldPosition");
    if (input && !input.isConnected) connectWorldPosition(material, input);
  }

  /** @internal */
  override prepareDefines(defines: NodeMaterialDefines, material: NodeMaterial, mesh?: AbstractMesh): void {
    const hasSky = surfaceBinderOf(material.getScene()) !== undefined;
    defines.setValue("WELKIN", hasSky && !savingsOf(material, mesh).isLeftOut, true);
    defines.setValue("WELKIN_LIBRARY", libraryOf(material.getScene()), true);
  }

  /** @internal */
  override bind(_effect: Effect, material: NodeMaterial, mesh?: AbstractMesh): void {
    surfaceBinderOf(material.getScene())?.bind(mesh);
  }

  /** @internal */
  override serialize(): object {
    return { ...(super.serialize() as object), ...Object.fromEntries(this.values()) };
  }

  /** @internal */
  override _deserialize(saved: Record<string, unknown>, scene: Scene, rootUrl: string): void {
    super._deserialize(saved, scene, rootUrl);
    // They end up in shader code, so nothing but a value of their own type may pass.
    for (const [name, usual] of this.values()) {
      const value = typeof usual === "boolean" && typeof saved[name] === "number" ? saved[name] !== 0 : saved[name];
      if (typeof value === typeof usual) Reflect.set(this, name, value);
    }
  }

  protected override _dumpPropertiesCode(): string {
    const lines = this.values().map(([name, value]) => `${codeNameOf(this)}.${name} = ${String(value)};\n`);
    // Generated code leaves the language at GLSL, in which the block would do nothing.
    const language = `if (nodeMaterial.getScene().getEngine().isWebGPU) nodeMaterial.shaderLanguage = ${ShaderLanguage.WGSL};\n`;
    return super._dumpPropertiesCode() + lines.join("") + language;
  }

  /** An expression that lies `strength` of the way between two. */
  protected weakened([withSky, without]: Expressions): string {
    return this.strength === 1 ? withSky : `mix(${without}, ${withSky}, ${this.strength.toFixed(4)})`;
  }

  /** Asks for changes to the material's own lighting blocks. */
  protected reachInto?(wishes: NodeWishes): void;

  /** The call that the block makes. */
  protected abstract call(): string;

  /** Declares the call's result under a name. */
  protected statement(result: string): string {
    return `let ${result} = ${this.call()};`;
  }

  /** One pair for each output, in their order, from the name of the call's result. */
  protected abstract expressions(result: string, vector: Vector): readonly Expressions[];

  /** An input that takes a color or a vector, of three or four parts. */
  protected addVectorInput(name: string, type: Types.Color3 | Types.Vector3 | Types.Vector4): void {
    this.registerInput(name, type);
    this.inputs.at(-1)?.acceptedConnectionPointTypes.push(Types.Color3, Types.Color4, Types.Vector3, Types.Vector4);
  }

  protected point(name: string): NodeMaterialConnectionPoint {
    return (this.getInputByName(name) ?? this.getOutputByName(name)) as NodeMaterialConnectionPoint;
  }

  /** The first three parts of an input. */
  protected read(name: string): string {
    return `${this.point(name).associatedVariableName}.xyz`;
  }

  protected override _buildBlock(state: NodeMaterialBuildState): this {
    super._buildBlock(state);
    const writer = shaderWriterOf(state);
    const isWgsl = state.shaderLanguage === ShaderLanguage.WGSL;
    if (isWgsl) {
      registerIncludes();
      writer.define(LIBRARY_NAME, "#include<welkinLibrary>\n");
      state.samplers.push(...SURFACE_TEXTURES.filter((name) => !state.samplers.includes(name)));
      state.sharedData.blocksWithDefines.push(this);
      state.sharedData.forcedBindableBlocks.push(this);
      const wishes = wishesFor(state.sharedData.nodeMaterial, state.sharedData.buildId);
      this.reachInto?.(wishes);
    }
    const vector: Vector = (...parts) =>
      `vec${Math.max(3, parts.length)}${state.fSuffix}(${parts.map((part) => part.toFixed(1)).join(", ")})`;
    const result = writer.freeName("sky");
    const expressions = this.expressions(result, vector);
    const assignments = (pick: (pair: Expressions) => string): string =>
      this.outputs
        .map((output, index) =>
          output.hasEndpoints ? `${writer.declare(output)} = ${pick(expressions[index]!)};\n` : "",
        )
        .join("");
    const without = assignments((pair) => pair[1]);
    state.compilationString += isWgsl
      ? `#ifdef WELKIN\n${this.statement(result)}\n${assignments((pair) => this.weakened(pair))}#else\n${without}#endif\n`
      : without;
    return this;
  }

  private values(): [string, unknown][] {
    return Object.keys((this.constructor as typeof SkyBlock).properties).map((name) => [name, Reflect.get(this, name)]);
  }
}

showInEditor(SkyBlock, SkyBlock.properties);
