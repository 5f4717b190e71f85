import type { AtlasImage, FieldType, ShaderSource, StructData, Texture } from "@welkin/gpu";
import type { Medium, Slot } from "../slots/slots.ts";

/** The WGSL by which others read a plugin's results, and the data behind it. */
export interface Lookup<
  Field extends string = string,
  Image extends string = string,
  ViewImage extends string = string,
> {
  /** Functions and constants. It declares no resource, since a surface has none to spare. */
  readonly shader: ShaderSource;
  /** For each slot that it fills, the name of a function in `shader`. "WGSL for plugins" has their signatures. */
  readonly slots: { readonly [S in Slot]?: string };
  /**
   * For a medium that fills only part of a ray, the name of a function `(ray: Ray) -> vec2f` that gives the distances
   * between which it lies. The others in its slot then pass before it and behind it.
   */
  readonly spans?: { readonly [S in Medium]?: string };
  /** Fields of `welkin.<name>`. They start at zero. */
  readonly uniforms?: Readonly<Record<Field, FieldType>>;
  /** Images that hold for the whole scene. Each is a field too, for `readTable`. */
  readonly images?: readonly Image[];
  /** Images that each camera has of its own pixels, for `readViewImage`. */
  readonly viewImages?: readonly ViewImage[];
  /** The WGSL name of a `texture_3d<f32>` that each camera has. A sky has room for one, which the fog uses. */
  readonly volume?: string;
}

/** Gives a lookup the type from which `dataOf` knows the names of its fields and images. */
export function defineLookup<
  Field extends string = never,
  const Image extends string = never,
  const ViewImage extends string = never,
>(lookup: Lookup<Field, Image, ViewImage>): Lookup<Field, Image, ViewImage> {
  return lookup;
}

/** What a lookup reads, as its plugin writes it. */
export interface LookupData<Field extends string, Image extends string> {
  readonly uniforms: StructData<Field>;
  readonly images: Readonly<Record<Image, AtlasImage>>;
}

/** The same for one camera. Its uniforms start each frame as a copy of the scene's. */
export interface ViewLookupData<Field extends string, Image extends string> extends LookupData<Field, Image> {
  /** It throws unless the lookup names a `volume`. */
  readonly volume: Texture;
}
