// What a game has with or without a sky: terrain, 1,000 PBR meshes, the sun's shadows and 50 lamps.
import { ClusteredLightContainer } from "@babylonjs/core/Lights/Clustered/clusteredLightContainer.js";
import "@babylonjs/core/Lights/Clustered/clusteredLightingSceneComponent.js";
import type { DirectionalLight } from "@babylonjs/core/Lights/directionalLight.js";
import { SpotLight } from "@babylonjs/core/Lights/spotLight.js";
import type { Material } from "@babylonjs/core/Materials/material.js";
import { Color3 } from "@babylonjs/core/Maths/math.color.js";
import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { CreateBox } from "@babylonjs/core/Meshes/Builders/boxBuilder.js";
import type { Mesh } from "@babylonjs/core/Meshes/mesh.js";
import { TransformNode } from "@babylonjs/core/Meshes/transformNode.js";
import type { Scene } from "@babylonjs/core/scene.js";
import { matte } from "../scenes/parts/materials.ts";
import { hash } from "../scenes/parts/noise.ts";
import { castSunShadows } from "../scenes/parts/shadows.ts";
import { createTerrain } from "../scenes/parts/terrain.ts";

type Triple = readonly [number, number, number];

/** The main street runs north from here, on a terrace over the valley's floor. */
export const STREET = new Vector3(100, 12, -900);
/** The hall stands at the street's north end, and is open to the south. */
const HALL = { size: [24, 9, 30], z: 265 } as const;
const WALL_METERS = 0.4;
const MESHES = 1000;
const MATERIALS = 100;
const LAMPS = 50;
const HOUSES_ACROSS = 30;
const LOT_METERS = 15;
const SODIUM = new Color3(1, 0.56, 0.2);

export interface Town {
  readonly lamps: readonly SpotLight[];
  /** Its cube is the hall. */
  readonly hall: TransformNode;
}

export function buildTown(scene: Scene, sun: DirectionalLight): Town {
  const materials = Array.from({ length: MATERIALS }, (_, i) =>
    matte(scene, 0.3 + 0.3 * hash(i, 1), 0.26 + 0.2 * hash(i, 1), 0.2 + 0.15 * hash(i, 2)),
  );
  const meshes: Mesh[] = [];
  const block = ([width, height, depth]: Triple, place: Triple, material: Material = materials[0]!): void => {
    const position = STREET.add(new Vector3(...place));
    meshes.push(Object.assign(CreateBox("block", { width, height, depth }, scene), { material, position }));
  };

  block([500, 30, 560], [0, -15, 250], Object.assign(matte(scene, 0.08, 0.08, 0.085), { roughness: 0.6 }));
  const [width, height, depth] = HALL.size;
  block([width, WALL_METERS, depth], [0, height, HALL.z]);
  block([width, height, WALL_METERS], [0, height / 2, HALL.z + depth / 2]);
  for (const side of [-1, 1]) block([WALL_METERS, height, depth], [(side * width) / 2, height / 2, HALL.z]);

  const lamps = Array.from({ length: LAMPS }, (_, i) => {
    const [x, z] = [i % 2 ? 7 : -7, 5.5 * i];
    block([0.15, 6.4, 0.15], [1.1 * x, 3.2, z]);
    const lamp = new SpotLight("lamp", STREET.add(new Vector3(x, 6.3, z)), Vector3.Down(), 2.1, 1, scene, true);
    return Object.assign(lamp, { diffuse: SODIUM, specular: SODIUM, intensity: 200, range: 22 });
  });
  new ClusteredLightContainer("lamps", lamps, scene);

  for (let i = 0; meshes.length < MESHES; i++) {
    const column = (i % HOUSES_ACROSS) - (HOUSES_ACROSS - 1) / 2;
    const [x, z] = [LOT_METERS * (column + Math.sign(column)), LOT_METERS * Math.floor(i / HOUSES_ACROSS)];
    const storeys = 2 + Math.floor(4 * hash(i, 3) ** 2);
    block([10, 3 * storeys, 11], [x, 1.5 * storeys, z], materials[i % MATERIALS]);
  }
  castSunShadows(sun, [createTerrain(scene), ...meshes], 1500);

  const position = STREET.add(new Vector3(0, height / 2, HALL.z));
  return {
    lamps,
    hall: Object.assign(new TransformNode("hall", scene), { position, scaling: new Vector3(...HALL.size) }),
  };
}
