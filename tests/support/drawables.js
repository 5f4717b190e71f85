// One of each thing that Babylon draws and that has no material plugin, a meter across at a node's origin.
import "./shaders.js";
import "@babylonjs/core/Layers/effectLayerSceneComponent.js";
import { GlowLayer } from "@babylonjs/core/Layers/glowLayer.js";
import { BackgroundMaterial } from "@babylonjs/core/Materials/Background/backgroundMaterial.js";
import * as blocks from "@babylonjs/core/Materials/Node/index.js";
import { StandardMaterial } from "@babylonjs/core/Materials/standardMaterial.js";
import { Color3, Color4 } from "@babylonjs/core/Maths/math.color.js";
import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { CreateBox } from "@babylonjs/core/Meshes/Builders/boxBuilder.js";
import { CreateGreasedLine } from "@babylonjs/core/Meshes/Builders/greasedLineBuilder.js";
import { CreateDashedLines, CreateLineSystem } from "@babylonjs/core/Meshes/Builders/linesBuilder.js";
import { ParticleSystem } from "@babylonjs/core/Particles/particleSystem.js";
import "@babylonjs/core/Rendering/edgesRenderer.js";
import "@babylonjs/core/Rendering/outlineRenderer.js";
import { Sprite } from "@babylonjs/core/Sprites/sprite.js";
import { SpriteManager } from "@babylonjs/core/Sprites/spriteManager.js";
import * as library from "@babylonjs/materials/index.js";
import { addAtmosphere } from "babylon-welkin/nodes";
import { paint } from "../../playground/src/scenes/parts/materials.ts";
import { constant, wire } from "../../playground/src/scenes/parts/nodeGraph.ts";
import { ball } from "../../playground/src/scenes/parts/specimens.ts";
import { built } from "./litNodes.js";

// Several at once would trip Jest's module loader.
for (const name of "cell fire fur gradient grid lava mix normal simple".split(" "))
  for (const stage of ["vertex", "fragment"]) await import(`@babylonjs/materials/${name}/wgsl/${name}.${stage}.js`);
for (const name of "background color line outline greasedLine glowMapGeneration glowMapMerge kernelBlur".split(" "))
  for (const stage of ["vertex", "fragment"]) await import(`@babylonjs/core/ShadersWGSL/${name}.${stage}.js`);

// WaterMaterial reads the window's name.
globalThis.name = "";

const RED = new Color3(0.8, 0.1, 0.1);
const red = (scene) => paint(scene, 1, () => RED.asArray());
const flat = (scene) => paint(scene, 1, () => [0.5, 0.5, 1]);
const each = (names, value) => Object.fromEntries(names.split(" ").map((name) => [name, value]));
const black = (scene) => Object.assign(new StandardMaterial("black", scene), { disableLighting: true });

const LIBRARY = {
  Cell: () => ({ diffuseColor: RED }),
  Fire: (scene) => each("diffuseTexture distortionTexture opacityTexture", red(scene)),
  Fur: () => ({ diffuseColor: RED, furLength: 0, highLevelFur: false }),
  Gradient: () => ({ topColor: RED, bottomColor: RED }),
  Grid: () => ({ mainColor: RED, lineColor: RED }),
  Mix: (scene) => each("mixTexture1 diffuseTexture1 diffuseTexture2 diffuseTexture3 diffuseTexture4", red(scene)),
  Normal: () => ({}),
  Simple: () => ({ diffuseColor: RED }),
  Terrain: (scene) => each("mixTexture diffuseTexture1 diffuseTexture2 diffuseTexture3", red(scene)),
  TriPlanar: (scene) => ({
    ...each("diffuseTextureX diffuseTextureY diffuseTextureZ", red(scene)),
    ...each("normalTextureX normalTextureY normalTextureZ", flat(scene)),
  }),
  Water: (scene) => ({ bumpTexture: flat(scene), waveHeight: 0, colorBlendFactor: 1, colorBlendFactor2: 1 }),
};

