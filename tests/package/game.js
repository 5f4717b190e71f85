// A game that has never heard of Welkin, written as Babylon's manual would write it. It draws on demand.
import { FreeCamera } from "@babylonjs/core/Cameras/freeCamera.js";
import "@babylonjs/core/Engines/WebGPU/Extensions/index.js";
import { WebGPUEngine } from "@babylonjs/core/Engines/webgpuEngine.js";
import "@babylonjs/core/Helpers/sceneHelpers.js";
import { GlowLayer } from "@babylonjs/core/Layers/glowLayer.js";
import { DirectionalLight } from "@babylonjs/core/Lights/directionalLight.js";
import { HemisphericLight } from "@babylonjs/core/Lights/hemisphericLight.js";
import { ShadowGenerator } from "@babylonjs/core/Lights/Shadows/shadowGenerator.js";
import "@babylonjs/core/Lights/Shadows/shadowGeneratorSceneComponent.js";
import { ImportMeshAsync } from "@babylonjs/core/Loading/sceneLoader.js";
import { StandardMaterial } from "@babylonjs/core/Materials/standardMaterial.js";
import { Color3 } from "@babylonjs/core/Maths/math.color.js";
import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { MeshBuilder } from "@babylonjs/core/Meshes/meshBuilder.js";
import { TransformNode } from "@babylonjs/core/Meshes/transformNode.js";
import { DefaultRenderingPipeline } from "@babylonjs/core/PostProcesses/RenderPipeline/Pipelines/defaultRenderingPipeline.js";
import { Scene } from "@babylonjs/core/scene.js";
import { AdvancedDynamicTexture } from "@babylonjs/gui/2D/advancedDynamicTexture.js";
import { Rectangle } from "@babylonjs/gui/2D/controls/rectangle.js";
import "@babylonjs/loaders/glTF/2.0/index.js";

const canvas = document.querySelector("canvas");
const engine = new WebGPUEngine(canvas);
await engine.initAsync();
export const scene = new Scene(engine);
const camera = new FreeCamera("camera", new Vector3(0, 3, -9), scene);
camera.setTarget(new Vector3(0, 2, 0));

export const helper = scene.createDefaultEnvironment({ skyboxSize: 200 });
new HemisphericLight("fill", Vector3.Up(), scene).intensity = 0.5;
Object.assign(scene, { fogMode: Scene.FOGMODE_EXP, fogDensity: 0.002 });
export const sun = new DirectionalLight("sun", new Vector3(0, -1, -1), scene);
sun.position = new Vector3(0, 20, 20);
const shadows = Object.assign(new ShadowGenerator(512, sun), { usePercentageCloserFiltering: true });

const pipeline = Object.assign(new DefaultRenderingPipeline("pipeline", true, scene, [camera]), { bloomEnabled: true });
pipeline.imageProcessing.toneMappingEnabled = true;
new GlowLayer("glow", scene, { blurKernelSize: 16 });

const paint = (name, colors) =>
  Object.assign(new StandardMaterial(name, scene), { specularColor: Color3.Black(), ...colors });
const ground = MeshBuilder.CreateGround("yard", { width: 60, height: 60 }, scene);
Object.assign(ground, { material: paint("gravel", { diffuseColor: Color3.Gray() }), receiveShadows: true }).position.y =
  0.01;
const crate = MeshBuilder.CreateBox("crate", { size: 2 }, scene);
crate.position.y = 1;
shadows.addShadowCaster(crate);
const beacon = MeshBuilder.CreateSphere("beacon", { diameter: 3 }, scene);
beacon.position.set(-12, 2, 20);
beacon.material = paint("beacon", { diffuseColor: Color3.Black(), emissiveColor: Color3.Green() });

export const level = await ImportMeshAsync("level.gltf", scene);
export const house = new TransformNode("house", scene);
house.position.set(5, 1.5, 0);
house.scaling.setAll(4);

const health = Object.assign(new Rectangle("health"), {
  width: "20%",
  height: "10%",
  background: "magenta",
  thickness: 0,
});
AdvancedDynamicTexture.CreateFullscreenUI("hud", true, scene).addControl(
  Object.assign(health, { left: "40%", top: "-45%" }),
);

const SPOTS = { sky: [0, 60, 200], lit: [-2.5, 0, -2], shadow: [0, 0, -2], indoors: [4, 0, 0], beacon: [-12, 2, 20] };

/** Draws some frames, and returns the colors at those places and at the GUI's. */
window.photograph = async () => {
  for (let frame = 0; frame < 4; frame++) {
    await scene.whenReadyAsync(true);
    engine.beginFrame();
    scene.render();
    engine.endFrame();
  }
  const { width, height } = canvas;
  const context = new OffscreenCanvas(width, height).getContext("2d");
  context.drawImage(canvas, 0, 0);
  const at = ({ x, y }) => [
    ...context.getImageData((0.5 + x / 2) * width, (0.5 - y / 2) * height, 1, 1).data.slice(0, 3),
  ];
  const colors = Object.entries(SPOTS).map(([name, place]) => [
    name,
    at(Vector3.TransformCoordinates(Vector3.FromArray(place), scene.getTransformMatrix())),
  ]);
  return { ...Object.fromEntries(colors), gui: at({ x: 0.8, y: 0.9 }) };
};
