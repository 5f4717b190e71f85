// Runs the manual's examples, with what `samples.d.ts.txt` says that they take as given.
import "./manual.html";
import * as BABYLON from "@babylonjs/core";
import { createSky } from "babylon-welkin";
import { defineLookup } from "babylon-welkin/plugin";
import { constant, nodeMaterial } from "../../playground/src/scenes/parts/nodeGraph.ts";

const examples = import.meta.webpackContext("../../out/manual", { mode: "lazy", regExp: /\.ts$/ });
const QUALITY = {
  atmosphere: { environmentSize: 32 },
  clouds: { panoramaWidth: 128, shadowSize: 64 },
  fog: { rows: 8 },
};

const makeCanvas = () =>
  Object.assign(
    document.body.appendChild(document.createElement("div")).appendChild(document.createElement("canvas")),
    { width: 16, height: 9 },
  );
const engine = new BABYLON.WebGPUEngine(makeCanvas(), { deviceDescriptor: { requiredFeatures: ["timestamp-query"] } });
const started = engine.initAsync();
/** By their options. A sky takes a software GPU long to compile, so the examples that are given one share it. */
const skies = new Map();

function makeScene() {
  const scene = new BABYLON.Scene(engine);
  new BABYLON.FreeCamera("camera", new BABYLON.Vector3(0, 2, 0), scene);
  return scene;
}

async function skyWith(options) {
  const key = JSON.stringify(options);
  if (!skies.has(key)) {
    const sky = await createSky(makeScene(), { quality: QUALITY, weather: "clear", ...options });
    skies.set(key, { sky, saved: sky.save() });
  }
  const { sky, saved } = skies.get(key);
  sky.restore(saved);
  return sky;
}

function givensIn(scene) {
  const { Color3, ParticleSystem, PBRMaterial, SpotLight, TransformNode, Vector3 } = BABYLON;
  const mesh = Object.assign(BABYLON.CreateBox("mesh", {}, scene), { position: new Vector3(0, 2, 5) });
  return {
    scene,
    mesh,
    node: new TransformNode("node", scene),
    spotLight: new SpotLight("lamp", new Vector3(0, 5, 5), Vector3.Down(), 1, 1, scene),
    flames: new ParticleSystem("flames", 10, scene),
    material: nodeMaterial(scene, () => constant(Color3.Gray())),
    display: new PBRMaterial("display", scene),
  };
}

async function draw() {
  for (const scene of engine.scenes.includes(window.scene) ? [window.scene] : []) {
    engine.beginFrame();
    scene.render();
    engine.endFrame();
  }
  await engine._device.queue.onSubmittedWorkDone();
}

/** Draws while `work` runs, as an app would, and some frames after. */
async function whileDrawing(work, options) {
  await started;
  window.sky = options && (await skyWith(options));
  const givens = givensIn(window.sky?.sun.getScene() ?? makeScene());
  Object.assign(window, givens, {
    createSky,
    canvas: makeCanvas(),
    position: new BABYLON.Vector3(0, 0, 3000),
    playThunder: () => {},
  });
  const state = { isDone: false };
  const result = work().finally(() => (state.isDone = true));
  result.catch(() => {});
  while (!state.isDone) await draw();
  await result;
  // An example may have started an engine of its own.
  for (const other of BABYLON.EngineStore.Instances.filter((each) => each !== engine)) {
    await new Promise((resolve) => other.onEndFrameObservable.addOnce(resolve));
    await other._device.queue.onSubmittedWorkDone();
    other.dispose();
  }
  await givens.mesh.material?.forceCompilationAsync(givens.mesh);
  for (let frame = 0; frame < 2; frame++) await draw();
  if (!options) return givens.scene.dispose();
  for (const [name, each] of Object.entries(givens)) if (name !== "scene") each.dispose();
}

/** With `options` it is given a sky that has them. */
window.runExample = (name, options) => whileDrawing(() => examples(`./${name}.ts`), options);

window.runClimate = (climate) => whileDrawing(async () => window.sky.weather.setClimate(climate), {});

window.runLookup = (lookup) =>
  whileDrawing(() =>
    createSky(window.scene, {
      quality: QUALITY,
      plugins: [{ name: "own", lookup: defineLookup(lookup), attach: () => ({}) }],
    }),
  );
