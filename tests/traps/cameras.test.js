// Scenes that are set up in other ways must all show the plain scene's picture.

import { landscape } from "../support/landscape.js";

import { Camera } from "@babylonjs/core/Cameras/camera.js";
import { FreeCamera } from "@babylonjs/core/Cameras/freeCamera.js";
import { MirrorTexture } from "@babylonjs/core/Materials/Textures/mirrorTexture.js";
import { Plane } from "@babylonjs/core/Maths/math.plane.js";
import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { Viewport } from "@babylonjs/core/Maths/math.viewport.js";

import { grayDifference, mean } from "../support/measures.js";

let plain;
beforeAll(async () => (plain = await (await landscape()).draw()));

test.each([
  ["reverse depth", { prepare: ({ engine }) => (engine.useReverseDepthBuffer = true) }],
  ["a right-handed scene", { rightHanded: true }],
  ["a world in centimeters", { unit: 0.01 }],
  ["a world in kilometers", { unit: 1000 }],
  ["large-world rendering", { useLargeWorldRendering: true }],
  ["4× MSAA", { antialias: true }],
])("%s", async (_, options) => {
  expect(grayDifference(await (await landscape(options)).draw(), plain)).toBeLessThan(1);
});

test("a resize is right on the next frame, by way of tiny and odd sizes", async () => {
  const rig = await landscape();
  for (const [width, height] of [
    [1, 1],
    [7, 3],
    [101, 57],
    [64, 36],
  ]) {
    rig.engine.setSize(width, height);
    expect(mean((await rig.draw()).grays())).toBeGreaterThan(60);
  }
  expect(grayDifference(await rig.headless.read(), plain)).toBeLessThan(1);
});

test("one frame with a camera that is not a number heals", async () => {
  const rig = await landscape();
  await rig.draw();
  rig.camera.position.y = NaN;
  await rig.draw();
  rig.camera.position.y = 100;
  expect(grayDifference(await rig.draw(3), plain)).toBeLessThan(2);
});

test("a mirror shows sky and clouds, and leaves the main view alone", async () => {
  const rig = await landscape();
  const mirror = new MirrorTexture("mirror", 64, rig.scene);
  Object.assign(mirror, { mirrorPlane: new Plane(0, -1, 0, 0), renderList: [] });
  rig.scene.customRenderTargets.push(mirror);
  expect(grayDifference(await rig.draw(), plain)).toBeLessThan(0.1);
  await rig.draw(2);
  const texels = await mirror.readPixels();
  const pixels = Array.from({ length: 64 * 64 }, (_, i) => texels.subarray(4 * i, 4 * i + 3));
  expect(mean(pixels.map(([red, , blue]) => blue > 1.4 * red))).toBeGreaterThan(0.02);
  expect(mean(pixels.map(([red]) => red > 150))).toBeGreaterThan(0.02);
});

test("each half of a split screen has its own view", async () => {
  const rig = await landscape({ width: 128 });
  const second = Object.assign(new FreeCamera("second", new Vector3(0, 6000, 0), rig.scene), {
    viewport: new Viewport(0.5, 0, 0.5, 1),
  });
  second.rotation.x = -1.2;
  rig.camera.viewport = new Viewport(0, 0, 0.5, 1);
  rig.scene.activeCameras = [rig.camera, second];
  const picture = await rig.draw();
  plain.mean().forEach((value, channel) => expect(picture.mean(0, 0, 0.5, 1)[channel]).toBeCloseTo(value, 2));
  const [red, , blue] = picture.mean(0.5, 0, 1, 1);
  expect(blue).toBeGreaterThan(1.3 * red);
});

test("a distant orthographic camera sees cloud shadows and is not drowned in fog", async () => {
  const rig = await landscape();
  rig.camera.position.set(0, 60_000, -60_000);
  rig.camera.setTarget(Vector3.Zero());
  Object.assign(rig.camera, {
    mode: Camera.ORTHOGRAPHIC_CAMERA,
    maxZ: 2e5,
    orthoLeft: -6000,
    orthoRight: 6000,
    orthoTop: 3400,
    orthoBottom: -3400,
  });
  const grays = (await rig.draw()).grays().sort();
  expect(grays[Math.floor(0.03 * grays.length)]).toBeLessThan(0.75 * grays[Math.floor(0.7 * grays.length)]);
});
