// One thing of each kind that the sky reaches, a meter across at a node's origin. They serve a scene and a test.
import { PBRMetallicRoughnessMaterial } from "@babylonjs/core/Materials/PBR/pbrMetallicRoughnessMaterial.js";
import { PBRSpecularGlossinessMaterial } from "@babylonjs/core/Materials/PBR/pbrSpecularGlossinessMaterial.js";
import type { Material } from "@babylonjs/core/Materials/material.js";
import { ShaderLanguage } from "@babylonjs/core/Materials/shaderLanguage.js";
import { ShaderMaterial } from "@babylonjs/core/Materials/shaderMaterial.js";
import { StandardMaterial } from "@babylonjs/core/Materials/standardMaterial.js";
import { Color3 } from "@babylonjs/core/Maths/math.color.js";
import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import type { Mesh } from "@babylonjs/core/Meshes/mesh.js";
import { CreateSphere } from "@babylonjs/core/Meshes/Builders/sphereBuilder.js";
import type { TransformNode } from "@babylonjs/core/Meshes/transformNode.js";
import type { GPUParticleSystem } from "@babylonjs/core/Particles/gpuParticleSystem.js";
import { ParticleSystem } from "@babylonjs/core/Particles/particleSystem.js";
import "@babylonjs/core/Particles/particleSystemComponent.js";
import type { Scene } from "@babylonjs/core/scene.js";
import { Sprite } from "@babylonjs/core/Sprites/sprite.js";
import { SpriteManager } from "@babylonjs/core/Sprites/spriteManager.js";
import { TerrainMaterial } from "@babylonjs/materials/terrain/terrainMaterial.js";
import { TriPlanarMaterial } from "@babylonjs/materials/triPlanar/triPlanarMaterial.js";
import { attachSky } from "babylon-welkin/materials";
import { matte, paint } from "./materials.ts";

const CLAY = new Color3(0.5, 0.22, 0.12);
const CLAY_IN_GAMMA = CLAY.toGammaSpace();

const VERTEX = `
attribute position: vec3f;
attribute normal: vec3f;
uniform world: mat4x4f;
uniform viewProjection: mat4x4f;
varying place: vec3f;
varying facing: vec3f;
@vertex fn main(input: VertexInputs) -> FragmentInputs {
  let place = uniforms.world * vec4f(vertexInputs.position, 1.0);
  vertexOutputs.place = place.xyz;
  vertexOutputs.facing = vertexInputs.normal;
  vertexOutputs.position = uniforms.viewProjection * place;
}`;

const FRAGMENT = `
#include<welkin>
varying place: vec3f;
varying facing: vec3f;
@fragment fn main(input: FragmentInputs) -> FragmentOutputs {
  let color = 0.15 + 0.15 * normalize(fragmentInputs.facing);
  fragmentOutputs.color = vec4f(pow(applyAtmosphere(color, fragmentInputs.place), vec3f(1.0 / 2.2)), 1.0);
}`;

export function ball(node: TransformNode, material: Material): Mesh {
  return Object.assign(CreateSphere(node.name, { segments: 24 }, node.getScene()), { parent: node, material });
}

export function attached<T extends Parameters<typeof attachSky>[0]>(target: T): T {
  attachSky(target);
  return target;
}

const disc = (scene: Scene): ReturnType<typeof paint> =>
  paint(scene, 1, (u, v) => [...CLAY_IN_GAMMA.asArray(), 40 * (0.5 - Math.hypot(u - 0.5, v - 0.5))]);

/** Holds a system's particles still on the node. */
export function puff(node: TransformNode, system: ParticleSystem | GPUParticleSystem): void {
  const [size, life] = [node.scaling.x, 1e9];
  system.createPointEmitter(Vector3.Zero(), Vector3.Zero());
  Object.assign(system, { emitter: node.position, particleTexture: disc(node.getScene()), manualEmitCount: 1 });
  Object.assign(system, { minSize: size, maxSize: size, minLifeTime: life, maxLifeTime: life });
  system.blendMode = ParticleSystem.BLENDMODE_STANDARD;
  attached(system).start();
}

export const SPECIMENS: Record<string, (node: TransformNode, scene: Scene) => unknown> = {
  PBR: (node, scene) => ball(node, matte(scene, CLAY.r, CLAY.g, CLAY.b)),
  "metallic-roughness": (node, scene) =>
    ball(
      node,
      Object.assign(new PBRMetallicRoughnessMaterial("metal", scene), {
        baseColor: CLAY,
        metallic: 0.9,
        roughness: 0.25,
      }),
    ),
  "specular-glossiness": (node, scene) =>
    ball(
      node,
      Object.assign(new PBRSpecularGlossinessMaterial("gloss", scene), {
        diffuseColor: CLAY,
        specularColor: new Color3(0.04, 0.04, 0.04),
      }),
    ),
  Standard: (node, scene) =>
    ball(node, Object.assign(new StandardMaterial("standard", scene), { diffuseColor: CLAY_IN_GAMMA })),
  TerrainMaterial: (node, scene) => {
    const texture = paint(scene, 1, () => CLAY_IN_GAMMA.asArray());
    const textures = {
      mixTexture: paint(scene, 1, () => [1, 0, 0]),
      diffuseTexture1: texture,
      diffuseTexture2: texture,
      diffuseTexture3: texture,
    };
    return ball(node, attached(Object.assign(new TerrainMaterial("terrain", scene), textures)));
  },
  TriPlanarMaterial: (node, scene) => {
    const texture = paint(scene, 1, () => CLAY_IN_GAMMA.asArray());
    const flat = paint(scene, 1, () => [0.5, 0.5, 1]);
    const textures = {
      diffuseTextureX: texture,
      diffuseTextureY: texture,
      diffuseTextureZ: texture,
      normalTextureX: flat,
      normalTextureY: flat,
      normalTextureZ: flat,
    };
    return ball(node, attached(Object.assign(new TriPlanarMaterial("tri-planar", scene), textures)));
  },
  ShaderMaterial: (node, scene) => {
    const options = {
      attributes: ["position", "normal"],
      uniforms: ["world", "viewProjection"],
      shaderLanguage: ShaderLanguage.WGSL,
    };
    return ball(
      node,
      attached(new ShaderMaterial("shader", scene, { vertexSource: VERTEX, fragmentSource: FRAGMENT }, options)),
    );
  },
  particle: (node, scene) => puff(node, new ParticleSystem("particle", 1, scene)),
  sprite: (node, scene) => {
    const manager = Object.assign(new SpriteManager("sprites", "", 1, 256, scene), { texture: disc(scene) });
    return Object.assign(new Sprite("sprite", attached(manager)), { position: node.position, size: node.scaling.x });
  },
};
