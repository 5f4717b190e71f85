import { PBRMaterial } from "@babylonjs/core/Materials/PBR/pbrMaterial.js";
import { RawTexture } from "@babylonjs/core/Materials/Textures/rawTexture.js";
import { Texture } from "@babylonjs/core/Materials/Textures/texture.js";
import { Color3 } from "@babylonjs/core/Maths/math.color.js";
import type { Scene } from "@babylonjs/core/scene.js";
import { noise } from "./noise.ts";

const SIDE = 256;

/** A repeating texture whose channels, from 0 to 1, `color` gives for coordinates from 0 to 1. */
export function paint(scene: Scene, tiles: number, color: (u: number, v: number) => number[]): RawTexture {
  const texels = new Uint8ClampedArray(4 * SIDE * SIDE).fill(255);
  for (let i = 0; i < SIDE * SIDE; i++) {
    color((i % SIDE) / SIDE, Math.floor(i / SIDE) / SIDE).forEach(
      (value, channel) => (texels[4 * i + channel] = 255 * value),
    );
  }
  const texture = RawTexture.CreateRGBATexture(new Uint8Array(texels.buffer), SIDE, SIDE, scene, true);
  texture.wrapU = texture.wrapV = Texture.WRAP_ADDRESSMODE;
  texture.uScale = texture.vScale = tiles;
  return texture;
}

/** Four octaves that repeat from 0 to 1. With a `power` of 1, each is as steep as the last. */
function fractal(u: number, v: number, power: number): number {
  return [7, 17, 37, 79].reduce((sum, cells) => sum + noise(cells * u, cells * v, cells) / cells ** power, 0);
}

function roughNormals(scene: Scene, tiles: number, steepness: number): RawTexture {
  return paint(scene, tiles, (u, v) => {
    const here = fractal(u, v, 1);
    return [fractal(u + 1e-3, v, 1), fractal(u, v + 1e-3, 1)].map((next) => 0.5 + 120 * steepness * (here - next));
  });
}

export function matte(scene: Scene, red: number, green: number, blue: number): PBRMaterial {
  const material = new PBRMaterial("matte", scene);
  return Object.assign(material, {
    albedoColor: new Color3(red, green, blue),
    metallic: 0,
    roughness: 1,
    metallicF0Factor: 0.2,
  });
}

/** Mottles and roughens a material, this many times across a mesh's UVs. */
export function earthy(material: PBRMaterial, tiles: number): PBRMaterial {
  const scene = material.getScene();
  material.albedoTexture = paint(scene, 2.7 * tiles, (u, v) =>
    new Array<number>(3).fill(0.88 + 0.16 * fractal(u, v, 0.2)),
  );
  material.bumpTexture = roughNormals(scene, tiles, 0.55);
  return material;
}

export function glowing(scene: Scene, color: Color3): PBRMaterial {
  return Object.assign(new PBRMaterial("glow", scene), { unlit: true, albedoColor: color });
}
