import type { BaseTexture } from "@babylonjs/core/Materials/Textures/baseTexture.js";
import { SceneTexture } from "@welkin/babylon";
import type { Arena, Bindings, Resource, UniformsOf } from "@welkin/plugin";
import { lampTextureStruct } from "./lampStruct.ts";

/** Of each kind. A lamp whose texture is not among the nearest this many shines without it. */
const MOST_TEXTURES = 64;

interface Layer {
  readonly source: SceneTexture;
  readonly sampling: UniformsOf<typeof lampTextureStruct>;
  readonly bindings: Bindings;
}

/**
 * The textures of one kind that a view's lamps have in this frame. Each gets a layer, which lamps share. Babylon does
 * not tell when a texture's texels change, so the layers are copied anew in every frame.
 */
export class LampTextures {
  count = 0;
  private readonly layers: Layer[] = [];

  /** `output` is what the copying kernel binds beside `lampTexture.wgsl`. */
  constructor(
    private readonly arena: Arena,
    private readonly output: Readonly<Record<string, Resource>>,
  ) {}

  /** The most layers that have been in use at once. */
  get capacity(): number {
    return this.layers.length;
  }

  begin(): void {
    this.count = 0;
  }

  /** Returns the layer that the texture will have, or -1. As on surfaces, one that is loading or disposed is ignored. */
  add(texture: BaseTexture | null): number {
    if (!texture?.isReady()) return -1;
    for (let i = 0; i < this.count; i++) if (this.layers[i]!.source.texture === texture) return i;
    if (this.count === MOST_TEXTURES) return -1;
    const { source, sampling } = (this.layers[this.count] ??= this.makeLayer());
    if (!source.show(texture)) return -1;
    sampling
      .set("wrap", texture.wrapU, texture.wrapV)
      .set("isBilinear", Number(source.isBilinear))
      .set("isExactSrgb", Number(texture.getInternalTexture()!.getEngine().useExactSrgbConversions))
      .set("layer", this.count)
      .upload();
    return this.count++;
  }

  bindingsOf(layer: number): Bindings {
    return this.layers[layer]!.bindings;
  }

  private makeLayer(): Layer {
    const source = new SceneTexture();
    const sampling = this.arena.uniforms("lamp texture", lampTextureStruct);
    return { source, sampling, bindings: { source, sampling, ...this.output } };
  }
}
