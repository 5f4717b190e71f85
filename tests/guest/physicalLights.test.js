import { LEAN, Rig } from "../support/rig.js";
import "../support/shaders.js";
import { PointLight } from "@babylonjs/core/Lights/pointLight.js";
import { SpotLight } from "@babylonjs/core/Lights/spotLight.js";
import { StandardMaterial } from "@babylonjs/core/Materials/standardMaterial.js";
import { Color3 } from "@babylonjs/core/Maths/math.color.js";
import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { CreateGround } from "@babylonjs/core/Meshes/Builders/groundBuilder.js";
import { even } from "../support/fogRig.js";
import { relativeError } from "../support/measures.js";

const SKY = { quality: LEAN, clouds: false, precipitation: false, weather: "clear" };

/** A white floor, and a lamp 2 m over it that gives it a quarter as many lux as it has candela. */
async function floorRig(options = {}) {
  const unit = 1 / (options.metersPerUnit ?? 1);
  const rig = await Rig.create({ width: 9, height: 9, fov: 2, sky: { ...SKY, ...options } });
  Object.assign(CreateGround("floor", { width: unit, height: unit }, rig.scene), { material: rig.matte() });
  rig.look(-89.9).camera.position.y = 2 * unit;
  rig.scene.environmentIntensity = 0;
  rig.lamp = Object.assign(new PointLight("lamp", new Vector3(0, 2 * unit, 0), rig.scene), { intensity: 0 });
  rig.handle = rig.sky.addPhysicalLight(rig.lamp);
  rig.green = async (candela) => {
    rig.lamp.intensity = candela;
    return (await rig.settled()).center[1];
  };
  return rig;
}

test.each([1, 0.01])(
  "a sun overhead matches a lamp that gives 100,000 to 125,000 lux, at %s m a unit",
  async (metersPerUnit) => {
    const rig = await floorRig({ metersPerUnit, exposure: 1 });
    rig.sky.setSun({ elevation: 90, azimuth: 0 });
    const sun = await rig.green(0);
    const lux = (1e5 * sun) / ((await rig.green(4e5)) - sun);
    expect(lux).toBeGreaterThan(100_000);
    expect(lux).toBeLessThan(125_000);
    expect(relativeError((sun * Math.PI) / rig.sky.unitsPerLux, lux)).toBeLessThan(0.05);
  },
);

test("a bulb is lost by day, and at night lights its floor well, outshines the full moon, and dims it", async () => {
  const rig = await floorRig();
  const day = await rig.green(0);
  expect((await rig.green(100)) / day).toBeLessThan(1.005);

  rig.sky.setSun({ elevation: -60, azimuth: 0 });
  rig.sky.setMoon({ elevation: 60, azimuth: 180 });
  const moonlit = (await rig.green(0)) / rig.sky.unitsPerLux;
  const darkAdapted = rig.sky.unitsPerLux;
  const lamplit = await rig.green(100);
  expect(lamplit).toBeGreaterThan(0.1 * day);
  expect(lamplit).toBeLessThan(2 * day);
  // A full moon gives 0.1 to 0.3 lux, and the bulb 25.
  expect(Math.PI * moonlit).toBeGreaterThan(0.1);
  expect(Math.PI * moonlit).toBeLessThan(0.3);
  expect(relativeError((Math.PI * lamplit) / rig.sky.unitsPerLux, 25)).toBeLessThan(0.05);

  const lampAdapted = rig.sky.unitsPerLux;
  expect(lampAdapted).toBeLessThan(darkAdapted);
  rig.lamp.setEnabled(false);
  await rig.draw(2);
  // Two frames later the eye has hardly begun to get used to the dark.
  expect(Math.log(rig.sky.unitsPerLux / lampAdapted) / Math.log(darkAdapted / lampAdapted)).toBeCloseTo(0.04, 1);
});

test("fog takes the same light as a floor does, and a light that is let go is its own again", async () => {
  const rig = await floorRig({ exposure: 1, fog: even(0.05) });
  rig.sky.setSun({ elevation: -60, azimuth: 0 });
  rig.sky.fog.addLight(rig.lamp);
  rig.look(0).camera.position.set(0, 1.5, -5);
  const scaled = await rig.green(1e6);
  expect(scaled).toBeGreaterThan(0.01);
  expect(rig.lamp.intensity).toBe(1e6);
  rig.handle.dispose();
  expect(relativeError(await rig.green(1e6 * rig.sky.unitsPerLux), scaled)).toBeLessThan(0.01);
});

test("a standard material takes a point light and a spot light as a PBR one does", async () => {
  const rig = await floorRig({ exposure: 1 });
  rig.sky.setSun({ elevation: -60, azimuth: 0 });
  const [floor] = rig.scene.meshes;
  const materials = [
    floor.material,
    Object.assign(new StandardMaterial("standard"), { specularColor: Color3.Black() }),
  ];
  const spot = Object.assign(new SpotLight("spot", new Vector3(3, 4, 0), new Vector3(-3, -4, 0), 1, 0), {
    intensity: 0,
  });
  rig.sky.addPhysicalLight(spot);
  for (const lamp of [rig.lamp, spot]) {
    rig.lamp.intensity = 0;
    rig.lamp = lamp;
    const greens = [];
    for (const material of materials) {
      floor.material = material;
      greens.push(await rig.green(1e5));
    }
    expect(relativeError(greens[1], greens[0])).toBeLessThan(0.03);
  }
});
