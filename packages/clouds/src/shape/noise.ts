import { Clamp } from "@babylonjs/core/Maths/math.scalar.functions.js";
import type { Bindings, Frame, Kernel, Resource, Task, Texture, UniformsOf, Verdict, View, Work } from "@welkin/plugin";
import { CELLS_ACROSS, isForm, NOISE_SIDES, Point, SYSTEM_SIZE, type Cloudscape, type Deck } from "@welkin/weather";
import billowNoise from "./billowNoise.wgsl";
import cirrusNoise from "./cirrusNoise.wgsl";
import detailNoise from "./detailNoise.wgsl";
import fieldNoise from "./fieldNoise.wgsl";
import patternNoise from "./patternNoise.wgsl";
import type { Seed } from "./seed.ts";
import stormNoise from "./stormNoise.wgsl";
import systemNoise from "./systemNoise.wgsl";
import { bandStruct, cellStruct } from "./structs.ts";

export const noiseShaders = { fieldNoise, stormNoise, patternNoise, cirrusNoise, billowNoise, detailNoise };
export const globeNoiseShaders = { systemNoise };
type Kernels = Partial<Record<keyof typeof noiseShaders | keyof typeof globeNoiseShaders, Kernel>>;

/** A noise takes this many frames, and its draft has this fraction of its side. */
const BANDS = 16;
const DRAFT_SCALE = 3 / 8;
/** The storm map is redrawn when a cell has grown this much, which moves its sides by some ten meters. */
const CELL_STEP = 0.002;

interface Recipe {
  /** Of its kernel, and of its texture in WGSL. */
  readonly name: keyof Kernels;
  readonly side: number;
  /** The side, unless given. */
  readonly rows?: number;
  readonly dimension?: "3d";
  readonly format?: "rgba8unorm";
  isNeeded(): boolean;
}

const hasCloud = (deck: Deck): boolean => deck.hasCloud;
const hasHeaps = (deck: Deck): boolean => deck.hasCloud && deck.shape.sheet < 1;
const hasPattern = (deck: Deck): boolean => deck.hasCloud && deck.shape.patternMeters > 0;
const hasStorms = (deck: Deck): boolean => deck.hasCloud && deck.shape.storms > 0;

/** The repeating noises that clouds are made of. */
export function noisesOf(frame: Frame, kernels: Kernels, seed: Seed, cloudscape: Cloudscape): Noise[] {
  const any = (test: (deck: Deck) => boolean) => (): boolean => cloudscape.decks.some(test);
  const hasSystems = (): boolean => frame.world.isGlobe && (cloudscape.cirrus > 0 || cloudscape.decks.some(hasCloud));
  const hasDetail = (): boolean =>
    hasSystems() || cloudscape.decks.some(hasCloud) || cloudscape.voxelClouds.list.length > 0;
  const hasBillows = (): boolean => cloudscape.decks.some(hasHeaps) || cloudscape.voxelClouds.list.some(isForm);
  const cube = { dimension: "3d", format: "rgba8unorm" } as const;
  const recipes: Recipe[] = [
    { name: "fieldNoise", side: NOISE_SIDES.field, isNeeded: any(hasCloud) },
    { name: "patternNoise", side: NOISE_SIDES.pattern, format: "rgba8unorm", isNeeded: any(hasPattern) },
    { name: "billowNoise", side: NOISE_SIDES.billow, ...cube, isNeeded: hasBillows },
    { name: "detailNoise", side: NOISE_SIDES.detail, ...cube, isNeeded: hasDetail },
    { name: "cirrusNoise", side: NOISE_SIDES.cirrus, format: "rgba8unorm", isNeeded: () => cloudscape.cirrus > 0 },
    { name: "systemNoise", ...SYSTEM_SIZE, format: "rgba8unorm", isNeeded: hasSystems },
  ];
  const storms: Recipe = { name: "stormNoise", side: NOISE_SIDES.storm, isNeeded: any(hasStorms) };
  return [
    ...recipes.map((recipe) => new Noise(frame, kernels, seed, recipe)),
    new StormMap(frame, kernels, seed, storms, cloudscape),
  ];
}

/** A noise is drawn when the first cloud needs it, and then kept. A coarse draft stands in while it is drawn in bands. */
export class Noise implements Task, Resource {
  readonly inputs: readonly Task[];
  readonly steps = BANDS;
  readonly drafts: boolean = true;
  /** Whether the whole noise takes over from its draft in this frame. */
  wasRefined = false;
  private readonly whole: Texture;
  private readonly draft: Texture;
  private readonly band: UniformsOf<typeof bandStruct>;
  private readonly passes: Record<"whole" | "draft", Bindings>;

