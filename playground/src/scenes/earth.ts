import { Quaternion, Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { CreateBox } from "@babylonjs/core/Meshes/Builders/boxBuilder.js";
import { Mesh } from "@babylonjs/core/Meshes/mesh.js";
import { VertexData } from "@babylonjs/core/Meshes/mesh.vertexData.js";
import type { Scene } from "@babylonjs/core/scene.js";
import type { Globe } from "babylon-welkin";
import { paintEarth } from "./parts/earthMap.ts";
import { matte, paint } from "./parts/materials.ts";
import { hash } from "./parts/noise.ts";
import type { Stage } from "./setup.ts";

const TOWN = { latitude: 45, longitude: 10 };
/** The planet's mesh has steps of this many degrees, which halve toward the town this many times. */
const STEP_DEGREES = 1.5;
const HALVINGS = 11;
/** The fields repeat after this, in a square of this many. */
const [FIELDS_METERS, FIELDS] = [4000, 16];

const vectorOf = ({ x, y, z }: Record<"x" | "y" | "z", number>): Vector3 => new Vector3(x, y, z);

/** The Earth, with one town to come down to. */
export function buildEarth({ scene, sky }: Stage): void {
  const globe = sky.globe!;
  const planet = createPlanet(scene, globe);
  const { albedo, roughness } = paintEarth(scene);
  const material = Object.assign(matte(scene, 1, 1, 1), {
    albedoTexture: albedo,
    metallicTexture: roughness,
    metallicF0Factor: 0.5,
  });
  material.useRoughnessFromMetallicTextureAlpha = false;
  material.useRoughnessFromMetallicTextureGreen = true;
  const fields = paint(scene, 1, (u, v) => [
    0.5 + 0.3 * (hash(Math.floor(FIELDS * u), Math.floor(FIELDS * v)) - 0.5),
    0.5,
    0.5,
    0.5,
  ]);
  Object.assign(material.detailMap, {
    texture: Object.assign(fields, { coordinatesIndex: 1 }),
    bumpLevel: 0,
    diffuseBlendLevel: 0.7,
    roughnessBlendLevel: 0,
    isEnabled: true,
  });
  planet.material = material;
  createTown(scene, globe);
  sky.weather.setFocus(planet.position);
}

/** Angles from `least` to `most`, closest together around one. */
function gridLines(least: number, most: number, middle: number): number[] {
  const even = Array.from({ length: (most - least) / STEP_DEGREES + 1 }, (_, i) => least + i * STEP_DEGREES);
  const near = Array.from({ length: HALVINGS }, (_, i) => (0.7 * STEP_DEGREES) / 2 ** i);
  return [...even, ...near.flatMap((step) => [middle - step, middle + step])].sort((a, b) => a - b);
}

/** Its vertices count from the town, so that floats hold those around it to well under a millimeter. */
function createPlanet(scene: Scene, globe: Globe): Mesh {
  const mesh = new Mesh("planet", scene);
  const origin = globe.positionAt(TOWN, mesh.position);
  const [longitudes, latitudes] = [gridLines(-180, 180, TOWN.longitude), gridLines(-90, 90, TOWN.latitude)];
  const list = (): number[] => [];
  const [positions, normals, uvs, uvs2, indices] = [list(), list(), list(), list(), list()];
  const fieldsPerDegree = (globe.radiusMeters * Math.PI) / 180 / FIELDS_METERS;
  for (const [row, latitude] of latitudes.entries()) {
    for (const [column, longitude] of longitudes.entries()) {
      const [i, above] = [row * longitudes.length + column, (row + 1) * longitudes.length + column];
      const position = globe.positionAt({ latitude, longitude }, new Vector3());
      normals.push(...position.normalizeToNew().asArray());
      positions.push(...position.subtractInPlace(origin).asArray());
      uvs.push(0.5 + longitude / 360, 0.5 - latitude / 180);
      uvs2.push((longitude - TOWN.longitude) * fieldsPerDegree, (latitude - TOWN.latitude) * fieldsPerDegree);
      if (row + 1 < latitudes.length && column + 1 < longitudes.length)
        indices.push(i, i + 1, above, i + 1, above + 1, above);
    }
  }
  Object.assign(new VertexData(), { positions, normals, uvs, uvs2, indices }).applyToMesh(mesh);
  // The camera picks the ground as it is dragged, and then tests only the bands that it points at.
  mesh.subdivide(24);
  return mesh;
}

function createTown(scene: Scene, globe: Globe): void {
  const houses = Array.from({ length: 100 }, (_, i) => {
    const height = 7 + 18 * hash(i, 3) ** 3;
    const house = CreateBox("house", { width: 14 + 8 * hash(i, 1), height, depth: 14 + 8 * hash(i, 2) }, scene);
    house.position.set(40 * ((i % 10) - 4.5), height / 2, 40 * (Math.floor(i / 10) - 4.5));
    return house;
  });
  const town = Object.assign(Mesh.MergeMeshes(houses)!, { name: "town", material: matte(scene, 0.55, 0.47, 0.38) });
  const { east, up, north } = globe.axesAt(TOWN);
  globe.positionAt(TOWN, town.position);
  town.rotationQuaternion = Quaternion.RotationQuaternionFromAxis(vectorOf(east), vectorOf(up), vectorOf(north));
}
