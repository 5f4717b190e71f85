// Welkin, Babylon's Atmosphere addon and the empty scene under both.
import { Atmosphere } from "@babylonjs/addons/atmosphere/atmosphere.js";
import { FreeCamera } from "@babylonjs/core/Cameras/freeCamera.js";
import "@babylonjs/core/Culling/ray.js";
import { WebGPUEngine } from "@babylonjs/core/Engines/webgpuEngine.js";
import { DirectionalLight } from "@babylonjs/core/Lights/directionalLight.js";
import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { Scene } from "@babylonjs/core/scene.js";
import { createSky } from "../../../packages/sky/src/index.ts";
import { DEGREE, makeCanvas, SUN, VIEW } from "./view.js";

/** The map stays as it is and is still read, as with the peer. */
function skipShadowPass(device) {
  device.createCommandEncoder = function (descriptor) {
    const encoder = GPUDevice.prototype.createCommandEncoder.call(this, descriptor);
    encoder.beginComputePass = (pass) => {
      const begun = GPUCommandEncoder.prototype.beginComputePass.call(encoder, pass);
      return pass.label === "welkin cloudShadows" ? Object.assign(begun, { dispatchWorkgroups: () => {} }) : begun;
    };
    return encoder;
  };
}

export async function babylon({ welkin, addon, sunMoves, freezesShadows }) {
  const canvas = makeCanvas();
  const engine = new WebGPUEngine(canvas, { antialias: false });
  await engine.initAsync();
  engine.getDeltaTime = () => 1000 / 60;
  const scene = new Scene(engine);
  scene.imageProcessingConfiguration.toneMappingEnabled = true;
  const camera = Object.assign(new FreeCamera("camera", new Vector3(0, VIEW.altitude, 0), scene), {
    fov: VIEW.fov * DEGREE,
  });
  camera.rotation.x = -VIEW.pitch * DEGREE;
  const sun = new DirectionalLight("sun", Vector3.Down(), scene);
  let { elevation } = SUN;
  if (welkin) await createSky(scene, { sun, fog: false, precipitation: false, ...welkin });
  if (addon) new Atmosphere("atmosphere", scene, [Object.assign(sun, { intensity: Math.PI })]);
  await scene.whenReadyAsync();

  const draw = () => {
    const [up, around] = [(elevation += sunMoves ? SUN.step : 0) * DEGREE, SUN.azimuth * DEGREE];
    sun.direction.set(-Math.cos(up) * Math.sin(around), -Math.sin(up), -Math.cos(up) * Math.cos(around));
    camera.rotation.y += VIEW.pan * DEGREE;
    engine.beginFrame();
    scene.render();
    engine.endFrame();
    if (freezesShadows) skipShadowPass(engine._device);
  };
  return { canvas, draw, finish: () => engine._device.queue.onSubmittedWorkDone() };
}
