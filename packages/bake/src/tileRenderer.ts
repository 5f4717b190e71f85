import { radianceShader, type SceneFrame, type Still } from "@welkin/core";
import type { Bindings, Kernel, Storage, UniformsOf } from "@welkin/gpu";
import shader from "./tile.wgsl";
import type { Tile } from "./tiles.ts";
import { tileStruct } from "./tileStruct.ts";

/** As `tile.wgsl` writes them: the whole radiance, and then that of the environment. */
export const TEXEL_FLOATS = 6;
/** Cloud rays for each texel, which is twice what `settle` gives the screen. */
const FRAMES = 8;

const kernels = new WeakMap<SceneFrame, Kernel>();

/** Renders a panorama's tiles, one at a time, and reads them back. */
export class TileRenderer {
  private readonly uniforms: UniformsOf<typeof tileStruct>;
  private readonly texels: Storage;
  private readonly bindings: Bindings;

  private constructor(
    private readonly still: Still,
    private readonly kernel: Kernel,
  ) {
    this.uniforms = still.arena.uniforms("tile", tileStruct).setArray("clearColor", still.clearColor.asArray());
    this.texels = still.arena.storage("tile texels");
    this.bindings = { tile: this.uniforms, texelsOut: this.texels };
  }

  static async create(still: Still): Promise<TileRenderer> {
    const { frame } = still;
    const kernel = kernels.get(frame) ?? (await still.wait(frame.compile({ tile: [radianceShader, shader] }))).tile;
    kernels.set(frame, kernel);
    return new TileRenderer(still, kernel);
  }

  async render({ columns, rows, frustum }: Tile): Promise<Float32Array> {
    const { still, texels } = this;
    const [width, height] = [columns.weights.length, rows.weights.length];
    const floats = TEXEL_FLOATS * width * height;
    await still.render(frustum, FRAMES, () => {
      texels.reserve(Float32Array.BYTES_PER_ELEMENT * floats);
      this.uniforms
        .set("origin", columns.first, rows.first)
        .set("size", width, height)
        .set("texelRadians", frustum.pixelAngle)
        .upload();
      this.kernel.run(this.bindings, width, height);
    });
    return still.wait(texels.read(floats));
  }
}
