import { Constants } from "@babylonjs/core/Engines/constants.js";
import type { BaseTexture } from "@babylonjs/core/Materials/Textures/baseTexture.js";
import type { VideoTexture } from "@babylonjs/core/Materials/Textures/videoTexture.js";
import type { Resource } from "@welkin/gpu";
import { has } from "./misses.ts";

/** One of the scene's 2D textures, for a kernel to load texels from. */
export class SceneTexture implements Resource {
  /** There is one once `show` has succeeded. */
  binding!: GPUTextureView;
  texture: BaseTexture | undefined;
  /** Whether Babylon's sampler blends its texels when it magnifies them. */
  isBilinear = false;
  private handle: GPUTexture | undefined;

  /** Returns whether the texture has texels to read. */
  show(texture: BaseTexture): boolean {
    // Babylon fetches a video's frame only when a material binds it.
    if ("video" in texture) (texture as VideoTexture).update();
    const internal = texture.getInternalTexture();
    if (!internal || !has(internal, "InternalTexture", "_hardwareTexture", "lamps lose their textures in fog"))
      return false;
    const handle = internal._hardwareTexture?.underlyingResource as GPUTexture | null | undefined;
    if (handle?.dimension !== "2d" || handle.depthOrArrayLayers > 1) return false;
    if (handle !== this.handle) this.binding = (this.handle = handle).createView();
    const canFilter =
      internal.type !== Constants.TEXTURETYPE_FLOAT || internal.getEngine().getCaps().textureFloatLinearFiltering;
    this.isBilinear = canFilter && magnifiesLinearly(internal.samplingMode);
    this.texture = texture;
    return true;
  }
}

function magnifiesLinearly(samplingMode: number): boolean {
  return (
    samplingMode === Constants.TEXTURE_BILINEAR_SAMPLINGMODE ||
    samplingMode === Constants.TEXTURE_TRILINEAR_SAMPLINGMODE ||
    samplingMode >= Constants.TEXTURE_LINEAR_NEAREST_MIPNEAREST
  );
}
