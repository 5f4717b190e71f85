// A black wall 200 m off in a fog, which shows only once its node material takes the sky. It draws on demand.
import "./app.html";
import { FreeCamera } from "@babylonjs/core/Cameras/freeCamera.js";
import { EngineStore } from "@babylonjs/core/Engines/engineStore.js";
import { WebGPUEngine } from "@babylonjs/core/Engines/webgpuEngine.js";
import { SceneLoader } from "@babylonjs/core/Loading/sceneLoader.js";
import { CustomBlock } from "@babylonjs/core/Materials/Node/Blocks/customBlock.js";
import { Color3 } from "@babylonjs/core/Maths/math.color.js";
import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { CreatePlane } from "@babylonjs/core/Meshes/Builders/planeBuilder.js";
import { TransformNode } from "@babylonjs/core/Meshes/transformNode.js";
import { Scene } from "@babylonjs/core/scene.js";
import { createSky } from "babylon-welkin";
import { editNodeMaterial } from "babylon-welkin/editor";
import { showInspector } from "babylon-welkin/inspector";
import { loadNodeMaterial } from "babylon-welkin/nodes";
import { constant, nodeMaterial } from "../../playground/src/scenes/parts/nodeGraph.ts";

const wrappable = () => [
  SceneLoader.AppendAsync,
  Object.getOwnPropertyDescriptor(CustomBlock.prototype, "options").set,
];

async function start() {
  const stock = wrappable();
  const canvas = document.querySelector("canvas");
  const engine = new WebGPUEngine(canvas, { deviceDescriptor: { requiredFeatures: ["timestamp-query"] } });
  await engine.initAsync();
  const scene = new Scene(engine);
  new FreeCamera("camera", new Vector3(0, 20, 0), scene);
  const quality = {
    atmosphere: { environmentSize: 32 },
    clouds: { panoramaWidth: 128, shadowSize: 64 },
    fog: { slices: 0 },
  };
  const sky = await createSky(scene, { quality, clouds: false, weather: "clear", fog: { extinctionPerMeter: 0.01 } });
  const wall = Object.assign(CreatePlane("wall", { size: 60 }, scene), { position: new Vector3(0, 20, 200) });
  wall.material = nodeMaterial(scene, () => constant(Color3.Black()));
  wall.material.getBlockByName("to gamma").value.sourceBlock.name = "black";
  const volume = sky.fog.addVolume({ node: new TransformNode("mist", scene) });

  /** Draws a frame, and returns the green of the pixel at a fraction of the height. */
  const green = async (fraction = 0.5) => {
    await scene.whenReadyAsync();
    engine.beginFrame();
    scene.render();
    engine.endFrame();
    const context = new OffscreenCanvas(1, 1).getContext("2d");
    context.drawImage(canvas, canvas.width / 2, fraction * canvas.height, 1, 1, 0, 0, 1, 1);
    return context.getImageData(0, 0, 1, 1).data[1];
  };
  return {
    sky,
    volume,
    green,
    /** The mean green of one mip level. */
    environmentGreen: async (level) => {
      const faces = await Promise.all(
        [0, 1, 2, 3, 4, 5].map((face) => scene.environmentTexture.readPixels(face, level)),
      );
      const greens = faces.flatMap((texels) => [...texels].filter((_, index) => index % 4 === 1));
      return greens.reduce((sum, each) => sum + each) / greens.length;
    },
    edit: () => {
      const hostElement = document.body.appendChild(document.createElement("div"));
      hostElement.style.cssText = "position: relative; height: calc(100vh - 60px)";
      return editNodeMaterial(wall.material, { hostElement });
    },
    /** Whether each member of Babylon's that the editor needs is wrapped. */
    wrapped: () => wrappable().map((member, index) => member !== stock[index]),
    /** A software GPU has no time for anything else while the preview draws. */
    stopPreview: () => EngineStore.Instances.forEach((each) => each.stopRenderLoop()),
    /** An open tip takes the focus back 100 ms after it leaves, and with it any key that is pressed later. */
    inspect: () =>
      showInspector(sky, { containerElement: document.getElementById("host"), disableTeachingMoments: true }),
    load: async (text) => void (wall.material = await loadNodeMaterial(JSON.parse(text), scene)),
  };
}

window.ready = start().then((app) => void (window.app = app));
