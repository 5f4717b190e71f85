import { FromHalfFloat } from "@babylonjs/core/Misc/textureTools.js";
import { surfaceBinderOf, type SceneFrame } from "@welkin/core";
import type { Texture } from "@welkin/gpu";

/** Larger textures are shown with texels left out. */
const WIDEST = 384;

/** Reads back the plugins' images that are in use, and the middle slice of their volumes, as data URLs. */
export async function takePictures(frame: SceneFrame): Promise<{ name: string; url: string }[]> {
  const view = surfaceBinderOf(frame.scene)?.view;
  const textures = [...frame.store.atlas.images, ...(view?.store.atlas.images ?? []), ...(view ? [view.volume] : [])];
  const used = textures.filter(({ width }) => width > 1);
  return Promise.all(used.map(async (texture) => ({ name: texture.label, url: await pictureOf(frame, texture) })));
}

/** Each is stretched from its least value to its greatest, since they hold anything from logarithms to heights. */
async function pictureOf({ gpu }: SceneFrame, { handle, width, height }: Texture): Promise<string> {
  const bytesPerRow = 256 * Math.ceil(width / 32);
  const source = { texture: handle, origin: [0, 0, handle.depthOrArrayLayers >> 1] };
  const halves = new Uint16Array(
    await gpu.read(bytesPerRow * height, (encoder, buffer) =>
      encoder.copyTextureToBuffer(source, { buffer, bytesPerRow }, [width, height]),
    ),
  );
  const stride = Math.ceil(width / WIDEST);
  const image = new ImageData(Math.floor(width / stride), Math.ceil(height / stride));
  const values = Float32Array.from({ length: 3 * image.width * image.height }, (_, i) => {
    const pixel = Math.floor(i / 3);
    const [x, y] = [pixel % image.width, Math.floor(pixel / image.width)];
    return FromHalfFloat(halves[stride * ((y * bytesPerRow) / 2 + 4 * x) + (i % 3)] ?? 0);
  });
  const least = values.reduce((a, b) => Math.min(a, b));
  const range = values.reduce((a, b) => Math.max(a, b)) - least || 1;
  image.data.fill(255);
  values.forEach((value, i) => (image.data[i + Math.floor(i / 3)] = 255 * ((value - least) / range) ** (1 / 2.2)));
  const canvas = Object.assign(document.createElement("canvas"), { width: image.width, height: image.height });
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  return canvas.toDataURL();
}
