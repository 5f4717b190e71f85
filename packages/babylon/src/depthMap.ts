import type { RenderTargetTexture } from "@babylonjs/core/Materials/Textures/renderTargetTexture.js";
import type { Arena, Resource } from "@welkin/gpu";
import { has } from "./misses.ts";

/** The depth texture of a render target, as an array of cascades or cube faces. It serves every shadow filter. */
export class DepthMap implements Resource {
  binding: GPUTextureView;
  private texture: GPUTexture;
  private readonly standIn: GPUTexture;

  constructor(arena: Arena) {
    const { gpu } = arena;
    const usage = GPUTextureUsage.TEXTURE_BINDING;
    this.standIn = gpu.device.createTexture({
      label: "welkin no shadows",
      size: [1, 1],
      format: "depth16unorm",
      usage,
    });
    arena.own({ dispose: () => gpu.destroy(this.standIn) });
    this.binding = viewOf((this.texture = this.standIn));
  }

  /** Returns the number of layers, which is 0 with no target. */
  show(target: RenderTargetTexture | null | undefined): number {
    const depth = target?.depthStencilTexture;
    const isReached = depth && has(depth, "InternalTexture", "_hardwareTexture", "meshes shade neither fog nor rain");
    const hardware = isReached ? depth._hardwareTexture : undefined;
    const drawn = hardware?.underlyingResource as GPUTexture | undefined;
    const texture = drawn ?? this.standIn;
    if (texture !== this.texture) this.binding = viewOf((this.texture = texture));
    return drawn?.depthOrArrayLayers ?? 0;
  }
}

function viewOf(texture: GPUTexture): GPUTextureView {
  return texture.createView({ dimension: "2d-array", aspect: "depth-only" });
}
