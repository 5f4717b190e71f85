import { NodeMaterialBlockConnectionPointTypes as Types } from "@babylonjs/core/Materials/Node/Enums/nodeMaterialBlockConnectionPointTypes.js";
import type { NodeMaterialConnectionPoint } from "@babylonjs/core/Materials/Node/nodeMaterialBlockConnectionPoint.js";
import { RegisterClass } from "@babylonjs/core/Misc/typeStore.js";
import { SkyBlock, type Expressions } from "./skyBlock.ts";

/** Lays one of the sky's effects over a linear color. */
abstract class ApplyBlock extends SkyBlock {
  constructor(
    name: string,
    private readonly effect: string,
  ) {
    super(name);
    this.addVectorInput("color", Types.Color3);
    this.addVectorInput("worldPosition", Types.Vector4);
    this.registerOutput("output", Types.Color3);
  }

  get color(): NodeMaterialConnectionPoint {
    return this.point("color");
  }

  get worldPosition(): NodeMaterialConnectionPoint {
    return this.point("worldPosition");
  }

  get output(): NodeMaterialConnectionPoint {
    return this.point("output");
  }

  override getClassName(): string {
    return `Apply${this.effect}Block`;
  }

  protected call(): string {
    return `apply${this.effect}(${this.read("color")}, ${this.read("worldPosition")})`;
  }

  protected expressions(result: string): Expressions[] {
    return [[result, this.read("color")]];
  }
}

/** The planet's air between the eye and the surface. */
export class ApplyAerialPerspectiveBlock extends ApplyBlock {
  constructor(name: string) {
    super(name, "AerialPerspective");
  }
}

/** Takes back the air's light where it lies in shadow. It goes after the aerial perspective. */
export class ApplyLightShaftsBlock extends ApplyBlock {
  constructor(name: string) {
    super(name, "LightShafts");
  }
}

/** The cloud between the eye and the surface. */
export class ApplyCloudsBlock extends ApplyBlock {
  constructor(name: string) {
    super(name, "Clouds");
  }
}

/** Haze and volumetric fog. */
export class ApplyFogBlock extends ApplyBlock {
  constructor(name: string) {
    super(name, "Fog");
  }
}

/** Aerial perspective, light shafts, clouds and fog, in that order. */
export class ApplyAtmosphereBlock extends ApplyBlock {
  constructor(name: string) {
    super(name, "Atmosphere");
  }
}

RegisterClass("BABYLON.ApplyAerialPerspectiveBlock", ApplyAerialPerspectiveBlock);
RegisterClass("BABYLON.ApplyLightShaftsBlock", ApplyLightShaftsBlock);
RegisterClass("BABYLON.ApplyCloudsBlock", ApplyCloudsBlock);
RegisterClass("BABYLON.ApplyFogBlock", ApplyFogBlock);
RegisterClass("BABYLON.ApplyAtmosphereBlock", ApplyAtmosphereBlock);
