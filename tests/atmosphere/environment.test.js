import { LEAN, PHYSICAL, Rig } from "../support/rig.js";

import { PBRMaterial } from "@babylonjs/core/Materials/PBR/pbrMaterial.js";
import { RawCubeTexture } from "@babylonjs/core/Materials/Textures/rawCubeTexture.js";
import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { CreateBox } from "@babylonjs/core/Meshes/Builders/boxBuilder.js";
import { CreateSphere } from "@babylonjs/core/Meshes/Builders/sphereBuilder.js";
import { relativeError } from "../support/measures.js";

/** A ball on the camera's axis, whose middle pixel faces back the way the camera looks. */
function ballBefore(rig, material) {
  const ball = Object.assign(CreateSphere("ball", { diameter: 0.5, segments: 48 }, rig.scene), {
    material,
    parent: rig.camera,
  });
  ball.position.z = rig.scene.useRightHandedSystem ? -1 : 1;
  rig.sky.sun.excludedMeshes.push(ball);
  return ball;
}

const chrome = (scene) => Object.assign(new PBRMaterial("chrome", scene), { metallic: 1, roughness: 0 });

test.each([false, true])("a mirror ball shows the sky the right way round (right-handed: %s)", async (rightHanded) => {
  const rig = await Rig.create({ fov: 4, rightHanded, sky: { ...PHYSICAL, clouds: false } });
  rig.sky.setSun({ elevation: 8, azimuth: 60 });
  const ball = ballBefore(rig, chrome(rig.scene));
  for (const toward of [
    [1, 0.3, 0.2],
    [-1, 0.3, 0],
    [0.2, 0.3, 1],
    [0, 0.3, -1],
    [0.3, 1, 0.2],
    [0.3, -1, 0],
  ]) {
    const seen = async (sign) => {
      rig.camera.setTarget(rig.camera.position.add(new Vector3(...toward).scale(sign)));
      ball.setEnabled(sign < 0);
      return (await rig.draw()).center;
    };
    expect(relativeError(await seen(-1), await seen(1))).toBeLessThan(0.05);
  }
});

test.each(["clear", "fair", "overcast"])(
  "a white ball agrees with the integral of the drawn sky in %s weather",
  async (weather) => {
    const rig = await Rig.create({ width: 96, height: 96, fov: 90, sky: { ...PHYSICAL, weather } });
    // Only the sun's disc is brighter than 2. It is left out, because the key light stands for it.
    const rays = [];
    for (const [pitch, heading] of [
      [0, 0],
      [0, 90],
      [0, 180],
      [0, 270],
      [89.999, 0],
      [-89.999, 0],
    ]) {
      const picture = await rig.look(pitch, heading).draw();
      for (let i = 0; i < 96 * 96; i++) {
        const onFace = new Vector3(((i % 96) + 0.5) / 48 - 1, 1 - (Math.floor(i / 96) + 0.5) / 48, 1);
        const seen = picture.at(i % 96, i / 96);
        const radiance = seen[1] > 2 ? [0, 0, 0] : seen;
        rays.push({
          direction: rig.camera.getDirection(onFace).normalize(),
          solidAngle: 1 / 48 ** 2 / onFace.length() ** 3,
          radiance,
        });
      }
    }
    ballBefore(rig, rig.matte());
    // So far the environment is a draft, from one ray in 64.
    await rig.sky.settle();
    rig.camera.fov = 0.1;
    for (const normal of [new Vector3(0.01, 1, 0), new Vector3(1, 0, 0), new Vector3(0, 0, 1)]) {
      rig.camera.setTarget(rig.camera.position.subtract(normal));
      const weight = ({ direction, solidAngle }) => (Math.max(0, direction.dot(normal)) * solidAngle) / Math.PI;
      const expected = [0, 1, 2].map((channel) =>
        rays.reduce((sum, ray) => sum + weight(ray) * ray.radiance[channel], 0),
      );
      expect(relativeError((await rig.draw()).center, expected)).toBeLessThan(0.05);
    }
  },
);

test("the environment follows a gradual change over a few frames, with no readback", async () => {
  const rig = await Rig.create({ fov: 4, sky: { ...PHYSICAL, clouds: false, quality: LEAN } });
  ballBefore(rig, chrome(rig.scene));
  await rig.look(-30).draw();
  let readbacks = 0;
  const { mapAsync } = GPUBuffer.prototype;
  GPUBuffer.prototype.mapAsync = function (...parts) {
    readbacks++;
    return mapAsync.apply(this, parts);
  };
  await rig.headless.draw(rig.scene, 55, (frame) =>
    rig.sky.setSun({ elevation: Math.max(38 - frame, 8), azimuth: 125 }),
  );
  GPUBuffer.prototype.mapAsync = mapAsync;
  expect(readbacks).toBe(0);
  expect(relativeError((await rig.draw()).center, (await rig.settled()).center)).toBeLessThan(0.01);
});

test("a user's own environment keeps lighting the materials, while the sky is still drawn", async () => {
  const red = Array.from({ length: 6 }, () =>
    Uint8Array.from({ length: 64 }, (_, i) => (i % 4 === 0 || i % 4 === 3 ? 255 : 0)),
  );
  const prepare = ({ scene }) => (scene.environmentTexture = new RawCubeTexture(scene, red, 4));
  const rig = await Rig.create({ prepare, sky: { ...PHYSICAL, clouds: false } });
  const own = rig.scene.environmentTexture;
  ballBefore(rig, chrome(rig.scene));
  const picture = await rig.look(40).draw();
  expect(picture.center[0]).toBeGreaterThan(20 * picture.center[2]);
  expect(picture.at(0, 0)[2]).toBeGreaterThan(2 * picture.at(0, 0)[0]);
  rig.sky.dispose();
  expect(rig.scene.environmentTexture).toBe(own);
});

test("with the atmosphere left out, a user's skybox shows, and clouds pass before it", async () => {
  const rig = await Rig.create({ sky: { atmosphere: false, weather: "clear", quality: LEAN } });
  const skybox = Object.assign(CreateBox("skybox", { size: 100 }, rig.scene), {
    material: rig.unlit(0),
    infiniteDistance: true,
  });
  skybox.material.albedoColor.g = 0.5;
  expect((await rig.look(40).draw()).center).toEqual([0, 0.5, 0]);
  rig.sky.weather.set("overcast");
  const [red, green] = (await rig.draw()).center;
  expect(relativeError(green, red)).toBeLessThan(0.2);
});