/** An unlit graph, as Babylon's editor starts one. */
function graph(scene, finish = (color) => color) {
  const system = (name) => new blocks.InputBlock(name).setAsSystemValue(blocks.NodeMaterialSystemValues[name]).output;
  const position = new blocks.InputBlock("position").setAsAttribute("position").output;
  const world = wire(new blocks.TransformBlock("world"), position, system("World")).output;
  const clip = wire(new blocks.TransformBlock("clip"), world, system("ViewProjection")).output;
  const fragment = new blocks.FragmentOutputBlock("fragment");
  finish(constant(RED), world, system).connectTo(fragment.rgb);
  const material = new blocks.NodeMaterial("graph", scene, { shaderLanguage: 1 });
  material.addOutputNode(wire(new blocks.VertexOutputBlock("vertex"), clip));
  material.addOutputNode(fragment);
  material.build();
  return built(material);
}

export const fogBlockMaterial = (scene) =>
  graph(
    scene,
    (color, world, system) => wire(new blocks.FogBlock("fog"), world, system("View"), color, system("FogColor")).output,
  );

const rungs = () => [-0.2, -0.1, 0, 0.1, 0.2].map((y) => [new Vector3(-0.4, y, 0), new Vector3(0.4, y, 0)]);
const greased = (materialType) => (node, scene) =>
  (CreateGreasedLine(
    "greased",
    { points: rungs()[2] },
    { materialType, color: RED, width: 0.4 * node.scaling.x },
    scene,
  ).parent = node);

export const DRAWABLES = {
  ...Object.fromEntries(
    Object.entries(LIBRARY).map(([name, settings]) => [
      `${name}Material`,
      (node, scene) => ball(node, Object.assign(new library[`${name}Material`](name, scene), settings(scene))),
    ]),
  ),
  BackgroundMaterial: (node, scene) =>
    ball(node, Object.assign(new BackgroundMaterial("background", scene), { primaryColor: RED })),
  FogBlock: async (node, scene) => ball(node, await fogBlockMaterial(scene)),
  "an unlit graph after addAtmosphere": async (node, scene) => {
    const material = await graph(scene);
    await addAtmosphere(material);
    return ball(node, await built(material));
  },
  lines: (node, scene) =>
    Object.assign(CreateLineSystem("lines", { lines: rungs() }, scene), { parent: node, color: RED }),
  "dashed lines": (node, scene) =>
    Object.assign(CreateDashedLines("dashes", { points: rungs()[2], dashNb: 2 }, scene), { parent: node, color: RED }),
  "a standard greased line": greased(0),
  "a simple greased line": greased(2),
  edges: (node, scene) => {
    const box = Object.assign(CreateBox("box", { size: 0.6 }, scene), { parent: node, material: black(scene) });
    Object.assign(box.enableEdgesRendering(), { edgesWidth: 300, edgesColor: Color4.FromColor3(RED) });
  },
  "an outline": (node, scene) =>
    Object.assign(ball(node, black(scene)), { renderOutline: true, outlineWidth: 0.05, outlineColor: RED }),
  "an overlay": (node, scene) => Object.assign(ball(node, black(scene)), { renderOverlay: true, overlayColor: RED }),
  "a sprite": (node, scene) => {
    const manager = Object.assign(new SpriteManager("sprites", "", 1, 256, scene), { texture: red(scene) });
    Object.assign(new Sprite("sprite", manager), { position: node.position, size: node.scaling.x });
  },
  ...Object.fromEntries(
    ["STANDARD", "ONEONE", "ADD", "MULTIPLY", "MULTIPLYADD"].map((mode) => [
      `particles in ${mode}`,
      (node, scene) => {
        const system = new ParticleSystem("particle", 1, scene);
        system.createPointEmitter(Vector3.Zero(), Vector3.Zero());
        Object.assign(system, each("minSize maxSize", node.scaling.x), each("minLifeTime maxLifeTime", 1e9), {
          emitter: node.position,
          particleTexture: red(scene),
          manualEmitCount: 1,
          applyFog: true,
          blendMode: ParticleSystem[`BLENDMODE_${mode}`],
        }).start();
      },
    ]),
  ),
  "a glow": (node, scene) => {
    const mesh = ball(node, Object.assign(black(scene), { emissiveColor: RED }));
    new GlowLayer("glow", scene, { blurKernelSize: 2, mainTextureRatio: 1 }).addIncludedOnlyMesh(mesh);
  },
};
