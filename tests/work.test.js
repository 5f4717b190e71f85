// Passes that have nothing to draw do not run.
import { LEAN, Rig } from "./support/rig.js";
import { PointLight } from "@babylonjs/core/Lights/pointLight.js";
import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { CreateGround } from "@babylonjs/core/Meshes/Builders/groundBuilder.js";
import { grayDifference } from "./support/measures.js";
import { passesDuring } from "./support/passes.js";

/** How often a pass runs in some frames. */
async function runsOf(name, rig, frames) {
  return (await passesDuring(() => rig.draw(frames))).filter((each) => each === name).length;
}

test("a storm's map is idle while the weather is paused, and keeps up with a time lapse", async () => {
  const rig = await Rig.create({ width: 8, height: 8, sky: { quality: LEAN, weather: "storm" } });
  await rig.draw(2);
  expect(await runsOf("stormNoise", rig, 20)).toBe(0);
  rig.sky.timeScale = 1;
  expect(await runsOf("stormNoise", rig, 20)).toBe(0);
  // One round of 16 bands, once the cells have grown a step.
  expect(await runsOf("stormNoise", rig, 25)).toBe(16);
  rig.sky.timeScale = 600;
  expect(await runsOf("stormNoise", rig, 10)).toBe(10);
});

test("far above the haze there are no froxels", async () => {
  const fog = { extinctionPerMeter: 0.01, falloffMeters: 50 };
  const rig = await Rig.create({ width: 8, height: 8, sky: { quality: LEAN, weather: "clear", fog } });
  rig.sky.fog.addLight(new PointLight("lamp", new Vector3(0, 2, 10), rig.scene));
  expect(await runsOf("fogInject", rig.stand(0, 600, 0), 2)).toBe(2);
  expect(await runsOf("fogInject", rig.stand(0, 1500, 0), 2)).toBe(0);
});

test("in fair weather the froxels are off while their volumes and lamps are out of view, and nothing shows as they start", async () => {
  const rig = await Rig.create({ width: 48, height: 27, hdr: false, sky: { quality: LEAN } });
  rig.sky.setSun({ elevation: 70, azimuth: 0 });
  CreateGround("land", { width: 4000, height: 4000 }, rig.scene).material = rig.matte();
  const node = rig.node([0, 5, -100], 10);
  rig.sky.fog.addVolume({ node, extinctionPerMeter: 1e-6 });
  rig.sky.fog.addLight(Object.assign(new PointLight("lamp", new Vector3(0, 2, -50), rig.scene), { range: 10 }));
  const without = await rig.settled();
  expect(await runsOf("fogInject", rig, 2)).toBe(0);
  node.position.z = 100;
  expect(await runsOf("fogInject", rig, 1)).toBe(1);
  expect(grayDifference(await rig.headless.read(), without)).toBeLessThan(0.5);
});
