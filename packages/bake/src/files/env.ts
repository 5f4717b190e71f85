// Babylon's environment format: a JSON manifest with the irradiance, then an RGBD image for each face of each level.
// The cube is in sky space, since Babylon flips z when it reads one in a right-handed scene.

import { Constants } from "@babylonjs/core/Engines/constants.js";
import { ToGammaSpace } from "@babylonjs/core/Maths/math.constants.js";
import { Clamp } from "@babylonjs/core/Maths/math.scalar.functions.js";
import { CubeMapToSphericalPolynomialTools } from "@babylonjs/core/Misc/HighDynamicRange/cubemapToSphericalPolynomial.js";
import { amend, group, oneOf } from "@welkin/settings";
import { checkPanorama, type BakedPanorama, type Panorama } from "../panorama.ts";
import { concatenate } from "./bytes.ts";
import { toPng } from "./png.ts";
import { prefilterFace } from "./prefilter.ts";
import { Pyramid } from "./pyramid.ts";

export interface EnvOptions {
  /** The side of the cube, in texels: 32, 64, 128, 256 or 512, and 256 unless given. A panorama four times as wide fills it. */
  readonly size?: number;
}

const MAGIC = [0x86, 0x16, 0x87, 0x96, 0xf6, 0xd6, 0x96, 0x36];
/** Babylon reads level log2(alpha × size) times this. It is what Babylon's own files have. */
const LOD_SCALE = 0.8;
/** The side of the cube to which the irradiance is fitted. */
const IRRADIANCE_SIDE = 32;
const FACES = [0, 1, 2, 3, 4, 5];

/**
 * The bytes of a Babylon `.env` file: a prefiltered cube and its irradiance, with the `sun` in its manifest. It is made
 * from the panorama's `environment`, so a `DirectionalLight` beside it does not bring the sun a second time.
 */
export async function toEnv(
  panorama: BakedPanorama | Panorama,
  options: EnvOptions = {},
): Promise<Uint8Array<ArrayBuffer>> {
  checkPanorama(panorama);
  const { size } = amend(group({ size: oneOf([32, 64, 128, 256, 512]) }), { size: 256 }, options, "options");
  const pyramid = new Pyramid("environment" in panorama ? panorama.environment : panorama);
  const images: Uint8Array[] = [];
  const mipmaps: { position: number; length: number }[] = [];
  for (let level = 0, position = 0; size >> level > 0; level++) {
    const side = size >> level;
    const alpha = level === 0 ? 0 : Math.min(2 ** (level / LOD_SCALE) / size, 1);
    for (const face of FACES) {
      const image = await toPng(toRgbd(prefilterFace(pyramid, face, side, alpha), side), side);
      images.push(image);
      mipmaps.push({ position, length: image.length });
      position += image.length;
    }
  }
  const manifest = {
    version: 2,
    width: size,
    imageType: "image/png",
    irradiance: irradianceOf(pyramid),
    specular: { mipmaps, lodGenerationScale: LOD_SCALE },
    sun: panorama.sun,
  };
  return concatenate([Uint8Array.from(MAGIC), new TextEncoder().encode(`${JSON.stringify(manifest)}\0`), ...images]);
}

/** As Babylon's `toRGBD`: the color in gamma space, and in alpha a divisor that lets it reach 255. A face is stored upside down. */
function toRgbd(rgb: Float32Array, side: number): Uint8ClampedArray {
  const rgbd = new Uint8ClampedArray(4 * side * side);
  for (let texel = 0; texel < side * side; texel++) {
    const from = 3 * texel;
    const to = 4 * (side * (side - 1 - Math.floor(texel / side)) + (texel % side));
    const divisor = Clamp(Math.floor(255 / Math.max(rgb[from]!, rgb[from + 1]!, rgb[from + 2]!)), 1, 255);
    for (let channel = 0; channel < 3; channel++)
      rgbd[to + channel] = 255 * ((rgb[from + channel]! * divisor) / 255) ** ToGammaSpace;
    rgbd[to + 3] = divisor;
  }
  return rgbd;
}

function irradianceOf(pyramid: Pyramid): Record<string, number[]> {
  const face = (index: number): Float32Array => prefilterFace(pyramid, index, IRRADIANCE_SIDE, 0);
  const polynomial = CubeMapToSphericalPolynomialTools.ConvertCubeMapToSphericalPolynomial({
    right: face(0),
    left: face(1),
    up: face(2),
    down: face(3),
    front: face(4),
    back: face(5),
    size: IRRADIANCE_SIDE,
    format: Constants.TEXTUREFORMAT_RGB,
    type: Constants.TEXTURETYPE_FLOAT,
    gammaSpace: false,
  });
  const terms = ["x", "y", "z", "xx", "yy", "zz", "xy", "yz", "zx"] as const;
  return Object.fromEntries(terms.map((term) => [term, polynomial[term].asArray()]));
}
