import { even, fogRig } from "../support/fogRig.js";

import "@babylonjs/core/Engines/WebGPU/Extensions/engine.computeShader.js";
import { RawTexture } from "@babylonjs/core/Materials/Textures/rawTexture.js";
import { Color4 } from "@babylonjs/core/Maths/math.color.js";
import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import "@babylonjs/core/Particles/computeShaderParticleSystem.js";
import { GPUParticleSystem } from "@babylonjs/core/Particles/gpuParticleSystem.js";
import { ParticleSystem } from "@babylonjs/core/Particles/particleSystem.js";
import "@babylonjs/core/Particles/particleSystemComponent.js";
import { puff } from "../../playground/src/scenes/parts/specimens.ts";
import { relativeError } from "../support/measures.js";

const KINDS = {
  ParticleSystem: (scene) => new ParticleSystem("embers", 100, scene),
  GPUParticleSystem: (scene) => new GPUParticleSystem("embers", { capacity: 100, randomTextureSize: 256 }, scene),
};

test.each(Object.keys(KINDS))("a %s glows into the fog around it, in its own color", async (kind) => {
  const rig = await fogRig({ night: true, fov: 40, fog: { ...even(0.02), reachMeters: 100 } });
  const system = KINDS[kind](rig.scene);
  const red = new Color4(1, 0, 0, 1);
  // The sprites themselves are clear, so all that shows is the glow.
  system.particleTexture = RawTexture.CreateRGBATexture(new Uint8Array(4), 1, 1, rig.scene);
  system.createPointEmitter(Vector3.Zero(), Vector3.Zero());
  Object.assign(system, {
    emitter: new Vector3(1, 100, 10),
    color1: red,
    color2: red,
    colorDead: red,
    minSize: 0.5,
    maxSize: 0.5,
  });
  Object.assign(system, { emitRate: 1e4, minLifeTime: 100, maxLifeTime: 100 });
  system.start();
  const entry = rig.sky.fog.addParticles(system);
  const picture = await rig.draw(12);

  // 100 particles of a quarter of a square meter each, passed at 1 m.
  const expected = (25 * Math.PI * 0.02 * Math.exp(-0.2)) / (4 * Math.PI);
  expect(relativeError(picture.center[0], expected)).toBeLessThan(0.3);
  expect(picture.center[1]).toBe(0);
  expect(picture.at(21, 16)[0]).toBeGreaterThan(5 * picture.at(2, 16)[0]);
  entry.dispose();
  expect((await rig.draw()).center[0]).toBe(0);
});

test.each(Object.keys(KINDS))("smoke from a %s inside fog is fogged once, by its own distance", async (kind) => {
  const rig = await fogRig();
  rig.sky.fog.addVolume({ node: rig.node([0, 100, 50], 80), extinctionPerMeter: 0.02, edgeFade: 0 });
  const card = rig.card(40);
  const { inScatter, transmittance } = await rig.transferTo(card);
  const behind = (await rig.transferTo(card.moveTo(200))).inScatter;
  card.material.albedoColor.setAll(0);

  const system = KINDS[kind](rig.scene);
  puff(rig.node([0, 100, 40], 10), system);
  const [gray, alpha] = [0.2, 0.6];
  system.particleTexture = RawTexture.CreateRGBATexture(new Uint8Array(4).fill(255), 1, 1, rig.scene);
  system.color1 = system.color2 = system.colorDead = new Color4(gray, gray, gray, alpha).toGammaSpace();
  const dimmed = gray * transmittance[1];
  const blended = alpha * (dimmed + inScatter[1]) + (1 - alpha) * behind[1];
  expect(relativeError((await rig.draw(3)).center, blended)).toBeLessThan(0.02);
  system.blendMode = ParticleSystem.BLENDMODE_ADD;
  expect(relativeError((await rig.draw(2)).center, alpha * dimmed + behind[1])).toBeLessThan(0.02);
});
