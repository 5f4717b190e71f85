import { ballDensity } from "../support/cloudReference.js";
import { LEAN, PHYSICAL, Rig, VOID } from "../support/rig.js";

import { Matrix, Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { CreateBox } from "@babylonjs/core/Meshes/Builders/boxBuilder.js";
import { CreateGround } from "@babylonjs/core/Meshes/Builders/groundBuilder.js";
import { CreateSphere } from "@babylonjs/core/Meshes/Builders/sphereBuilder.js";
import { CreateTorus } from "@babylonjs/core/Meshes/Builders/torusBuilder.js";
import { Mesh } from "@babylonjs/core/Meshes/mesh.js";
import "@babylonjs/core/Meshes/instancedMesh.js";
import "@babylonjs/core/Meshes/thinInstanceMesh.js";
import { Scene } from "@babylonjs/core/scene.js";
import { grayDifference, mean, relativeError } from "../support/measures.js";

const DARK = { ...PHYSICAL, atmosphere: VOID, fog: false, quality: LEAN };
const ball = (rig, position, options) =>
  rig.sky.clouds.addVolume({
    node: rig.node(position, 400),
    size: [32, 32, 32],
    density: ballDensity(32),
    erosion: 0,
    ...options,
  });

test("a grid is drawn as given, x fastest, from outside and from inside", async () => {
  const rig = await Rig.create({ fov: 2, sky: DARK });
  // Only the east half of the top holds cloud.
  const density = Float32Array.from({ length: 16 * 8 * 4 }, (_, i) =>
    i % 16 >= 8 && Math.floor(i / 16) % 8 >= 4 ? 0.5 : 0,
  );
  rig.sky.clouds.addVolume({
    node: rig.node([0, 1000, 1000], 400),
    size: [16, 8, 4],
    density,
    extinctionPerMeter: 0.005,
    erosion: 0,
  });
  const card = rig.card(3000);
  for (const [position, depth] of [
    [[100, 1100, 0], 1],
    [[-100, 1100, 0], 0],
    [[100, 900, 0], 0],
    [[100, 1100, 1000], 0.5],
  ]) {
    rig.camera.position.set(...position);
    await rig.sky.settle();
    expect(relativeError((await rig.transferTo(card)).transmittance, Math.exp(-depth))).toBeLessThan(0.03);
  }
});

test("it casts a shadow that follows its node, until it is disposed", async () => {
  const rig = await Rig.create({ sky: { ...DARK, quality: "high" } });
  rig.sky.setSun({ elevation: 90, azimuth: 0 });
  rig.scene.environmentIntensity = 0;
  rig.look(-89.9).card(1, rig.matte());
  const cloud = ball(rig, [0, 1000, 0], { extinctionPerMeter: 1 / 400 });
  expect(relativeError((await rig.settled()).center, 1 / Math.PI / Math.E)).toBeLessThan(0.08);
  cloud.node.position.x = 600;
  expect(relativeError((await rig.draw(18)).center, 1 / Math.PI)).toBeLessThan(0.02);
  cloud.node.position.x = 0;
  cloud.node.dispose();
  expect(relativeError((await rig.draw(18)).center, 1 / Math.PI)).toBeLessThan(0.02);
});

test("erosion frays it, and two grids of different sizes show side by side", async () => {
  const rig = await Rig.create({ width: 64, height: 32, fov: 15, sky: DARK });
  rig.camera.position.y = 1000;
  const left = ball(rig, [-250, 1000, 2000]);
  ball(rig, [250, 1000, 2000], { size: [20, 20, 20], density: ballDensity(20) });
  const plain = await rig.draw();
  expect(relativeError(plain.mean(0, 0, 0.5, 1), plain.mean(0.5, 0, 1, 1))).toBeLessThan(0.25);
  left.erosion = 1;
  const frayed = await rig.settled();
  const area = (picture) => mean(picture.grays().map((gray) => gray > 2));
  expect(area(frayed)).toBeLessThan(0.98 * area(plain));
});

test("the largest grid works, and a wrong one gets a clear error", async () => {
  const rig = await Rig.create({ sky: DARK });
  const node = rig.node([0, 500, 0], 200);
  const add = (options) => () =>
    rig.sky.clouds.addVolume({ node, size: [2, 2, 2], density: new Float32Array(8), ...options });
  expect(add({ density: new Float32Array(7) })).toThrow(
    "volume.density has 7 values; expected 8, for a size of 2 × 2 × 2.",
  );
  expect(add({ size: [2, 257, 2] })).toThrow("volume.size.1 got 257; expected a whole number from 1 to 256.");
  expect(add({ density: new Float32Array(8).fill(NaN) })).toThrow(/volume\.density\.0 got NaN/);
  expect(add({ node: undefined })).toThrow(/volume\.node.*TransformNode/);
  const cloud = add({ size: [256, 256, 256], density: new Float32Array(256 ** 3).fill(1) })();
  expect(() => (cloud.erosion = 2)).toThrow(/volume\.erosion got 2/);
  expect((await rig.look(89).draw()).center[1]).toBeGreaterThan(0.02);
});

const BALL = [{ shape: "sphere", scaling: 1000 }];
const at = (x, y, z) => new Vector3(x, y, z);

test("with no erosion, a ray loses the light that its chords of the shapes take", async () => {
  // A unit is 10 m.
  const rig = await Rig.create({ width: 8, height: 8, fov: 0.5, sky: { ...DARK, metersPerUnit: 10 } });
  const shapes = [
    { shape: "sphere", position: at(-30, 0, 0), scaling: 40 },
    { shape: "box", position: at(30, 0, 0), scaling: at(40, 40, 40) },
  ];
  const add = () =>
    rig.sky.clouds.addVolume({
      node: rig.node([0, 100, 100], [1, 1, 2]),
      shapes,
      extinctionPerMeter: 0.001,
      erosion: 0,
    });
  add();
  const card = rig.card(300);
  const opticalDepthFrom = async (...position) => {
    await rig.stand(...position).sky.settle();
    return -Math.log((await rig.transferTo(card)).transmittance[1]);
  };
  expect(relativeError(await opticalDepthFrom(-30, 100, 0), 0.8)).toBeLessThan(0.03);
  expect(relativeError(await opticalDepthFrom(-30, 112, 0), 0.64)).toBeLessThan(0.03);
  expect(relativeError(await opticalDepthFrom(30, 112, 100), 0.4)).toBeLessThan(0.03);
  expect(await opticalDepthFrom(0, 100, 0)).toBeLessThan(0.005);
  add();
  expect(relativeError(await opticalDepthFrom(30, 100, 0), 1.6)).toBeLessThan(0.03);
});

test("in a clear sky a ball has billows that shade each other and rise, at any size, and a save keeps it", async () => {
  const side = 48;
  const sky = { ...DARK, exposure: 4, clouds: { shadows: false, panorama: false, shafts: false } };
  const rig = await Rig.create({ width: side, height: side, fov: 30, hdr: false, sky });
  rig.sky.setSun({ elevation: 20, azimuth: 120 });
  const cloud = rig.sky.clouds.addVolume({ node: rig.node([0, 2000, 0], 1), shapes: BALL, erosion: 0 });
  rig.stand(0, 2000, -3000);
  const isCloud = (picture) => picture.grays().map((gray) => gray > 8);
  /** The area that only one of two pictures covers, over that of the first. */
  const unlike = (...pictures) => {
    const [one, other] = pictures.map(isCloud);
    return mean(one.map((each, i) => each !== other[i])) / mean(one);
  };
  const roughness = (picture) => {
    const grays = picture.grays();
    const middle = [...grays.keys()].filter((i) => Math.hypot((i % side) - side / 2, i / side - side / 2) < side / 5);
    const bends = middle.map((i) => Math.abs(grays[i - 2] - 2 * grays[i] + grays[i + 2]));
    // The median leaves out the edge of the ball's own shade.
    return bends.sort((a, b) => a - b)[bends.length >> 1];
  };
  const smooth = await rig.settled();
  cloud.erosion = 0.7;
  const billowing = await rig.settled();
  expect(unlike(smooth, billowing)).toBeGreaterThan(0.08);
  expect(unlike(smooth, billowing)).toBeLessThan(0.7);
  expect(roughness(billowing)).toBeGreaterThan(2 * roughness(smooth));

  cloud.node.scaling.setAll(0.05);
  cloud.node.computeWorldMatrix(true);
  const small = await rig.stand(0, 2000, -150).settled();
  expect(unlike(billowing, small)).toBeLessThan(0.15);
  expect(relativeError(small.mean(), billowing.mean())).toBeLessThan(0.2);

  rig.sky.weather.advance(200);
  const later = await rig.settled();
  expect(unlike(small, later)).toBeGreaterThan(0.08);
  const saved = JSON.parse(JSON.stringify(rig.sky.save()));
  cloud.dispose();
  rig.sky.restore(saved);
  expect(grayDifference(await rig.settled(), later)).toBeLessThan(0.5);
});

test("a mesh's cloud fills what it encloses, however it was modeled, and follows it", async () => {
  const { scene, sky } = await Rig.create({ sky: DARK });
  /** The densities at points around the mesh's origin. */
  const densities = (mesh, ...points) => {
    const cloud = sky.clouds.addVolume({ mesh, erosion: 0 });
    mesh.position.y += 2000;
    mesh.computeWorldMatrix(true);
    const found = points.map(([x, y, z]) => sky.weather.densityAt(at(x, 2000 + y, z)));
    mesh.dispose();
    expect(() => (cloud.erosion = 1)).toThrow(/disposed/);
    return found;
  };
  const sphere = (options) => CreateSphere("sphere", { diameter: 1000, segments: 8, ...options }, scene);

  const insideOut = sphere({ sideOrientation: Mesh.BACKSIDE }).convertToUnIndexedMesh();
  insideOut.scaling.set(-2, 0.5, 1);
  expect(densities(insideOut, [0, 0, 0], [900, 0, 0], [0, 200, 0], [0, 310, 0], [1080, 0, 0])).toEqual([1, 1, 1, 0, 0]);
  expect(densities(sphere({ slice: 0.5 }), [0, 100, 0], [0, 400, 0], [0, -100, 0])).toEqual([1, 1, 0]);
  const ring = CreateTorus("ring", { diameter: 1000, thickness: 600 }, scene);
  expect(densities(ring, [500, 0, 0], [0, 0, 0])).toEqual([1, 0]);
  expect(densities(CreateGround("sheet", { width: 900, height: 900 }, scene), [0, 0, 0], [0, 90, 0])).toEqual([1, 0]);

  // As in a glTF file: an empty, mirrored root, over parts that cross each other.
  const root = Object.assign(new Mesh("root", scene), { scaling: at(100, 100, -100) });
  const box = Object.assign(CreateBox("box", { size: 4 }, scene), { parent: root });
  Object.assign(box.createInstance("instance"), { parent: box, position: at(0, 0, 3) });
  const thin = Object.assign(CreateBox("thin", { size: 4 }, scene), { parent: root });
  thin.thinInstanceAdd(Matrix.Translation(8, 0, 0));
  expect(densities(root, [0, 0, -150], [0, 0, -400], [800, 0, 0], [400, 0, 0], [0, 0, 300])).toEqual([1, 1, 1, 0, 0]);
});

test("a wrong form gets a clear error", async () => {
  const rig = await Rig.create({ sky: DARK });
  const node = rig.node([0, 500, 0], 1);
  const add = (options) => () => rig.sky.clouds.addVolume(options);
  const box = (scene = rig.scene) => CreateBox("box", {}, scene);
  const [broken, crowd] = [box(), box()];
  broken.setVerticesData("position", new Float32Array(72).fill(NaN));
  crowd.thinInstanceSetBuffer("matrix", new Float32Array(16 * 170_000));
  for (const [options, message] of [
    [{ node }, /^volume\.shapes got undefined/],
    [{ node, shapes: [] }, "volume.shapes got []; expected a list of 1 to 64 shapes"],
    [{ node, shapes: new Array(65).fill(BALL[0]) }, /^volume\.shapes got .*1 to 64/],
    [{ node, shapes: [{ shape: "cone" }] }, 'volume.shapes.0.shape got "cone"; expected one of "box", "sphere".'],
    [{ node, shapes: [{ shape: "box", radius: 1 }] }, /^volume\.shapes\.0\.radius is not a known.*scaling/],
    [{ node, shapes: [{ shape: "box", scaling: 0 }] }, "volume.shapes.0.scaling got 0; expected a number from"],
    [{ node, shapes: [{ shape: "box", position: at(0, NaN, 0) }] }, "volume.shapes.0.position.y got NaN"],
    [{ node, shapes: [{ shape: "box", position: [0, 0, 0] }] }, /position got \[0,0,0\]; expected a Vector3/],
    [{ mesh: box(), shapes: BALL }, "volume.shapes is not a known setting"],
    [{ mesh: node }, /^volume\.mesh got a TransformNode, "volume", with no triangles/],
    [{ mesh: broken }, /^volume\.mesh got a Mesh, "box", with a corner that is missing or not finite/],
    [{ mesh: crowd }, /with 2040000 triangles; expected at most 2000000/],
    [{ mesh: Object.assign(box(), { scaling: at(1, 0, 1) }) }, /^volume\.mesh .* with a scaling of 0/],
    [{ mesh: box(new Scene(rig.engine)) }, /^volume\.mesh .* of another scene/],
  ])
    expect(add(options)).toThrow(message);
  expect(rig.sky.weather.save().voxelClouds).toEqual([]);
});
