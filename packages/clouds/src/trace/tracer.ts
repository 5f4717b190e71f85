import type { Arena, Bindings, Kernel, Texture } from "@welkin/plugin";
import type { Layer } from "../shape/layer.ts";
import type { InterleaveUniforms } from "./interleave.ts";

export type TraceKernels = Record<"cloudMarch" | "cloudLight" | "cloudCompose", Kernel>;
export type TraceBindings = Bindings & { readonly interleave: InterleaveUniforms };

/** A ray's three passes, and the textures with a texel for each ray. The cloud image and the panorama each have one. */
export class Tracer {
  /** The results, as `march.wgsl` and `compose.wgsl` describe them. */
  readonly rays: Texture;
  readonly inverseDistances: Texture;
  private readonly textures: readonly Texture[];
  private readonly shared: Bindings;

  constructor(
    arena: Arena,
    private readonly layer: Layer,
    private readonly kernels: TraceKernels,
  ) {
    const [places, amounts, lit] = [
      arena.texture("cloud places"),
      arena.texture("cloud amounts"),
      arena.texture("lit clouds"),
    ];
    this.rays = arena.texture("cloud rays");
    this.inverseDistances = arena.texture("cloud inverse distances");
    this.textures = [places, amounts, lit, this.rays, this.inverseDistances];
    const outputs = { placesOut: places, amountsOut: amounts, litOut: lit, inverseDistancesOut: this.inverseDistances };
    this.shared = { ...layer.bindings, ...outputs, places, amounts, lit, raysOut: this.rays };
  }

  resize(across: number, down: number): void {
    for (const texture of this.textures) texture.resize(across, down);
  }

  /** What `trace` binds: these, and the uniforms and the depth slices of the image. */
  bindingsWith(own: TraceBindings): TraceBindings {
    return { ...this.shared, ...own };
  }

  /** There must be a texel for each ray. It uploads the interleave. */
  trace(bindings: TraceBindings, across = this.rays.width, down = this.rays.height): void {
    const { layer, kernels } = this;
    bindings.interleave.set("rays", across, down).set("cellsAcross", this.rays.width).upload();
    layer.variantOf(kernels.cloudMarch).run(bindings, across, down);
    layer.variantOf(kernels.cloudLight).run(bindings, across, down);
    kernels.cloudCompose.run(bindings, across, down);
  }
}
