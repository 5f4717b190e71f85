import { even, fogRig } from "../support/fogRig.js";

import { Light } from "@babylonjs/core/Lights/light.js";
import { PointLight } from "@babylonjs/core/Lights/pointLight.js";
import { ShadowGenerator } from "@babylonjs/core/Lights/Shadows/shadowGenerator.js";
import "@babylonjs/core/Lights/Shadows/shadowGeneratorSceneComponent.js";
import { SpotLight } from "@babylonjs/core/Lights/spotLight.js";
import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { CreateBox } from "@babylonjs/core/Meshes/Builders/boxBuilder.js";
import { CreateGround } from "@babylonjs/core/Meshes/Builders/groundBuilder.js";
import { grayDifference, henyeyGreenstein, integrate, relativeError } from "../support/measures.js";

const EXTINCTION = 0.02;
const night = (options) => fogRig({ night: true, fog: { ...even(EXTINCTION), reachMeters: 60 }, ...options });
const lamp = (rig, position, properties) =>
  Object.assign(new PointLight("lamp", new Vector3(...position), rig.scene), { intensity: 100 }, properties);

/** The in-scatter along +z from the eye, where `irradiance` is given the way out from the lamp and the distance. */
function quadrature([x, y, z], meters, irradiance) {
  const added = (t) => {
    const outward = new Vector3(-x, 100 - y, t - z);
    const distance = outward.length();
    const phase = henyeyGreenstein(-outward.z / distance, 0.6);
    return EXTINCTION * Math.exp(-EXTINCTION * (t + distance)) * phase * irradiance(outward.normalize(), distance);
  };
  return integrate(added, 0, meters);
}

test("a point light's in-scatter matches quadrature at 1 m, at mid-reach and past the reach", async () => {
  const rig = await night();
  const place = [2, 101, 12];
  const entry = rig.sky.fog.addLight(lamp(rig, place));
  const card = rig.card(1);
  for (const meters of [1, 30, 150]) {
    card.moveTo(meters);
    expect(
      relativeError(
        (await rig.draw()).center,
        quadrature(place, meters, (_, d) => 100 / d ** 2),
      ),
    ).toBeLessThan(0.05);
  }
  const single = (await rig.draw()).center[1];
  entry.strength = 3;
  expect(relativeError((await rig.draw()).center, 3 * single)).toBeLessThan(0.01);
});

test.each(["DEFAULT", "GLTF", "STANDARD"])(
  "a spot light has in fog the %s falloff and cone that it has on a surface",
  async (kind) => {
    const rig = await night({ fov: 4 });
    const place = [0, 104, 10];
    const spot = new SpotLight("spot", new Vector3(...place), Vector3.Down(), 1.4, 3, rig.scene);
    Object.assign(spot, { falloffType: Light[`FALLOFF_${kind}`], intensity: 30, range: 9, innerAngle: 0.5 });

    // Babylon's own lighting of a white floor along the ray gives the irradiance there.
    const floor = Object.assign(CreateGround("floor", { width: 50, height: 50 }, rig.scene), {
      material: rig.matte(),
      applyFog: false,
    });
    floor.position.y = 100;
    const seen = [];
    for (let i = 0; i <= 24; i++) {
      rig.look(-89.99).camera.position.set(0, 101, 10 + i / 4);
      seen.push((Math.PI * (await rig.draw()).center[1] * Math.hypot(4, i / 4)) / 4);
    }
    floor.dispose();
    rig.look(0).camera.position.set(0, 100, 0);
    rig.sky.fog.addLight(spot);
    const expected = quadrature(
      place,
      20,
      (outward, distance) => seen[Math.round(4 * Math.abs(outward.z * distance))] ?? 0,
    );
    expect(relativeError((await rig.draw()).center, expected)).toBeLessThan(0.05);
  },
);

test("a lamp that is moved or switched off leaves no glow, and a still one does not flicker", async () => {
  const rig = await night();
  const light = lamp(rig, [0.3, 100, 8], { range: 4 });
  rig.sky.fog.addLight(light);
  const lit = await rig.draw(3);
  expect(lit.center[1]).toBeGreaterThan(0.5);
  expect((await rig.draw()).rgb).toEqual(lit.rgb);
  light.position.x = 6;
  expect((await rig.draw()).center[1]).toBe(0);
  light.position.x = 0.3;
  await rig.draw();
  light.setEnabled(false);
  expect((await rig.draw()).center[1]).toBe(0);
});

