import { Rig } from "../support/rig.js";
import "../support/shaders.js";
import "../support/offlineAssets.js";
import "@babylonjs/core/Engines/WebGPU/Extensions/engine.computeShader.js";
import { Bone } from "@babylonjs/core/Bones/bone.js";
import { Skeleton } from "@babylonjs/core/Bones/skeleton.js";
import { HemisphericLight } from "@babylonjs/core/Lights/hemisphericLight.js";
import { ImportMeshAsync } from "@babylonjs/core/Loading/sceneLoader.js";
import { MultiMaterial } from "@babylonjs/core/Materials/multiMaterial.js";
import { OpenPBRMaterial } from "@babylonjs/core/Materials/PBR/openpbrMaterial.js";
import { Matrix, Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { GaussianSplattingMesh } from "@babylonjs/core/Meshes/GaussianSplatting/gaussianSplattingMesh.js";
import "@babylonjs/core/Meshes/instancedMesh.js";
import "@babylonjs/core/Meshes/thinInstanceMesh.js";
import "@babylonjs/core/Particles/computeShaderParticleSystem.js";
import { GPUParticleSystem } from "@babylonjs/core/Particles/gpuParticleSystem.js";
import "@babylonjs/loaders/glTF/2.0/glTFLoader.js";
import { WaterMaterial } from "@babylonjs/materials/water/waterMaterial.js";
import { createSky } from "babylon-welkin";
import { attachSky } from "babylon-welkin/materials";
import { paint } from "../../playground/src/scenes/parts/materials.ts";
import { attached, ball, puff, SPECIMENS } from "../../playground/src/scenes/parts/specimens.ts";
import { relativeError } from "../support/measures.js";
import { MURKY } from "../support/murk.js";
import { triangleGltf } from "../support/triangleGltf.js";

const METERS = 3000;
const CELL_PIXELS = 9;
const CELL_METERS = 4;

// WaterMaterial reads the window's name.
globalThis.name = "";

const lineUp = (rig) => ({
  black: (node) => ball(node, rig.unlit(0)),
  white: (node) => ball(node, rig.unlit(1)),
  ...SPECIMENS,
  OpenPBR: (node, scene) => ball(node, new OpenPBRMaterial("open", scene)),
  glTF: async (node, scene) => ((await ImportMeshAsync(`data:${triangleGltf().text}`, scene)).meshes[0].parent = node),
  instance: (node) => {
    const source = Object.assign(ball(node, rig.unlit(0.3)), { isVisible: false, parent: null });
    source.createInstance("instance").parent = node;
  },
  "thin instance": (node) =>
    Object.assign(ball(node, rig.unlit(0.3)), { parent: null }).thinInstanceAdd(node.computeWorldMatrix()),
  skinned: (node, scene) => {
    const mesh = Object.assign(ball(node, rig.unlit(0.3)), { parent: null, alwaysSelectAsActiveMesh: true });
    mesh.skeleton = new Skeleton("skeleton", "skeleton", scene);
    new Bone("bone", mesh.skeleton, null, node.computeWorldMatrix().clone(), null, Matrix.Identity());
    const weights = Array.from({ length: 4 * mesh.getTotalVertices() }, (_, i) => Number(i % 4 === 0));
    mesh.setVerticesData("matricesWeights", weights);
    mesh.setVerticesData(
      "matricesIndices",
      weights.map(() => 0),
    );
  },
  "multi-material": (node, scene) =>
    ball(node, Object.assign(new MultiMaterial("multi", scene), { subMaterials: [rig.unlit(0.3)] })),
  WaterMaterial: (node, scene) => {
    const still = {
      bumpTexture: paint(scene, 1, () => [0.5, 0.5, 1]),
      waveHeight: 0,
      colorBlendFactor: 1,
      colorBlendFactor2: 1,
    };
    ball(node, attached(Object.assign(new WaterMaterial("water", scene), still)));
  },
  "GPU particle": (node, scene) =>
    puff(node, new GPUParticleSystem("particle", { capacity: 1, randomTextureSize: 16 }, scene)),
  splat: (node, scene) => {
    // Several in one place, as each is a little transparent.
    const splats = new ArrayBuffer(32 * 8);
    for (let i = 0; i < 8; i++) {
      new Float32Array(splats, 32 * i, 6).fill(0.13, 3);
      new Uint8Array(splats, 32 * i + 24).set([200, 100, 50, 255, 255, 128, 128, 128]);
    }
    const mesh = Object.assign(new GaussianSplattingMesh("splat", null, scene), {
      parent: node,
      disableDepthSort: true,
    });
    mesh.updateData(splats);
    attachSky(mesh);
  },
});

test("every kind of material, side by side, takes the same air, cloud and fog within 2%", async () => {
  const names = Object.keys(lineUp());
  const fov = (CELL_METERS / METERS) * (180 / Math.PI);
  const rig = await Rig.create({ width: names.length * CELL_PIXELS, height: CELL_PIXELS, fov, sky: null });
  const { scene, camera } = rig.look(30);
  Object.assign(camera, { minZ: 100, maxZ: 1e4 });
  // Half floats in gamma space, which all of them can write. One lamp of the scene's own lights them all.
  scene.imageProcessingConfiguration.applyByPostProcess = false;
  scene.environmentIntensity = 0;
  new HemisphericLight("lamp", new Vector3(0, 0, -1), scene);
  for (const [index, build] of Object.values(lineUp(rig)).entries()) {
    const place = camera
      .getDirection(new Vector3(CELL_METERS * (index - (names.length - 1) / 2), 0, METERS))
      .add(camera.position);
    await build(Object.assign(rig.node(place.asArray(), 0.8 * CELL_METERS), { name: names[index] }), scene);
  }
  const colors = async () => {
    await rig.draw(3);
    const picture = await rig.draw(2);
    return names.map((_, index) =>
      picture.at(CELL_PIXELS * (index + 0.5), CELL_PIXELS / 2).map((value) => value ** 2.2),
    );
  };

  const bare = await colors();
  const sky = await createSky(scene, { ...MURKY, timeScale: 0 });
  sky.sun.setEnabled(false);
  const shown = await colors();

  const [inScatter, white] = shown;
  const transmittance = white.map((value, channel) => value - inScatter[channel]);
  expect(transmittance[1]).toBeLessThan(0.5);
  expect(inScatter[1]).toBeGreaterThan(0.02);
  const clear = scene.clearColor.toLinearSpace().asArray();
  expect(names.filter((_, index) => relativeError(bare[index], clear) < 0.02)).toEqual([]);
  expect(names.filter((_, index) => Math.max(...bare[index]) < 0.02)).toEqual(["black"]);
  const errors = names.map((name, index) => {
    const expected = bare[index].map((value, channel) => value * transmittance[channel] + inScatter[channel]);
    return [name, relativeError(shown[index], expected)];
  });
  expect(errors.filter(([, error]) => !(error < 0.02))).toEqual([]);
});

test("attachSky names what it cannot take", async () => {
  const rig = await Rig.create({ sky: null });
  expect(() => attachSky(ball(rig.node([0, 0, 0], 1), null))).toThrow(/a mesh with no material; expected a material/);
});
