import { Color3 } from "@babylonjs/core/Maths/math.color.js";
import { Lerp } from "@babylonjs/core/Maths/math.scalar.functions.js";
import { Mesh } from "@babylonjs/core/Meshes/mesh.js";
import { VertexData } from "@babylonjs/core/Meshes/mesh.vertexData.js";
import type { Scene } from "@babylonjs/core/scene.js";
import { earthy, matte } from "./materials.ts";
import { noise, ramp } from "./noise.ts";

const CELLS = 320;
const RADIUS = 22_000;
const [MEADOW, FOREST, ROCK, SNOW] = [
  new Color3(0.115, 0.15, 0.04),
  new Color3(0.025, 0.05, 0.022),
  new Color3(0.19, 0.17, 0.15),
  new Color3(0.8, 0.82, 0.85),
];

/** The height of the land: a winding valley with a lake at y = 0, between ridges that rise with distance. */
export function heightAt(x: number, z: number): number {
  let [ridges, weight, amplitude, size] = [0, 1, 1, 5200];
  for (let octave = 0; octave < 7; octave++, amplitude *= 0.48, size /= 2.07) {
    const crest = (1 - Math.abs(noise(x / size + 3.1 * octave + 0.4, z / size - 1.7 * octave))) ** 2;
    ridges += crest * weight * amplitude;
    weight = Math.min(1, 0.25 + crest * weight);
  }
  const fromRiver = Math.abs(x - 700 * Math.sin(z / 2600) - 0.1 * z);
  const range = Math.hypot(x, z);
  const floor = 22 * ramp(150, 620, fromRiver + 260 * noise(x / 900, z / 900) + 0.5 * Math.max(0, -z - 1100)) - 12;
  const rise = ramp(350, 3600, fromRiver + 0.22 * Math.max(0, z - 3500)) * Lerp(620, 1350, ramp(2500, 11_000, range));
  return Lerp(floor + ridges * rise, -30, ramp(0.85 * RADIUS, RADIUS, range));
}

/** The land as one mesh, finest around the origin, and colored by height and slope. */
export function createTerrain(scene: Scene): Mesh {
  const spread = (index: number): number => (RADIUS * Math.sinh(2.6 * ((2 * index) / CELLS - 1))) / Math.sinh(2.6);
  const list = (): number[] => [];
  const [positions, normals, uvs, colors, indices] = [list(), list(), list(), list(), list()];
  for (let i = 0; i < (CELLS + 1) ** 2; i++) {
    const [column, row] = [i % (CELLS + 1), Math.floor(i / (CELLS + 1))];
    const [x, z] = [spread(column), spread(row)];
    positions.push(x, heightAt(x, z), z);
    uvs.push(x / RADIUS, z / RADIUS);
    if (column < CELLS && row < CELLS) indices.push(i, i + 1, i + CELLS + 1, i + 1, i + CELLS + 2, i + CELLS + 1);
  }
  VertexData.ComputeNormals(positions, indices, normals);
  for (let i = 0; i < positions.length; i += 3) {
    const [x, y, z] = positions.slice(i, i + 3) as [number, number, number];
    colors.push(...coverAt(x, y, z, normals[i + 1] as number).asArray(), 1);
  }
  const mesh = new Mesh("terrain", scene);
  Object.assign(new VertexData(), { positions, normals, uvs, colors, indices }).applyToMesh(mesh);
  mesh.material = earthy(matte(scene, 1, 1, 1), 19);
  return mesh;
}

const patchAt = (x: number, z: number): number => noise(x / 520, z / 520) + 0.6 * noise(x / 130, z / 130);

/** From 0 in the open to 1 in a forest. */
export function woodedness(x: number, y: number, z: number): number {
  const patch = patchAt(x, z);
  return ramp(-0.15, 0.2, patch + ramp(10, 160, y) - 0.45) * (1 - ramp(650, 950, y + 150 * patch));
}

function coverAt(x: number, y: number, z: number, flatness: number): Color3 {
  const patch = patchAt(x, z);
  const wooded = woodedness(x, y, z);
  const plants = Color3.Lerp(MEADOW.scale(1 + 0.3 * patch), FOREST, wooded);
  const bare = Color3.Lerp(plants, ROCK, Math.max(ramp(0.8, 0.66, flatness), ramp(850, 1200, y + 150 * patch)));
  return Color3.Lerp(bare, SNOW, ramp(1350, 1500, y + 160 * patch) * ramp(0.62, 0.78, flatness));
}
