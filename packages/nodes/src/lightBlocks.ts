import { NodeMaterialBlockConnectionPointTypes as Types } from "@babylonjs/core/Materials/Node/Enums/nodeMaterialBlockConnectionPointTypes.js";
import type { NodeMaterialConnectionPoint } from "@babylonjs/core/Materials/Node/nodeMaterialBlockConnectionPoint.js";
import { RegisterClass } from "@babylonjs/core/Misc/typeStore.js";
import { SkyBlock, type Expressions, type Vector } from "./skyBlock.ts";

/** The key light at a point, after air, clouds and fog. Shadows of geometry are left to Babylon's own blocks. */
export class SunVisibilityBlock extends SkyBlock {
  constructor(name: string) {
    super(name);
    this.addVectorInput("worldPosition", Types.Vector4);
    this.registerOutput("output", Types.Color3);
    this.registerOutput("lightColor", Types.Color3);
    this.registerOutput("lightDirection", Types.Vector3);
  }

  get worldPosition(): NodeMaterialConnectionPoint {
    return this.point("worldPosition");
  }

  /** The fraction that arrives. */
  get output(): NodeMaterialConnectionPoint {
    return this.point("output");
  }

  /** What arrives, in the scene's light units. A white matte surface that faces it shows this over pi. */
  get lightColor(): NodeMaterialConnectionPoint {
    return this.point("lightColor");
  }

  /** Toward the light. */
  get lightDirection(): NodeMaterialConnectionPoint {
    return this.point("lightDirection");
  }

  override getClassName(): string {
    return "SunVisibilityBlock";
  }

  protected call(): string {
    return `sunVisibility(${this.read("worldPosition")})`;
  }

  protected expressions(visibility: string, vector: Vector): Expressions[] {
    return [
      [visibility, vector(1)],
      [`welkinKeyLight() * ${visibility}`, vector(1)],
      ["welkinKeyDirection()", vector(0, 1, 0)],
    ];
  }
}

/** The radiance of a white matte surface under the sky's and the ground's light alone. */
export class AmbientLightBlock extends SkyBlock {
  constructor(name: string) {
    super(name);
    this.addVectorInput("worldNormal", Types.Vector4);
    this.addVectorInput("worldPosition", Types.Vector4);
    this.registerOutput("output", Types.Color3);
  }

  get worldNormal(): NodeMaterialConnectionPoint {
    return this.point("worldNormal");
  }

  get worldPosition(): NodeMaterialConnectionPoint {
    return this.point("worldPosition");
  }

  get output(): NodeMaterialConnectionPoint {
    return this.point("output");
  }

  override getClassName(): string {
    return "AmbientLightBlock";
  }

  protected call(): string {
    return `welkinAmbientLight(${this.read("worldPosition")}, normalize(${this.read("worldNormal")}))`;
  }

  protected expressions(result: string, vector: Vector): Expressions[] {
    return [[result, vector(0)]];
  }
}

/** The sky in a direction, with its clouds and haze, and without the discs of the sun and the moon. */
export class SkyRadianceBlock extends SkyBlock {
  constructor(name: string) {
    super(name);
    this.addVectorInput("direction", Types.Vector3);
    this.registerOutput("output", Types.Color3);
  }

  get direction(): NodeMaterialConnectionPoint {
    return this.point("direction");
  }

  get output(): NodeMaterialConnectionPoint {
    return this.point("output");
  }

  override getClassName(): string {
    return "SkyRadianceBlock";
  }

  protected call(): string {
    return `skyRadiance(${this.read("direction")})`;
  }

  protected expressions(result: string, vector: Vector): Expressions[] {
    return [[result, vector(0)]];
  }
}

RegisterClass("BABYLON.SunVisibilityBlock", SunVisibilityBlock);
RegisterClass("BABYLON.AmbientLightBlock", AmbientLightBlock);
RegisterClass("BABYLON.SkyRadianceBlock", SkyRadianceBlock);
