import type { Arena, Kernel, Texture } from "@welkin/plugin";

/** Resizes an image and keeps what it shows. Returns whether the size changed. */
export function rescale(arena: Arena, kernel: Kernel, image: Texture, width: number, height: number): boolean {
  if (width === image.width && height === image.height) return false;
  const source = arena.texture("rescaled history");
  source.resize(image.width, image.height);
  source.copyFrom(image);
  image.resize(width, height);
  kernel.run({ source, resizedOut: image }, width, height);
  arena.free(source);
  return true;
}
