import { FromHalfFloat } from "@babylonjs/core/Misc/textureTools.js";
import { AIR_TABLE, surfaceBinderOf, type Frame, type Texture } from "@welkin/core";

interface Source {
  readonly name: string;
  readonly texture: Texture | undefined;
  readonly slice?: number;
  /** From a stored value to a linear one that can be shown. */
  readonly decode?: (value: number) => number;
}

/** Larger textures are shown with texels left out. */
const WIDEST = 384;

/** Reads back the tables and images that are in use, as data URLs. */
export async function takePictures(frame: Frame): Promise<{ name: string; url: string }[]> {
  const { regions } = frame.atlas;
  const view = surfaceBinderOf(frame.scene)?.view;
  const bright = (value: number): number => 3 * value;
  const sources: Source[] = [
    { name: "Transmittance", texture: regions.transmittanceTable.source, decode: (depth) => Math.exp(-depth) },
    { name: "Sky light", texture: regions.skyLightTable.source, decode: (logarithm) => 15 * Math.exp(logarithm) },
    { name: "Air", texture: view?.air, slice: 2 * AIR_TABLE.AIR_SLICES - 1, decode: (value) => value / (1 + value) },
    { name: "Cloud shadows", texture: regions.cloudShadows.source },
    { name: "Cloud panorama", texture: regions.cloudPanorama.source, decode: bright },
    { name: "Cloud view", texture: view?.records.regions.cloudImage.source, decode: bright },
  ];
  const used = sources.filter(({ texture }) => texture && texture.width > 1);
  return Promise.all(used.map(async (source) => ({ name: source.name, url: await pictureOf(frame, source) })));
}

async function pictureOf({ gpu }: Frame, { texture, slice = 0, decode = (value) => value }: Source): Promise<string> {
  const { handle, width, height } = texture as Texture;
  const bytesPerRow = 256 * Math.ceil(width / 32);
  const halves = new Uint16Array(
    await gpu.read(bytesPerRow * height, (encoder, buffer) =>
      encoder.copyTextureToBuffer({ texture: handle, origin: [0, 0, slice] }, { buffer, bytesPerRow }, [width, height]),
    ),
  );
  const stride = Math.ceil(width / WIDEST);
  const image = new ImageData(Math.floor(width / stride), Math.ceil(height / stride));
  image.data.forEach((_, i) => {
    const [x, y] = [(i >> 2) % image.width, Math.floor((i >> 2) / image.width)];
    const stored = FromHalfFloat(halves[stride * ((y * bytesPerRow) / 2 + 4 * x) + (i & 3)] ?? 0);
    image.data[i] = (i & 3) === 3 ? 255 : 255 * decode(stored) ** (1 / 2.2);
  });
  const canvas = Object.assign(document.createElement("canvas"), { width: image.width, height: image.height });
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  return canvas.toDataURL();
}
