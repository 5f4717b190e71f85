import { AddBlock } from "@babylonjs/core/Materials/Node/Blocks/addBlock.js";
import { DotBlock } from "@babylonjs/core/Materials/Node/Blocks/dotBlock.js";
import { FragmentOutputBlock } from "@babylonjs/core/Materials/Node/Blocks/Fragment/fragmentOutputBlock.js";
import { ImageProcessingBlock } from "@babylonjs/core/Materials/Node/Blocks/Fragment/imageProcessingBlock.js";
import { InputBlock } from "@babylonjs/core/Materials/Node/Blocks/Input/inputBlock.js";
import { MaxBlock } from "@babylonjs/core/Materials/Node/Blocks/maxBlock.js";
import { MultiplyBlock } from "@babylonjs/core/Materials/Node/Blocks/multiplyBlock.js";
import { NormalizeBlock } from "@babylonjs/core/Materials/Node/Blocks/normalizeBlock.js";
import { PowBlock } from "@babylonjs/core/Materials/Node/Blocks/powBlock.js";
import { ScaleBlock } from "@babylonjs/core/Materials/Node/Blocks/scaleBlock.js";
import { TransformBlock } from "@babylonjs/core/Materials/Node/Blocks/transformBlock.js";
import { VectorSplitterBlock } from "@babylonjs/core/Materials/Node/Blocks/vectorSplitterBlock.js";
import { VertexOutputBlock } from "@babylonjs/core/Materials/Node/Blocks/Vertex/vertexOutputBlock.js";
import { NodeMaterialSystemValues } from "@babylonjs/core/Materials/Node/Enums/nodeMaterialSystemValues.js";
import { NodeMaterial } from "@babylonjs/core/Materials/Node/nodeMaterial.js";
import type { NodeMaterialBlock } from "@babylonjs/core/Materials/Node/nodeMaterialBlock.js";
import type { NodeMaterialConnectionPoint as Point } from "@babylonjs/core/Materials/Node/nodeMaterialBlockConnectionPoint.js";
import { ShaderLanguage } from "@babylonjs/core/Materials/shaderLanguage.js";
import { Color3 } from "@babylonjs/core/Maths/math.color.js";
import type { Scene } from "@babylonjs/core/scene.js";
import { AmbientLightBlock, ApplyAtmosphereBlock, SunVisibilityBlock } from "babylon-welkin/nodes";

/** Connects a block's inputs in their order. */
export function wire<Block extends NodeMaterialBlock>(block: Block, ...inputs: Point[]): Block {
  inputs.forEach((input, index) => input.connectTo(block.inputs[index] as Point));
  return block;
}

export function constant(value: number | Color3): Point {
  return Object.assign(new InputBlock("value"), { value }).output;
}

function toneMapped(color: Point): Point {
  // Given linear color, the tone mapping block would leave it linear in a scene that has no image processing.
  const gamma = wire(new PowBlock("to gamma"), color, constant(new Color3().setAll(1 / 2.2))).output;
  return wire(new ImageProcessingBlock("tone mapping"), gamma).rgb;
}

/** A node material whose linear color `shade` makes from the world position and normal. With `isData`, it makes a vector to show as it is. */
export function nodeMaterial(
  scene: Scene,
  shade: (position: Point, normal: Point) => Point,
  { isData = false } = {},
): NodeMaterial {
  const attribute = (name: string): Point => new InputBlock(name).setAsAttribute(name).output;
  const system = (value: NodeMaterialSystemValues): Point => new InputBlock("matrix").setAsSystemValue(value).output;
  const world = system(NodeMaterialSystemValues.World);
  const position = wire(new TransformBlock("world position"), attribute("position"), world).output;
  const turned = wire(
    Object.assign(new TransformBlock("world normal"), { complementW: 0 }),
    attribute("normal"),
    world,
  ).xyz;
  const clip = wire(new TransformBlock("clip"), position, system(NodeMaterialSystemValues.ViewProjection)).output;

  const color = shade(position, wire(new NormalizeBlock("normal"), turned).output);
  const fragment = new FragmentOutputBlock("fragment");
  (isData ? wire(new VectorSplitterBlock("data"), color).xyzOut : toneMapped(color)).connectTo(fragment.rgb);

  const material = new NodeMaterial("nodes", scene, { shaderLanguage: ShaderLanguage.WGSL });
  material.addOutputNode(wire(new VertexOutputBlock("vertex"), clip));
  material.addOutputNode(fragment);
  material.build();
  return material;
}

/** A matte surface from Welkin's blocks alone. It matches a `StandardMaterial` with no highlight. */
export function nodeMatte(scene: Scene, albedo: Color3): NodeMaterial {
  return nodeMaterial(scene, (position, normal) => {
    const sun = wire(new SunVisibilityBlock("sun"), position);
    const facing = wire(
      new MaxBlock("facing"),
      wire(new DotBlock("cosine"), normal, sun.lightDirection).output,
      constant(0),
    );
    const lambert = wire(new MultiplyBlock("over pi"), facing.output, constant(1 / Math.PI));
    const direct = wire(new ScaleBlock("direct"), sun.lightColor, lambert.output);
    const light = wire(
      new AddBlock("light"),
      direct.output,
      wire(new AmbientLightBlock("ambient"), normal, position).output,
    );
    const lit = wire(new MultiplyBlock("lit"), light.output, constant(albedo));
    return wire(new ApplyAtmosphereBlock("atmosphere"), lit.output, position).output;
  });
}
