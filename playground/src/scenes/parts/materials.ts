import { PBRMaterial } from "@babylonjs/core/Materials/PBR/pbrMaterial.js";
import { RawTexture } from "@babylonjs/core/Materials/Textures/rawTexture.js";
import { Texture } from "@babylonjs/core/Materials/Textures/texture.js";
import { Color3 } from "@babylonjs/core/Maths/math.color.js";
import type { Scene } from "@babylonjs/core/scene.js";
import { noise } from "./noise.ts";

const SIDE = 256;

export function matte(scene: Scene, red: number, green: number, blue: number): PBRMaterial {
  const material = new PBRMaterial("matte", scene);
  material.albedoColor = new Color3(red, green, blue);
  material.metallic = 0;
  material.roughness = 1;
  material.metallicF0Factor = 0.2;
  return material;
}

/** A repeating normal map of noise, which repeats `tiles` times across a mesh's UVs. */
export function roughNormals(scene: Scene, tiles: number, steepness: number): RawTexture {
  const heights = Array.from({ length: SIDE * SIDE }, (_, i) =>
    [5, 11, 23, 47].reduce(
      (sum, cells) => sum + noise((cells * (i % SIDE)) / SIDE, (cells * Math.floor(i / SIDE)) / SIDE, cells) / cells,
      0,
    ),
  );
  const at = (x: number, y: number): number => heights[(x % SIDE) + SIDE * (y % SIDE)] as number;
  const texels = new Uint8ClampedArray(4 * SIDE * SIDE).fill(255);
  for (let i = 0; i < heights.length; i++) {
    const [x, y] = [i % SIDE, Math.floor(i / SIDE)];
    texels[4 * i] = 127.5 + 30 * SIDE * steepness * (at(x, y) - at(x + 1, y));
    texels[4 * i + 1] = 127.5 + 30 * SIDE * steepness * (at(x, y) - at(x, y + 1));
  }
  const texture = RawTexture.CreateRGBATexture(new Uint8Array(texels.buffer), SIDE, SIDE, scene, true);
  texture.wrapU = texture.wrapV = Texture.WRAP_ADDRESSMODE;
  texture.uScale = texture.vScale = tiles;
  return texture;
}

export function water(scene: Scene, tiles: number): PBRMaterial {
  const material = new PBRMaterial("water", scene);
  material.albedoColor = new Color3(0.004, 0.016, 0.02);
  material.metallic = 0;
  material.roughness = 0.12;
  material.indexOfRefraction = 1.33;
  material.bumpTexture = roughNormals(scene, tiles, 0.22);
  return material;
}
