// Scenes that are set up in other ways must all show the plain scene's picture.

import { DEGREE } from "../support/rig.js";
import { landscape } from "../support/landscape.js";

import { Camera } from "@babylonjs/core/Cameras/camera.js";
import { FreeCamera } from "@babylonjs/core/Cameras/freeCamera.js";
import { PointLight } from "@babylonjs/core/Lights/pointLight.js";
import { MirrorTexture } from "@babylonjs/core/Materials/Textures/mirrorTexture.js";
import { Plane } from "@babylonjs/core/Maths/math.plane.js";
import { RenderTargetTexture } from "@babylonjs/core/Materials/Textures/renderTargetTexture.js";
import { ReflectionProbe } from "@babylonjs/core/Probes/reflectionProbe.js";
import { Matrix, Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { Viewport } from "@babylonjs/core/Maths/math.viewport.js";

import { gradientEnergy, grayDifference, mean } from "../support/measures.js";

let plain;
beforeAll(async () => (plain = await (await landscape()).draw()));

test.each([
  ["reverse depth", { prepare: ({ engine }) => (engine.useReverseDepthBuffer = true) }],
  ["a right-handed scene", { rightHanded: true }],
  ["a world in centimeters", { unit: 0.01 }],
  ["a world in kilometers", { unit: 1000 }],
  ["large-world rendering", { useLargeWorldRendering: true }],
  ["4× MSAA", { antialias: true }],
  [
    "logarithmic depth",
    {
      prepare: ({ scene }) =>
        scene.onNewMaterialAddedObservable.add(
          (material) => material.name === "matte" && (material.useLogarithmicDepth = true),
        ),
      maxZ: 1e6,
      // Babylon clips a triangle that reaches behind such a camera in the wrong place.
      subdivisions: 200,
    },
  ],
  ["a far plane", { maxZ: 1e5 }],
])("%s", async (_, { maxZ = 0, ...options }) => {
  const rig = await landscape(options);
  rig.camera.maxZ = maxZ;
  await new Promise((resolve) => setTimeout(resolve, 10));
  expect(grayDifference(await rig.draw(), plain)).toBeLessThan(1);
});

test("with large-world rendering, a scene 3,000 km from the origin has the same fog, and clouds as fine", async () => {
  const rig = await landscape({ useLargeWorldRendering: true });
  const pictures = async () => {
    rig.sky.weather.set("clear");
    const clear = await rig.draw();
    rig.sky.weather.set({ cover: 0.4, type: 1 });
    return { clear, cloudy: await rig.draw() };
  };
  const near = await pictures();
  for (const node of [rig.camera, rig.ground, ...rig.scene.transformNodes]) node.position.x += 3e6;
  const far = await pictures();
  expect(grayDifference(far.clear, near.clear)).toBeLessThan(1);
  expect(grayDifference(far.cloudy, far.clear)).toBeGreaterThan(5);
  expect(Math.abs(Math.log2(gradientEnergy(far.cloudy) / gradientEnergy(near.cloudy)))).toBeLessThan(1.5);
});

test("a resize is right on the next frame, by way of tiny and odd sizes", async () => {
  const rig = await landscape();
  // Babylon cannot draw to a canvas of no size, but it can to such a viewport.
  rig.camera.viewport = new Viewport(0, 0, 0, 0);
  await rig.draw();
  rig.camera.viewport = new Viewport(0, 0, 1, 1);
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

test("so does one with a sun or a lamp that is not a number", async () => {
  const rig = await landscape();
  const lamp = Object.assign(new PointLight("lamp", new Vector3(60, 80, 200), rig.scene), { intensity: 3000 });
  rig.sky.fog.addLight(lamp);
  const { sun } = rig.sky;
  const before = await rig.settled();
  for (const [owner, name] of [
    [sun.direction, "x"],
    [sun.diffuse, "r"],
    [sun, "intensity"],
    [lamp.position, "x"],
    [lamp.diffuse, "r"],
    [lamp, "intensity"],
    [lamp, "range"],
    [rig.camera.rotation, "y"],
    [rig.camera, "fov"],
    [rig.scene.getTransformNodeByName("volume").position, "x"],
  ]) {
    const value = owner[name];
    owner[name] = NaN;
    await rig.draw();
    owner[name] = value;
    expect(grayDifference(await rig.draw(2), before)).toBeLessThan(2);
  }
});

test("a mirror shows sky and clouds, and leaves the main view alone", async () => {
  const rig = await landscape();
  const mirror = new MirrorTexture("mirror", 64, rig.scene);
  Object.assign(mirror, { mirrorPlane: new Plane(0, -1, 0, 0), renderList: [] });
  rig.scene.customRenderTargets.push(mirror);
  expect(grayDifference(await rig.draw(), plain)).toBeLessThan(0.1);
  // The low sky is pale with haze.
  await rig.look(-15).draw(2);
  const texels = await mirror.readPixels();
  const pixels = Array.from({ length: 64 * 64 }, (_, i) => texels.subarray(4 * i, 4 * i + 3));
  expect(mean(pixels.map(([red, , blue]) => blue > 1.4 * red))).toBeGreaterThan(0.02);
  expect(mean(pixels.map(([red]) => red > 150))).toBeGreaterThan(0.02);
});

test("a reflection probe and a minimap see the sky, and leave the main view alone", async () => {
  const rig = await landscape();
  const probe = new ReflectionProbe("probe", 16, rig.scene);
  probe.position.y = 100;
  const minimap = new RenderTargetTexture("minimap", 16, rig.scene);
  minimap.activeCamera = Object.assign(new FreeCamera("above", new Vector3(0, 100, 0), rig.scene), {
    rotation: new Vector3(-0.5, 0, 0),
  });
  minimap.renderList = null;
  rig.scene.customRenderTargets.push(probe.cubeTexture, minimap);
  expect(grayDifference(await rig.draw(), plain)).toBeLessThan(0.1);
  await rig.draw(2);
  for (const texels of [await probe.cubeTexture.readPixels(4), await minimap.readPixels()]) {
    const pixels = Array.from({ length: 16 * 16 }, (_, i) => texels.subarray(4 * i, 4 * i + 3));
    expect(mean(pixels.map(([red, , blue]) => blue > 1.3 * red))).toBeGreaterThan(0.02);
    expect(mean(pixels.map(([red]) => red > 150))).toBeGreaterThan(0.02);
  }
});

test("in stereo with asymmetric frusta, each eye sees fog and clouds where a lone camera in its place does", async () => {
  const EYES = [
    [-30, 0.25],
    [30, -0.25],
  ];
  /** The same view as a centered camera's, moved sideways by a whole number of pixels. */
  const lean = (camera, shift) => {
    const projection = Matrix.PerspectiveFovLH(50 * DEGREE, 64 / 36, 1, 0, true);
    projection.addAtIndex(8, shift);
    camera.freezeProjectionMatrix(projection);
  };
  const rig = await landscape({ width: 128 });
  rig.camera.setCameraRigMode(Camera.RIG_MODE_CUSTOM, {});
  rig.camera.rigCameras.forEach((eye, index) => {
    lean(eye, EYES[index][1]);
    eye.viewport = new Viewport(0.5 * index, 0, 0.5, 1);
    eye.position.set(EYES[index][0], 100, 0);
    eye.rotation.copyFrom(rig.camera.rotation);
  });
  const stereo = (await rig.draw()).grays();

  for (const [index, [east, shift]] of EYES.entries()) {
    const lone = await landscape();
    lone.camera.position.x = east;
    const grays = (await lone.draw()).grays();
    const errors = Array.from({ length: 48 * 36 }, (_, i) => {
      const [x, y] = [8 + (i % 48), Math.floor(i / 48)];
      return Math.abs(stereo[128 * y + 64 * index + x + 32 * shift] - grays[64 * y + x]);
    });
    expect(mean(errors)).toBeLessThan(3);
  }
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
  const distant = await rig.draw();
  const grays = distant.grays().sort();
  expect(grays[Math.floor(0.03 * grays.length)]).toBeLessThan(0.75 * grays[Math.floor(0.7 * grays.length)]);
  rig.camera.position.scaleInPlace(0.1);
  expect(grayDifference(await rig.draw(), distant)).toBeLessThan(1);
});
