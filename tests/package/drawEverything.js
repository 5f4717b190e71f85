// Draws every feature by day and by night, and prints the pixels and the length of all the WGSL that the device got.
import { LEAN, Rig } from "../../tools/headless/rig.js";
import "@babylonjs/core/Lights/Shadows/shadowGeneratorSceneComponent.js";
import { PointLight } from "@babylonjs/core/Lights/pointLight.js";
import { ShadowGenerator } from "@babylonjs/core/Lights/Shadows/shadowGenerator.js";
import { StandardMaterial } from "@babylonjs/core/Materials/standardMaterial.js";
import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { CreateSphere } from "@babylonjs/core/Meshes/Builders/sphereBuilder.js";

let characters = 0;
function countShaders({ headless }) {
  const { device } = headless.gpu;
  const create = device.createShaderModule.bind(device);
  device.createShaderModule = (descriptor) => ((characters += descriptor.code.length), create(descriptor));
}

const rig = await Rig.create({ width: 48, height: 32, prepare: countShaders, sky: { quality: LEAN } });
const { scene, sky } = rig.look(10);
const balls = [rig.matte(), new StandardMaterial("standard", scene)].map((material, index) =>
  Object.assign(CreateSphere("ball", { diameter: 3 }, scene), { material, position: new Vector3(6 * index - 3, 2, 9) }),
);
const lamp = new PointLight("lamp", new Vector3(0, 4, 8), scene);
for (const light of [sky.sun, lamp]) new ShadowGenerator(64, light).getShadowMap().renderList = balls;
sky.fog.addLight(lamp);
sky.fog.addVolume({ node: rig.node([0, 2, 12], 6), noise: 0.5 });
sky.clouds.addVolume({ node: rig.node([0, 300, 900], 200), size: [2, 2, 2], density: new Float32Array(8).fill(1) });

const pictures = [];
for (const [weather, elevation] of [
  ["fair", 20],
  ["storm", 20],
  ["clear", -30],
]) {
  sky.weather.set(weather);
  sky.setSun({ elevation, azimuth: 10 });
  sky.setMoon({ elevation: 25, azimuth: -10 });
  if (weather === "storm") sky.clouds.flash(new Vector3(0, 1200, 2000), { hasBolt: true });
  pictures.push(Array.from((await rig.settled()).rgb));
}
Rig.closeAll();
process.stdout.write(`${JSON.stringify({ pictures, characters })}\n`, () => process.exit());
