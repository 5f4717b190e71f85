// Tiles that `3d-tiles-renderer` streams from a server of the test's own.

import { globeRig, SYDNEY, WGS84 } from "../support/globe.js";

import { TilesRenderer } from "3d-tiles-renderer/babylonjs";
import { once } from "node:events";
import { createServer } from "node:http";
import { basename } from "node:path";
import { glbOf } from "../support/triangleGltf.js";

const SIDE = 4000;

// As much of a browser as it uses.
globalThis.FileReader ??= class {
  abort() {}
  readAsArrayBuffer(file) {
    void file.arrayBuffer().then((result) => this.onload({ target: { result } }));
  }
};
globalThis.requestAnimationFrame ??= (callback) => setTimeout(callback, 1);
globalThis.cancelAnimationFrame ??= clearTimeout;

/** A level square around the origin, as glTF has it, with y up. */
function squareGlb(isUnlit) {
  const corners = [
    [-1, -1],
    [-1, 1],
    [1, 1],
    [-1, -1],
    [1, 1],
    [1, -1],
  ].flatMap(([x, z]) => [(x * SIDE) / 2, 0, (z * SIDE) / 2]);
  const bytes = Buffer.from(new Float32Array([...corners, ...corners.map((_, i) => Number(i % 3 === 1))]).buffer);
  const unlit = { KHR_materials_unlit: {} };
  const vectors = { bufferView: 0, componentType: 5126, count: 6, type: "VEC3" };
  return glbOf(
    {
      asset: { version: "2.0" },
      extensionsUsed: Object.keys(unlit),
      scenes: [{ nodes: [0] }],
      nodes: [{ mesh: 0 }],
      meshes: [{ primitives: [{ attributes: { POSITION: 0, ...(!isUnlit && { NORMAL: 1 }) }, material: 0 }] }],
      materials: [
        {
          pbrMetallicRoughness: { baseColorFactor: [0.6, 0.1, 0.1, 1], metallicFactor: 0 },
          ...(isUnlit && { extensions: unlit }),
        },
      ],
      accessors: [
        { ...vectors, min: [-SIDE / 2, 0, -SIDE / 2], max: [SIDE / 2, 0, SIDE / 2] },
        { ...vectors, byteOffset: 72 },
      ],
      bufferViews: [{ buffer: 0, byteLength: bytes.length, byteStride: 12 }],
      buffers: [{ byteLength: bytes.length }],
    },
    bytes,
  );
}

async function serve(files) {
  const server = createServer(({ url }, response) => response.end(files[basename(url)])).listen(0, "127.0.0.1");
  await once(server, "listening");
  return server;
}

test.each([
  ["lit", false],
  ["unlit", true],
])("a %s tile takes the air, the clouds and their shadows with no call", async (_, isUnlit) => {
  const rig = await globeRig({
    width: 9,
    height: 9,
    fov: 2,
    rightHanded: true,
    sky: { globe: WGS84, fog: false, precipitation: false },
  });
  const { sky, scene } = rig;
  const { east, up, north } = sky.globe.axesAt(SYDNEY);
  const transform = [east, north, up, sky.globe.positionAt(SYDNEY)].flatMap(({ x, y, z }, i) => [
    x,
    y,
    z,
    Number(i === 3),
  ]);
  const root = {
    transform,
    boundingVolume: { sphere: [0, 0, 0, SIDE] },
    geometricError: 0,
    refine: "REPLACE",
    content: { uri: "square.glb" },
  };
  const server = await serve({
    "tileset.json": JSON.stringify({ asset: { version: "1.0" }, geometricError: 1e4, root }),
    "square.glb": squareGlb(isUnlit),
  });
  const tiles = new TilesRenderer(`http://127.0.0.1:${server.address().port}/tileset.json`, scene);
  try {
    // Babylon would take it for a browser, so it is there only until the tileset has come.
    globalThis.window = { location: { href: "http://127.0.0.1/" } };
    await new Promise((resolve) => {
      tiles.addEventListener("load-root-tileset", resolve);
      tiles.update();
    });
    delete globalThis.window;
    rig.visit(SYDNEY);
    rig.camera.maxZ = 1e6;
    rig.stand(0, 100, 0).look(-90).sky.setSun({ elevation: 60, azimuth: 0 });
    for (let i = 0; i < 500 && tiles.visibleTiles.size === 0; i++) {
      await rig.draw(1, () => tiles.update());
      await new Promise((resolve) => setTimeout(resolve, 10));
    }
    const from = async (meters) => (await rig.stand(0, meters, 0).settled()).mean();
    const [near, far] = [await from(100), await from(40_000)];
    expect(near[0]).toBeGreaterThan(4 * near[1]);
    expect(far[2] / far[0]).toBeGreaterThan(1.1 * (near[2] / near[0]));

    sky.weather.set("overcast");
    const [under, over] = [await from(100), await from(40_000)];
    expect(under[0]).toBeGreaterThan(4 * under[1]);
    expect(under[0]).toBeLessThan(0.7 * near[0]);
    expect(over[0] / over[1]).toBeLessThan(1.15);
    sky.setSun({ elevation: -30, azimuth: 0 });
    expect((await from(100))[0]).toBeLessThan(1e-4 * near[0]);
  } finally {
    tiles.dispose();
    server.close();
  }
});
