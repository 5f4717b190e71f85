// Welkin, Babylon's Atmosphere addon and the empty scene under both.
import { Atmosphere } from "@babylonjs/addons/atmosphere/atmosphere.js";
import { FreeCamera } from "@babylonjs/core/Cameras/freeCamera.js";
import "@babylonjs/core/Culling/ray.js";
import { WebGPUEngine } from "@babylonjs/core/Engines/webgpuEngine.js";
import { DirectionalLight } from "@babylonjs/core/Lights/directionalLight.js";
import { ImageProcessingConfiguration } from "@babylonjs/core/Materials/imageProcessingConfiguration.js";
import { Color3 } from "@babylonjs/core/Maths/math.color.js";
import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { Scene } from "@babylonjs/core/scene.js";
import { resolveQuality } from "../../../packages/settings/src/index.ts";
import { createSky } from "../../../packages/sky/src/index.ts";
import { EYE_METERS } from "../hills.js";
import { addHills } from "../hillsMesh.js";
import { DEGREE, headingAt, makeCanvas, SUN, VIEW } from "./view.js";

const AIR_ALONE = { clouds: false, fog: false, precipitation: false, weather: "clear" };
/** With no air the clear color shows through the clouds, and in so faint a sun they add nothing to it. */
const CLOUDS_ALONE = { atmosphere: false, fog: false, precipitation: false, sunIntensity: 1e-6, exposure: 1 };

/** The map stays as it is and is still read, as with the peer. Returns a function that counts the dispatches skipped. */
function skipShadowPass(device) {
  let skipped = 0;
  device.createCommandEncoder = function (descriptor) {
    const encoder = GPUDevice.prototype.createCommandEncoder.call(this, descriptor);
    encoder.beginComputePass = (pass) => {
      const begun = GPUCommandEncoder.prototype.beginComputePass.call(encoder, pass);
      if (pass?.label === "welkin cloudShadows") begun.dispatchWorkgroups = () => skipped++;
      return begun;
    };
    return encoder;
  };
  return () => skipped;
}

async function openStage(size, featureLevel = "core") {
  const canvas = makeCanvas(size);
  const engine = new WebGPUEngine(canvas, { antialias: false, featureLevel });
  await engine.initAsync();
  engine.getDeltaTime = () => 1000 / 60;
  const scene = new Scene(engine);
  Object.assign(scene.imageProcessingConfiguration, {
    toneMappingEnabled: true,
    toneMappingType: ImageProcessingConfiguration.TONEMAPPING_KHR_PBR_NEUTRAL,
  });
  const camera = new FreeCamera("camera", new Vector3(0, EYE_METERS, 0), scene);
  Object.assign(camera, { fov: VIEW.fov * DEGREE, minZ: VIEW.near, maxZ: VIEW.far });

  const sun = new DirectionalLight("sun", Vector3.Down(), scene);
  let [elevation, sunStep] = [SUN.elevation, 0];
  const pose = (frame) => {
    const [up, around] = [(elevation += sunStep) * DEGREE, SUN.azimuth * DEGREE];
    sun.direction.set(-Math.cos(up) * Math.sin(around), -Math.sin(up), -Math.cos(up) * Math.cos(around));
    camera.rotation.set(-VIEW.pitch * DEGREE, headingAt(frame) * DEGREE, 0);
  };
  pose(0);

  const contender = {
    canvas,
    draw(frame) {
      pose(frame);
      engine.beginFrame();
      scene.render();
      engine.endFrame();
    },
    finish: () => engine._device.queue.onSubmittedWorkDone(),
    moveSun: () => (sunStep = SUN.step),
  };
  return { scene, sun, contender, ready: () => scene.whenReadyAsync().then(() => contender) };
}

/** The peer's cloud image is as large as the canvas at every quality. */
function atFullResolution(name) {
  const quality = resolveQuality(name);
  return { ...quality, clouds: { ...quality.clouds, resolutionScale: 1 } };
}

export async function welkin({ size, quality }) {
  const { scene, sun, contender, ready } = await openStage(size, "compatibility");
  addHills(scene);
  const sky = await createSky(scene, { sun, quality: atFullResolution(quality) });
  await ready();
  return {
    ...contender,
    async converge(frame) {
      sky.timeScale = 0;
      await sky.settle();
      contender.draw(frame);
      sky.timeScale = 1;
      return [contender.canvas.toDataURL()];
    },
    skipShadowPass: () => skipShadowPass(scene.getEngine()._device),
  };
}

/** Draws the clouds' transmittance over a white sky and red hills. */
export async function welkinOpacity({ size, quality }) {
  const { scene, sun, contender, ready } = await openStage(size, "compatibility");
  scene.clearColor.set(1, 1, 1, 1);
  scene.imageProcessingConfiguration.applyByPostProcess = true;
  Object.assign(addHills(scene).material, { unlit: true, albedoColor: Color3.Red() });
  const sky = await createSky(scene, { sun, quality: atFullResolution(quality), ...CLOUDS_ALONE });
  await ready();
  return { ...contender, prepare: () => sky.settle() };
}

export async function welkinAir({ size }) {
  const { scene, sun, ready } = await openStage(size);
  await createSky(scene, { sun, ...AIR_ALONE });
  return ready();
}

export async function addon({ size }) {
  const { scene, sun, ready } = await openStage(size);
  new Atmosphere("atmosphere", scene, [Object.assign(sun, { intensity: Math.PI })]);
  return ready();
}

export const emptyScene = async ({ size }) => (await openStage(size)).ready();