  constructor(
    protected readonly frame: Frame,
    private readonly kernels: Kernels,
    seed: Seed,
    readonly recipe: Recipe,
    own: Bindings = {},
  ) {
    const { arena } = frame;
    this.inputs = [seed];
    this.whole = arena.texture(recipe.name, recipe);
    this.draft = arena.texture(`${recipe.name} draft`, recipe);
    this.band = arena.uniforms("noise band", bandStruct);
    const shared = { ...own, seed: seed.uniforms, band: this.band };
    this.passes = { whole: { ...shared, noiseOut: this.whole }, draft: { ...shared, noiseOut: this.draft } };
  }

  get binding(): GPUTextureView {
    return (this.draft.width > 1 ? this.draft : this.whole).binding;
  }

  update(): Verdict {
    return this.whole.width + this.draft.width > 2 || this.recipe.isNeeded() ? "same" : "off";
  }

  prepare(_view: View, { isLast, isReset }: Work): void {
    this.wasRefined = isLast && !isReset && this.draft.width > 1;
  }

  encode(_view: View, { first, count, isLast, isDraft }: Work): void {
    const { name, dimension } = this.recipe;
    const scale = isDraft ? DRAFT_SCALE : 1;
    const [side, rows] = [this.recipe.side * scale, (this.recipe.rows ?? this.recipe.side) * scale];
    const layers = dimension ? side : 1;
    (isDraft ? this.draft : this.whole).resize(side, rows, layers);
    this.band.set("firstRow", (first * rows) / this.steps).upload();
    this.kernels[name]!.run(isDraft ? this.passes.draft : this.passes.whole, side, (count * rows) / this.steps, layers);
    if (isLast && !isDraft) this.draft.release();
  }
}

/** It also follows the cells as they grow and decay. A step is too small to show, so its bands are drawn in place. */
class StormMap extends Noise {
  override readonly drafts = false;
  stepsPerFrame = 1;
  private readonly drawnTowers = new Float64Array(CELLS_ACROSS ** 2);
  /** That of the first cell, as one wind turns them all. */
  private readonly drawnTrail = new Point().setAll(0);
  /** How far the cells had come from those of the map, in the last frame. */
  private growth = 0;
  private readonly cells: UniformsOf<typeof cellStruct>;

  constructor(
    frame: Frame,
    kernels: Kernels,
    seed: Seed,
    recipe: Recipe,
    private readonly cloudscape: Cloudscape,
  ) {
    const stormCells = frame.arena.uniforms("storm cells", cellStruct, CELLS_ACROSS ** 2);
    super(frame, kernels, seed, recipe, { stormCells });
    this.cells = stormCells;
  }

  override update(): Verdict {
    if (!this.recipe.isNeeded()) return "off";
    const cells = this.cloudscape.field.cells.all;
    const { trail } = cells[0]!;
    let growth = Math.abs(trail.x - this.drawnTrail.x) + Math.abs(trail.y - this.drawnTrail.y);
    for (let i = 0; i < cells.length; i++) growth = Math.max(growth, Math.abs(cells[i]!.tower - this.drawnTowers[i]!));
    // In a time lapse a round must end before the cells have grown another step.
    const lastGrowth = this.growth;
    this.growth = growth;
    this.stepsPerFrame = Clamp(Math.ceil((BANDS * (growth - lastGrowth)) / CELL_STEP), 1, BANDS);
    return growth >= CELL_STEP || this.frame.isCut ? "changed" : "same";
  }

  override encode(view: View, work: Work): void {
    if (work.first === 0) this.takeCells();
    super.encode(view, work);
  }

  private takeCells(): void {
    const cells = this.cloudscape.field.cells.all;
    cells.forEach(({ x, y, trail, tower, anvil, rain }, i) => {
      this.cells
        .at(i)
        .set("place", x, y)
        .set("trail", trail.x, trail.y)
        .set("tower", tower)
        .set("anvil", anvil)
        .set("rain", rain);
      this.drawnTowers[i] = tower;
    });
    this.drawnTrail.copyFrom(cells[0]!.trail);
    this.growth = 0;
    this.cells.upload();
  }
}
