/** A glTF file with one red triangle that has a side of about 1, faces both ways and surrounds the origin. */
export function triangleGltf(uri) {
  const bytes = Buffer.from(new Float32Array([-0.5, -0.4, 0, 0.5, -0.4, 0, 0, 0.6, 0]).buffer);
  const text = JSON.stringify({
    asset: { version: "2.0" },
    scenes: [{ nodes: [0] }],
    nodes: [{ mesh: 0 }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0 }, material: 0 }] }],
    materials: [
      { doubleSided: true, pbrMetallicRoughness: { baseColorFactor: [0.8, 0.02, 0.02, 1], metallicFactor: 0 } },
    ],
    accessors: [
      { bufferView: 0, componentType: 5126, count: 3, type: "VEC3", min: [-0.5, -0.4, 0], max: [0.5, 0.6, 0] },
    ],
    bufferViews: [{ buffer: 0, byteLength: bytes.length }],
    buffers: [
      { byteLength: bytes.length, uri: uri ?? `data:application/octet-stream;base64,${bytes.toString("base64")}` },
    ],
  });
  return { text, bytes };
}

/** The same in a binary file. */
export const triangleGlb = () => glbOf(JSON.parse(triangleGltf().text));

/** A binary glTF file. Its own buffer, if it has one, must be whole words. */
export function glbOf(document, bytes) {
  const text = JSON.stringify(document);
  const words = (...values) => Buffer.from(new Uint32Array(values).buffer);
  const chunk = (type, data) => [words(data.length), Buffer.from(type), data];
  const chunks = Buffer.concat([
    ...chunk("JSON", Buffer.from(text.padEnd(4 * Math.ceil(text.length / 4)))),
    ...(bytes ? chunk("BIN\0", bytes) : []),
  ]);
  return Buffer.concat([Buffer.from("glTF"), words(2, 12 + chunks.length), chunks]);
}
