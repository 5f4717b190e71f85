import { NodeMaterialBlockConnectionPointTypes as Types } from "@babylonjs/core/Materials/Node/Enums/nodeMaterialBlockConnectionPointTypes.js";
import type { NodeMaterialConnectionPoint } from "@babylonjs/core/Materials/Node/nodeMaterialBlockConnectionPoint.js";
import { RegisterClass } from "@babylonjs/core/Misc/typeStore.js";
import { SkyBlock, type Expressions, type Vector } from "./skyBlock.ts";

/** Darkens and smooths a surface where it is wet, and whitens it under snow. It goes before the lighting. */
export class ApplySurfaceWeatherBlock extends SkyBlock {
  constructor(name: string) {
    super(name);
    this.addVectorInput("color", Types.Color3);
    this.addVectorInput("worldNormal", Types.Vector4);
    this.addVectorInput("worldPosition", Types.Vector4);
    this.registerInput("dryRoughness", Types.Float, true);
    this.registerOutput("output", Types.Color3);
    this.registerOutput("roughness", Types.Float);
    this.registerOutput("snow", Types.Float);
    this.registerOutput("wetness", Types.Float);
  }

  /** The dry albedo. */
  get color(): NodeMaterialConnectionPoint {
    return this.point("color");
  }

  get worldNormal(): NodeMaterialConnectionPoint {
    return this.point("worldNormal");
  }

  get worldPosition(): NodeMaterialConnectionPoint {
    return this.point("worldPosition");
  }

  /** 1 unless connected. */
  get dryRoughness(): NodeMaterialConnectionPoint {
    return this.point("dryRoughness");
  }

  /** The albedo. */
  get output(): NodeMaterialConnectionPoint {
    return this.point("output");
  }

  get roughness(): NodeMaterialConnectionPoint {
    return this.point("roughness");
  }

  /** How much of the surface lies under snow. */
  get snow(): NodeMaterialConnectionPoint {
    return this.point("snow");
  }

  get wetness(): NodeMaterialConnectionPoint {
    return this.point("wetness");
  }

  override getClassName(): string {
    return "ApplySurfaceWeatherBlock";
  }

  protected call(): string {
    const place = `${this.read("worldPosition")}, normalize(${this.read("worldNormal")})`;
    return `applySurfaceWeather(${this.read("color")}, ${this.dry}, ${place})`;
  }

  protected expressions(result: string): Expressions[] {
    return [
      [`${result}.albedo`, this.read("color")],
      [`${result}.roughness`, this.dry],
      [`${result}.snow`, "0.0"],
      [`${result}.wetness`, "0.0"],
    ];
  }

  private get dry(): string {
    return this.dryRoughness.isConnected ? this.dryRoughness.associatedVariableName : "1.0";
  }
}

/** The ripples that the wind and the rain raise on level water. */
export class WaterWindBlock extends SkyBlock {
  constructor(name: string) {
    super(name);
    this.addVectorInput("worldPosition", Types.Vector4);
    this.registerOutput("output", Types.Vector4);
    this.registerOutput("roughness", Types.Float);
  }

  get worldPosition(): NodeMaterialConnectionPoint {
    return this.point("worldPosition");
  }

  /** The world normal. */
  get output(): NodeMaterialConnectionPoint {
    return this.point("output");
  }

  /** Of the ripples that are too small to see. */
  get roughness(): NodeMaterialConnectionPoint {
    return this.point("roughness");
  }

  override getClassName(): string {
    return "WaterWindBlock";
  }

  protected call(): string {
    return `waterWind(${this.read("worldPosition")})`;
  }

  protected expressions(result: string, vector: Vector): Expressions[] {
    return [
      [`vec4f(${result}.xyz, 0.0)`, vector(0, 1, 0, 0)],
      [`${result}.w`, "0.1"],
    ];
  }
}

RegisterClass("BABYLON.ApplySurfaceWeatherBlock", ApplySurfaceWeatherBlock);
RegisterClass("BABYLON.WaterWindBlock", WaterWindBlock);
