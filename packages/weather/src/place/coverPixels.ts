import { check, integerIn, isArrayLike, refusal, SettingsError, type Schema } from "@welkin/settings";

/**
 * Cover from 0 to 1, in rows from north to south that each run from west to east. In an image it is the red channel
 * times the alpha, so white is overcast, and black or transparent is clear.
 */
export type CoverSource =
  ArrayLike<number> | ImageData | ImageBitmap | HTMLImageElement | HTMLCanvasElement | OffscreenCanvas;

/** A rectangle of cover. An image has its own width and height. */
export interface CoverPatch {
  readonly cover: CoverSource;
  /** In texels, as the height is. An image has its own. */
  readonly width?: number;
  readonly height?: number;
}

/** The same, checked, with a byte for each texel. */
export interface CoverPixels {
  readonly width: number;
  readonly height: number;
  readonly bytes: Uint8Array<ArrayBuffer>;
}

/** The sides that a map may have, in texels. */
export type MapSides = Record<"width" | "height", Schema<number>>;

export const LOCAL_SIDES: MapSides = { width: integerIn(1, 2048), height: integerIn(1, 2048) };
export const GLOBAL_SIDES: MapSides = { width: integerIn(1, 8192), height: integerIn(1, 4096) };

const EXPECTED = "an array of numbers from 0 to 1, an ImageData, or a loaded image or canvas";

export function pixelsOf({ cover, width, height }: CoverPatch, sides: MapSides, path: string): CoverPixels {
  if (isArrayLike(cover)) {
    const size = [check(sides.width, width, `${path}.width`), check(sides.height, height, `${path}.height`)] as const;
    return {
      width: size[0],
      height: size[1],
      bytes: bytesOfArray(cover as ArrayLike<number>, ...size, `${path}.cover`),
    };
  }
  const image = cover as Exclude<CoverSource, ArrayLike<number>>;
  if (typeof image !== "object" || !image?.width) throw refusal(`${path}.cover`, cover, EXPECTED);
  const [across, down] =
    "naturalWidth" in image ? [image.naturalWidth, image.naturalHeight] : [image.width, image.height];
  const size = {
    width: check(sides.width, across, `${path}.cover.width`),
    height: check(sides.height, down, `${path}.cover.height`),
  };
  if ((width ?? across) !== across) throw refusal(`${path}.width`, width, `the image's own, ${across}`);
  if ((height ?? down) !== down) throw refusal(`${path}.height`, height, `the image's own, ${down}`);
  const rgba = "data" in image ? image.data : drawn(image, across, down, `${path}.cover`);
  if (rgba?.length !== 4 * across * down) throw refusal(`${path}.cover.data`, rgba, "four bytes for each pixel");
  const bytes = new Uint8Array(across * down);
  for (let i = 0; i < bytes.length; i++) bytes[i] = Math.round((rgba[4 * i]! * rgba[4 * i + 3]!) / 255);
  return { ...size, bytes };
}

function bytesOfArray(cover: ArrayLike<number>, width: number, height: number, path: string): Uint8Array<ArrayBuffer> {
  if (cover.length !== width * height)
    throw new SettingsError(
      `${path} has ${cover.length} values; expected ${width * height}, for ${width} × ${height}.`,
    );
  const bytes = new Uint8Array(cover.length);
  for (let i = 0; i < bytes.length; i++) {
    const value = cover[i];
    if (typeof value !== "number" || !(value >= 0 && value <= 1))
      throw refusal(`${path}.${i}`, value, "a number from 0 to 1");
    bytes[i] = Math.round(255 * value);
  }
  return bytes;
}

function drawn(image: CanvasImageSource, width: number, height: number, path: string): Uint8ClampedArray {
  try {
    const context = new OffscreenCanvas(width, height).getContext("2d")!;
    context.drawImage(image, 0, 0);
    return context.getImageData(0, 0, width, height).data;
  } catch (cause) {
    throw new SettingsError(`${path} cannot be read: ${(cause as Error).message}; expected ${EXPECTED}.`, { cause });
  }
}
