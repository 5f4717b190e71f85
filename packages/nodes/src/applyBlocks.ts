import type { FragmentOutputBlock } from "@babylonjs/core/Materials/Node/Blocks/Fragment/fragmentOutputBlock.js";
import { NodeMaterialBlockConnectionPointTypes as Types } from "@babylonjs/core/Materials/Node/Enums/nodeMaterialBlockConnectionPointTypes.js";
import type { NodeMaterialConnectionPoint } from "@babylonjs/core/Materials/Node/nodeMaterialBlockConnectionPoint.js";
import { RegisterClass } from "@babylonjs/core/Misc/typeStore.js";
import { followType } from "@welkin/babylon";
import type { NodeWishes } from "@welkin/materials";
import { check, flag } from "@welkin/settings";
import { showInEditor, type Properties } from "./properties.ts";
import { SkyBlock, type Expressions } from "./skyBlock.ts";

const PROPERTIES: Properties = {
  isGammaSpace: { label: "Color is in gamma space", type: "boolean" },
  shadesSun: { label: "Shade the sun in lighting blocks", type: "boolean" },
};

/** Lays one of the sky's effects over a color. Its alpha, if it has one, passes through. */
abstract class ApplyBlock extends SkyBlock {
  /** @internal */
  static override readonly properties: Properties = { ...SkyBlock.properties, ...PROPERTIES };

  private readonly flags = { isGammaSpace: false, shadesSun: true };

  constructor(
    name: string,
    private readonly effect: string,
  ) {
    super(name);
    this.registerInput("color", Types.AutoDetect);
    this.color.addExcludedConnectionPointFromAllowedTypes(Types.Color3 | Types.Color4 | Types.Vector3 | Types.Vector4);
    this.addVectorInput("worldPosition", Types.Vector4);
    this.registerOutput("output", Types.BasedOnInput);
    followType(this.output, this.color, Types.Color3);
  }

  /** Whether the color comes and goes in gamma space. It is linear otherwise. */
  get isGammaSpace(): boolean {
    return this.flags.isGammaSpace;
  }

  set isGammaSpace(value: boolean) {
    this.flags.isGammaSpace = check(flag, value, `${this.getClassName()}.isGammaSpace`);
  }

  /** Whether the material's `PBRMetallicRoughnessBlock` and `LightBlock` take the key light as it arrives at each pixel. */
  get shadesSun(): boolean {
    return this.flags.shadesSun;
  }

  set shadesSun(value: boolean) {
    this.flags.shadesSun = check(flag, value, `${this.getClassName()}.shadesSun`);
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

  protected override reachInto(wishes: NodeWishes): void {
    wishes.appliesAir = true;
    wishes.shadesSun ||= this.shadesSun;
    if (!this.followsPbr) return;
    wishes.insidePbr.push((color, position) => this.weakened([`apply${this.effect}(${color}, ${position})`, color]));
  }

  protected call(): string {
    return this.applied(this.isGammaSpace);
  }

  /**
   * Where its color goes straight to the output, the fog must come out as it does on other surfaces: tone-mapped, or
   * linear for a post-process.
   */
  protected override statement(result: string): string {
    const [next, ...others] = this.output.connectedBlocks as FragmentOutputBlock[];
    const usual = super.statement(result);
    if (this.followsPbr || others.length > 0 || next?.getClassName() !== "FragmentOutputBlock") return usual;
    const fraction = `welkinToneMappedFraction(${this.read("worldPosition")})`;
    const toneMapped = this.applied(this.isGammaSpace, (color) => `welkinToneMapped(${color}, ${fraction})`);
    const isShownAsItIs = !next.convertToLinearSpace && !(this.color.sourceBlock instanceof ApplyBlock);
    const forLinearTarget = isShownAsItIs ? `let ${result} = ${this.applied(false)};` : usual;
    return `#ifdef WELKIN_TONE_MAPS\nlet ${result} = ${toneMapped};\n#elif defined(WELKIN_LINEAR_TARGET)\n${forLinearTarget}\n#else\n${usual}\n#endif`;
  }

  protected expressions(result: string): Expressions[] {
    const { type, associatedVariableName: color } = this.color;
    return [[type === Types.Color4 || type === Types.Vector4 ? `vec4f(${result}, ${color}.a)` : result, color]];
  }

  private applied(isGammaSpace: boolean, finish = (color: string): string => color): string {
    const color = this.read("color");
    if (this.followsPbr) return color;
    const apply = (linear: string): string => finish(`apply${this.effect}(${linear}, ${this.read("worldPosition")})`);
    return isGammaSpace
      ? `pow(${apply(`pow(max(${color}, vec3f(0.0)), vec3f(2.2))`)}, vec3f(1.0 / 2.2))`
      : apply(color);
  }

  /** The PBR block's `lighting` is tone-mapped already, so the effect has to be applied inside that block. */
  private get followsPbr(): boolean {
    const { sourceBlock, connectedPoint } = this.color;
    if (sourceBlock instanceof ApplyBlock) return sourceBlock.followsPbr;
    return sourceBlock?.getClassName() === "PBRMetallicRoughnessBlock" && connectedPoint?.name === "lighting";
  }
}

showInEditor(ApplyBlock, PROPERTIES);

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
