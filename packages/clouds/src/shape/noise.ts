import type { Bindings, Frame, Kernel, Texture, UniformsOf } from "@welkin/core";
import { CELLS_ACROSS, NOISE_SIDES, noiseSeed } from "@welkin/weather";
import billowNoise from "./billowNoise.wgsl";
import { cellStruct } from "./cellStruct.ts";
import cirrusNoise from "./cirrusNoise.wgsl";
import detailNoise from "./detailNoise.wgsl";
import fieldNoise from "./fieldNoise.wgsl";
import { seedStruct } from "./seed.ts";
import stormNoise from "./stormNoise.wgsl";

export const noiseShaders = { fieldNoise, stormNoise, cirrusNoise, billowNoise, detailNoise };
type Name = keyof typeof noiseShaders;

const { field, storm, cirrus, billow, detail } = NOISE_SIDES;
const SIZES: Record<Name, readonly [number, number, number]> = {
  fieldNoise: [field, field, 1],
  stormNoise: [storm, storm, 1],
  cirrusNoise: [cirrus, cirrus, 1],
  billowNoise: [billow, billow, billow],
  detailNoise: [detail, detail, detail],
};
/** The storm map is redrawn when a cell has grown this much, which moves its sides by some ten meters. */
const CELL_STEP = 0.002;

/** The repeating noises that clouds are made of. They are drawn when the first cloud needs them. */
export class Noise {
  readonly textures: Record<Name, Texture>;
  private readonly seed: UniformsOf<typeof seedStruct>;
  private readonly cells: UniformsOf<typeof cellStruct>;
  private readonly inputs: Bindings;
  private readonly outputs = {} as Record<Name, Bindings>;
  private readonly drawn = new Set<Name>();
  private readonly drawnGrowth = new Float64Array(CELLS_ACROSS ** 2);

  constructor(
    private readonly frame: Frame,
    private readonly kernels: Record<Name, Kernel>,
  ) {
    const { arena } = frame;
    const volume = { dimension: "3d", format: "rgba8unorm" } as const;
    this.textures = {
      fieldNoise: arena.texture("field noise"),
      stormNoise: arena.texture("storm noise"),
      cirrusNoise: arena.texture("cirrus noise", { format: "rgba8unorm" }),
      billowNoise: arena.texture("billow noise", volume),
      detailNoise: arena.texture("detail noise", volume),
    };
    this.seed = arena.uniforms("seed", seedStruct);
    this.cells = arena.uniforms("storm cells", cellStruct, this.drawnGrowth.length);
    this.inputs = { seed: this.seed, stormCells: this.cells };
  }

  /** Follows the weather's seed and its cells. Returns whether that outdates a noise. */
  update(): boolean {
    const { timeline, field } = this.frame.weather;
    const bits = noiseSeed(timeline.state.seed);
    if (this.seed.set("halves", bits >>> 16, bits & 0xffff).upload()) this.drawn.clear();
    if (field.shape.storms === 0) return false;

    const cells = field.cells.all;
    let growth = 0;
    for (let i = 0; i < cells.length; i++) {
      const { x, y, tower, anvil, rain } = cells[i]!;
      this.cells.at(i).set("place", x, y).set("tower", tower).set("anvil", anvil).set("rain", rain);
      growth = Math.max(growth, Math.abs(tower - this.drawnGrowth[i]!));
    }
    if (growth < CELL_STEP && !this.frame.isCut && this.drawn.has("stormNoise")) return false;
    for (let i = 0; i < cells.length; i++) this.drawnGrowth[i] = cells[i]!.tower;
    if (this.cells.upload()) this.drawn.delete("stormNoise");
    return true;
  }

  /** Draws a noise unless it is up to date. */
  require(name: Name): void {
    if (this.drawn.has(name)) return;
    this.drawn.add(name);
    const noiseOut = this.textures[name];
    const [width, height, depth] = SIZES[name];
    noiseOut.resize(width, height, depth);
    this.kernels[name].run(this.inputs, (this.outputs[name] ??= { noiseOut }), width, height, depth);
  }
}
