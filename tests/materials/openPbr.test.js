import { LEAN, PHYSICAL, Rig } from "../support/rig.js";
import "../support/shaders.js";
import "../support/offlineAssets.js";

import { PointLight } from "@babylonjs/core/Lights/pointLight.js";
import { OpenPBRMaterial } from "@babylonjs/core/Materials/PBR/openpbrMaterial.js";
import { Color3 } from "@babylonjs/core/Maths/math.color.js";
import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { CreateGround } from "@babylonjs/core/Meshes/Builders/groundBuilder.js";
import { mean, relativeError } from "../support/measures.js";
import { THIN_LAYER } from "../support/murk.js";

/** Ground seen from 5 m straight above, under a sun in the zenith, with no air and no ambient light. */
async function field(properties, { sky, ...options } = {}) {
  const rig = await Rig.create({ ...options, sky: { ...PHYSICAL, atmosphere: false, quality: LEAN, ...sky } });
  rig.sky.setSun({ elevation: 90, azimuth: 0 });
  rig.scene.environmentIntensity = 0;
  const material = Object.assign(new OpenPBRMaterial("open", rig.scene), properties);
  rig.ground = Object.assign(CreateGround("ground", { width: 100, height: 100 }, rig.scene), { material });
  rig.camera.position.y = 5;
  return rig.look(-89.9);
}

const matte = (gray) => ({ baseColor: new Color3(gray, gray, gray), specularWeight: 0 });

test("cloud of optical depth 1 passes 1/e of the sun to OpenPBR, and all of a lamp", async () => {
  const prepare = ({ scene }) => new PointLight("lamp", new Vector3(0, 1, 0), scene);
  const rig = await field(matte(1), { prepare });
  const [lamp, sun] = [1 / Math.PI, 1 / Math.PI];
  expect(relativeError((await rig.draw()).center, lamp + sun)).toBeLessThan(0.03);
  rig.sky.weather.set({ ...THIN_LAYER, extinctionPerMeter: 1 / 400 });
  expect(relativeError((await rig.draw()).center, lamp + sun / Math.E)).toBeLessThan(0.03);
});

// The scene's light has one color, that at the camera, so only light that differs over a surface shows whose it is.
test("cloud shadows fall on OpenPBR where they fall on PBR", async () => {
  const rig = await field(matte(1), { fov: 150, sky: { weather: { cover: 0.4 } } });
  rig.ground.scaling.setAll(100);
  rig.camera.position.y = 700;
  const greens = async () => (await rig.settled()).rgb.filter((_, i) => i % 3 === 1).map((value) => value * Math.PI);
  const open = await greens();
  rig.ground.material = rig.matte();
  const stock = await greens();
  expect(mean(open.map((value) => value < 0.2))).toBeGreaterThan(0.1);
  expect(mean(open.map((value) => value > 0.8))).toBeGreaterThan(0.1);
  expect(mean(open.map((value, i) => Math.abs(value - stock[i])))).toBeLessThan(0.02);
});

test("OpenPBR darkens when wet and whitens under snow as PBR does, but not under a roof", async () => {
  const rig = await field(matte(0.2));
  const roof = Object.assign(CreateGround("roof", { width: 10, height: 10 }, rig.scene), { material: rig.matte() });
  roof.position.set(5, 8, 0);
  const states = async () => {
    const sides = async (wetness, snowCover) => {
      rig.sky.weather.setGround({ wetness, snowCover });
      const picture = await rig.draw();
      return { open: picture.mean(0, 0, 0.3, 1)[0], roofed: picture.mean(0.7, 0, 1, 1)[0] };
    };
    return [await sides(0, 0), await sides(1, 0), await sides(0, 1)];
  };
  const [dry, wet, snowy] = await states();
  expect(wet.open).toBeLessThan(0.7 * dry.open);
  expect(snowy.open).toBeGreaterThan(3 * dry.open);
  expect([wet.roofed, snowy.roofed]).toEqual([dry.roofed, dry.roofed]);

  rig.ground.material = rig.matte();
  rig.ground.material.albedoColor.setAll(0.2);
  const [, stockWet, stockSnowy] = await states();
  expect(relativeError(wet.open, stockWet.open)).toBeLessThan(0.05);
  expect(relativeError(snowy.open, stockSnowy.open)).toBeLessThan(0.05);
});

test("rough OpenPBR glints in the sun when wet", async () => {
  const rig = await field({ baseColor: Color3.Black(), specularRoughness: 0.9 });
  const glint = async (wetness) => {
    rig.sky.weather.setGround({ wetness });
    return (await rig.draw()).center[1];
  };
  const dry = await glint(0);
  expect(dry).toBeGreaterThan(0);
  expect(await glint(1)).toBeGreaterThan(5 * dry);
});
