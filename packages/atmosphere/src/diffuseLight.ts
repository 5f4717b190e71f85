import type { Arena, AtlasImage, Bindings, Frame, Kernel, Task, Texture, View, Work } from "@welkin/plugin";
import { lookup } from "./lookup/lookup.ts";
import type { Medium } from "./medium.ts";
import type { Transmittance } from "./transmittance.ts";

/** Light angles and altitudes, and the layers that `lightField.wgsl` describes. */
const WHOLE = [48, 24] as const;
const DRAFT = [24, 7] as const;
const LAYERS = 7;
/** Enough for a haze over snow to come within a percent of its limit. */
const ITERATIONS = 6;
const DRAFT_ITERATIONS = 3;
/** Rows in each step. The whole table at once would cost as much as a frame of clouds. */
const BAND_ROWS = 4;
/** After a change of the aerosol's optical depth by less than this, the old table is a better start than a draft. */
const SLIGHT_CHANGE = 0.02;
/** A half float of about -40, the logarithm of no light. */
const DARK = 0xd100;

/** The table at one size, and the textures that an iteration writes. */
class Grid {
  readonly table: Texture;
  readonly bindings: Bindings;
  private readonly next: Texture;

  constructor(
    arena: Arena,
    private readonly kernel: Kernel,
    transmittance: Transmittance,
    readonly skyLight: Texture,
    [angles, altitudes]: readonly [number, number],
  ) {
    this.table = arena.texture("diffuse light", { dimension: "3d" });
    this.next = arena.texture("next diffuse light", { dimension: "3d" });
    this.table.resize(angles, altitudes, LAYERS);
    this.next.resize(angles, altitudes, LAYERS);
    skyLight.resize(angles, altitudes);
    this.bindings = {
      medium: transmittance.uniforms,
      transmittanceTable: transmittance.table,
      diffuseTable: this.table,
      diffuseOut: this.next,
      skyLightOut: skyLight,
    };
  }

  iterate(rows: number, isLast: boolean): void {
    this.kernel.run(this.bindings, this.table.width, rows);
    if (isLast) this.table.copyFrom(this.next);
  }

  solve(iterations: number): void {
    const { width, height } = this.table;
    this.table.write(new Uint16Array(width * height * LAYERS * 4).fill(DARK));
    for (let i = 0; i < iterations; i++) this.iterate(height, true);
  }
}

/** The table of multiple scattering. A round is one iteration, and each frame refines one band of it. */
export class DiffuseLight implements Task {
  readonly steps = WHOLE[1] / BAND_ROWS;
  readonly drafts = true;
  readonly inputs: readonly Task[];

  private readonly skyLight: AtlasImage;
  private readonly whole: Grid;
  private readonly draft: Grid;
  private readonly upsample: Bindings;
  /** What the table last held the light of. */
  private solved: Medium | undefined;

  constructor(
    private readonly frame: Frame,
    private readonly kernels: Record<"diffuseLight" | "diffuseUpsample", Kernel>,
    private readonly transmittance: Transmittance,
  ) {
    const { arena } = frame;
    this.inputs = [transmittance];
    this.skyLight = frame.dataOf(lookup).images.skyLight;
    this.whole = new Grid(arena, kernels.diffuseLight, transmittance, this.skyLight, WHOLE);
    this.draft = new Grid(arena, kernels.diffuseLight, transmittance, arena.texture("draft sky light"), DRAFT);
    const { table, skyLight } = this.draft;
    this.upsample = {
      diffuseTable: table,
      draftSkyLight: skyLight,
      diffuseOut: this.whole.table,
      skyLightOut: this.skyLight,
    };
  }

  /** What `lightField.wgsl` reads. */
  get bindings(): Bindings {
    return this.whole.bindings;
  }

  get medium(): Medium {
    return this.transmittance.medium;
  }

  /** The one round that `settle` asks for runs every iteration. */
  get rounds(): number {
    return this.frame.isCut && this.frame.isSettling ? 1 : this.iterations;
  }

  private get iterations(): number {
    return this.medium.airiness > 0 ? ITERATIONS : 1;
  }

  encode(_view: View, { first, count, isLast, isReset, isDraft }: Work): void {
    const { medium, solved } = this;
    this.transmittance.uniforms.set("firstRow", first * BAND_ROWS).upload();
    if (!isReset) this.whole.iterate(count * BAND_ROWS, isLast);
    else if (!isDraft) this.whole.solve(this.iterations);
    else if (
      solved?.settings === medium.settings &&
      Math.abs(solved.aerosolDepth - medium.aerosolDepth) < SLIGHT_CHANGE
    )
      return;
    else {
      this.draft.solve(DRAFT_ITERATIONS);
      this.kernels.diffuseUpsample.run(this.upsample, ...WHOLE, LAYERS);
    }
    if (!isLast) return;
    this.solved = medium;
    this.skyLight.publish();
  }
}