test("256 lamps give the picture of the plain loop", async () => {
  const rig = await night({ width: 129, height: 33, fov: 10 });
  const places = Array.from({ length: 256 }, (_, i) => [
    (i % 16) - 7.5,
    100 + (i % 3 ? 0.9 : -1.2),
    4 + 3 * Math.floor(i / 16),
  ]);
  const add = (place) =>
    rig.sky.fog.addLight(lamp(rig, place, { range: 3, intensity: 5, falloffType: Light.FALLOFF_GLTF }));
  const entries = places.map(add);
  const together = await rig.draw();
  const irradiance = (_, d) => (5 / d ** 2) * Math.max(0, 1 - (d / 3) ** 4) ** 2;
  expect(
    relativeError(
      together.center,
      places.reduce((sum, place) => sum + quadrature(place, 60, irradiance), 0),
    ),
  ).toBeLessThan(0.05);

  const summed = new Float32Array(together.rgb.length);
  for (let batch = 0; batch < 16; batch++) {
    entries.forEach((entry, i) => (entry.strength = Number(i % 16 === batch)));
    (await rig.draw()).rgb.forEach((value, i) => (summed[i] += value));
  }
  expect(Math.max(...summed.map((value, i) => Math.abs(value - together.rgb[i]) / (value + 1e-3)))).toBeLessThan(0.01);
});

describe.each([false, true])("with reverse depth %s", (reverse) => {
  test.each(["point", "spot"])("a %s light's shadow map keeps its light from leaking through a wall", async (kind) => {
    const rig = await night({ fov: 60, prepare: ({ engine }) => (engine.useReverseDepthBuffer = reverse) });
    const light =
      kind === "point"
        ? lamp(rig, [6, 100, 10])
        : new SpotLight("spot", new Vector3(6, 100, 10), Vector3.Left(), 2, 1, rig.scene);
    Object.assign(light, { intensity: 100, shadowMinZ: 0.2, shadowMaxZ: 80 });
    rig.sky.fog.addLight(light);
    rig.card(20);
    const open = await rig.draw();
    // It covers the upper half, from just under the lamp's height up.
    const wall = Object.assign(CreateBox("wall", { width: 0.5, height: 40, depth: 80 }, rig.scene), {
      material: rig.unlit(0),
      layerMask: 0,
    });
    wall.position.set(4, 119.97, 10);
    Object.assign(new ShadowGenerator(256, light), { usePercentageCloserFiltering: kind === "spot" }).addShadowCaster(
      wall,
    );
    const walled = await rig.draw(2);
    expect(walled.at(14, 8)[1]).toBeLessThan(0.01 * open.at(14, 8)[1]);
    expect(relativeError(walled.at(14, 24), open.at(14, 24))).toBeLessThan(0.1);
  });
});

test("a wall thicker than a froxel hides the glow behind it", async () => {
  const rig = await night();
  rig.sky.fog.addLight(lamp(rig, [0, 100, 13], { range: 2, intensity: 1000 }));
  expect((await rig.draw()).center[1]).toBeGreaterThan(1);
  rig.card(10);
  expect(Math.max(...(await rig.draw()).rgb)).toBe(0);
});

test("a lamp looks the same in a world of centimeters", async () => {
  const rig = await night({ metersPerUnit: 0.01 });
  rig.sky.fog.addLight(lamp(rig, [200, 10_100, 1200], { intensity: 100 * 100 ** 2 }));
  expect(
    relativeError(
      (await rig.draw()).center,
      quadrature([2, 101, 12], 60, (_, d) => 100 / d ** 2),
    ),
  ).toBeLessThan(0.05);
  expect(() => rig.sky.fog.addLight(rig.sky.sun)).toThrow(/expected a PointLight or a SpotLight/);
});

test("a spotlight on a strafing camera leaves no trail, and one frame with a lamp that is not a number heals", async () => {
  const rig = await fogRig({ night: true, fov: 60, fog: { ...even(0.02), reachMeters: 50 } });
  const torch = new SpotLight("torch", new Vector3(0.5, -0.3, 0), new Vector3(0, 0, 1), 0.5, 1, rig.scene);
  rig.sky.fog.addLight(Object.assign(torch, { parent: rig.camera, intensity: 3000 }));
  const still = await rig.draw(2);
  expect(grayDifference(await rig.draw(4, () => (rig.camera.position.x += 2)), still)).toBeLessThan(0.05);

  torch.position.x = NaN;
  await rig.draw();
  torch.position.x = 0.5;
  expect(grayDifference(await rig.draw(2), still)).toBeLessThan(0.05);
  expect(still.mean()[1]).toBeGreaterThan(0.01);
});
