import type { Bindings, Frame, Kernel, Task, Texture, UniformsOf, Verdict } from "@welkin/plugin";
import { CELLS_ACROSS, NOISE_SIDES } from "@welkin/weather";
import type { Volumes } from "../volumes/volumes.ts";
import billowNoise from "./billowNoise.wgsl";
import { cellStruct } from "./cellStruct.ts";
import cirrusNoise from "./cirrusNoise.wgsl";
import detailNoise from "./detailNoise.wgsl";
import type { Field } from "./field.ts";
import fieldNoise from "./fieldNoise.wgsl";
import stormNoise from "./stormNoise.wgsl";

export const noiseShaders = { fieldNoise, stormNoise, cirrusNoise, billowNoise, detailNoise };
type Kernels = Record<keyof typeof noiseShaders, Kernel>;

/** The storm map is redrawn when a cell has grown this much, which moves its sides by some ten meters. */
const CELL_STEP = 0.002;

interface Recipe {
  /** Of its kernel, and of its texture in WGSL. */
  readonly name: keyof Kernels;
  readonly side: number;
  readonly dimension?: "3d";
  readonly format?: "rgba8unorm";
  isNeeded(): boolean;
}

/** The repeating noises that clouds are made of. */
export function noisesOf(frame: Frame, kernels: Kernels, field: Field, volumes: Volumes): Noise[] {
  const { weather } = frame;
  const hasCover = (): boolean => weather.current.cover > 0;
  const cube = { dimension: "3d", format: "rgba8unorm" } as const;
  const recipes: Recipe[] = [
    { name: "fieldNoise", side: NOISE_SIDES.field, isNeeded: hasCover },
    { name: "billowNoise", side: NOISE_SIDES.billow, ...cube, isNeeded: hasCover },
    { name: "detailNoise", side: NOISE_SIDES.detail, ...cube, isNeeded: () => hasCover() || volumes.count > 0 },
    { name: "cirrusNoise", side: NOISE_SIDES.cirrus, format: "rgba8unorm", isNeeded: () => weather.current.cirrus > 0 },
  ];
  const storms: Recipe = {
    name: "stormNoise",
    side: NOISE_SIDES.storm,
    isNeeded: () => hasCover() && field.shape.storms > 0,
  };
  return [
    ...recipes.map((recipe) => new Noise(frame, kernels, field, recipe)),
    new StormMap(frame, kernels, field, storms),
  ];
}

/** A noise is drawn when the first cloud needs it, and then kept. */
export class Noise implements Task {
  readonly inputs: readonly Task[];
  readonly texture: Texture;
  protected bindings: Bindings;

  constructor(
    protected readonly frame: Frame,
    private readonly kernels: Kernels,
    protected readonly field: Field,
    readonly recipe: Recipe,
  ) {
    this.inputs = [field];
    this.texture = frame.arena.texture(recipe.name, recipe);
    this.bindings = { seed: field.seed, noiseOut: this.texture };
  }

  update(): Verdict {
    return this.texture.width > 1 || this.recipe.isNeeded() ? "same" : "off";
  }

  encode(): void {
    const { name, side, dimension } = this.recipe;
    const layers = dimension ? side : 1;
    this.texture.resize(side, side, layers);
    this.kernels[name].run(this.bindings, side, side, layers);
  }
}

/** It also follows the cells as they grow and decay. */
class StormMap extends Noise {
  private readonly drawnTowers = new Float64Array(CELLS_ACROSS ** 2);
  private readonly cells: UniformsOf<typeof cellStruct>;

  constructor(frame: Frame, kernels: Kernels, field: Field, recipe: Recipe) {
    super(frame, kernels, field, recipe);
    this.cells = frame.arena.uniforms("storm cells", cellStruct, this.drawnTowers.length);
    this.bindings = { ...this.bindings, stormCells: this.cells };
  }

  override update(): Verdict {
    if (!this.recipe.isNeeded()) return "off";
    const cells = this.field.cells.all;
    let growth = 0;
    for (let i = 0; i < cells.length; i++) growth = Math.max(growth, Math.abs(cells[i]!.tower - this.drawnTowers[i]!));
    return growth >= CELL_STEP || this.frame.isCut ? "changed" : "same";
  }

  override encode(): void {
    this.field.cells.all.forEach(({ x, y, tower, anvil, rain }, i) => {
      this.cells.at(i).set("place", x, y).set("tower", tower).set("anvil", anvil).set("rain", rain);
      this.drawnTowers[i] = tower;
    });
    this.cells.upload();
    super.encode();
  }
}
