import { Matrix, Quaternion, Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { CreateCylinder } from "@babylonjs/core/Meshes/Builders/cylinderBuilder.js";
import { Mesh } from "@babylonjs/core/Meshes/mesh.js";
import { VertexData } from "@babylonjs/core/Meshes/mesh.vertexData.js";
import "@babylonjs/core/Meshes/thinInstanceMesh.js";
import type { Scene } from "@babylonjs/core/scene.js";
import { matte } from "./materials.ts";
import { hash } from "./noise.ts";

/** Stands a copy of a mesh, one unit high, at each place: turned, leaning a little, and about this many meters high. */
function plant(mesh: Mesh, places: readonly Vector3[], meters: number): Mesh {
  const matrices = places.flatMap((place, i) => {
    const turn = Quaternion.FromEulerAngles(0.06 * (hash(i, 7) - 0.5), 6.3 * hash(i, 8), 0);
    return [...Matrix.Compose(Vector3.One().scale(meters * (0.7 + 0.6 * hash(i, 9))), turn, place).asArray()];
  });
  mesh.thinInstanceSetBuffer("matrix", new Float32Array(matrices), 16);
  return mesh;
}

/** Plain cones, for woods seen from afar. */
export function plantFirs(scene: Scene, places: readonly Vector3[]): Mesh {
  const fir = CreateCylinder(
    "firs",
    { height: 1, diameterTop: 0, diameterBottom: 0.42, tessellation: 5, cap: Mesh.NO_CAP },
    scene,
  );
  fir.bakeTransformIntoVertices(Matrix.Translation(0, 0.45, 0));
  fir.material = matte(scene, 0.022, 0.045, 0.02);
  return plant(fir, places, 22);
}

/** Bare trunks under ragged crowns, which let the sun through in beams. */
export function plantPines(scene: Scene, places: readonly Vector3[]): Mesh[] {
  const trunk = CreateCylinder(
    "trunks",
    { height: 1, diameterTop: 0.004, diameterBottom: 0.026, tessellation: 9 },
    scene,
  );
  trunk.bakeTransformIntoVertices(Matrix.Translation(0, 0.49, 0));
  trunk.material = matte(scene, 0.11, 0.07, 0.045);

  const positions = Array.from({ length: 260 }, (_, i) => {
    const height = 0.34 + 0.66 * hash(i, 1);
    const [angle, reach] = [6.3 * hash(i, 2), (0.02 + 0.26 * (1 - height)) * (0.4 + 0.6 * hash(i, 3))];
    const point = (fraction: number, aside: number): number[] => [
      fraction * reach * Math.cos(angle + aside),
      height - fraction * reach * (0.35 + 1.2 * aside * (hash(i, 4) - 0.5)),
      fraction * reach * Math.sin(angle + aside),
    ];
    return [point(0, 0), point(1, -0.1), point(0.75, 0.2)].flat();
  }).flat();
  const [indices, normals] = [Array.from({ length: positions.length / 3 }, (_, i) => i), []];
  VertexData.ComputeNormals(positions, indices, normals);
  const crown = new Mesh("crowns", scene);
  Object.assign(new VertexData(), { positions, normals, indices }).applyToMesh(crown);
  crown.material = Object.assign(matte(scene, 0.035, 0.075, 0.025), { backFaceCulling: false, twoSidedLighting: true });
  return [plant(trunk, places, 22), plant(crown, places, 22)];
}

/** Places on a jittered square grid around the origin. */
export function scatter(side: number, spacing: number): Vector3[] {
  return Array.from({ length: side * side }, (_, i) => {
    const [x, z] = [(i % side) - side / 2 + hash(i, 11), Math.floor(i / side) - side / 2 + hash(i, 12)];
    return new Vector3(x * spacing, 0, z * spacing);
  });
}
