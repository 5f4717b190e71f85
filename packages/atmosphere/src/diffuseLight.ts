import type { AtlasImage, Bindings, Frame, Kernel, Task, Texture, View, Work } from "@welkin/plugin";
import { lookup } from "./lookup/lookup.ts";
import type { Medium } from "./medium.ts";
import type { Transmittance } from "./transmittance.ts";

/** Light angles, altitudes, and the layers that `lightField.wgsl` describes. */
const [ANGLES, ALTITUDES, LAYERS] = [48, 24, 7];
/** Enough for a haze over snow to come within a percent of its limit. */
const ITERATIONS = 6;
/** Rows in each step. The whole table at once would cost as much as a frame of clouds. */
const BAND_ROWS = 4;
/** A half float of about -40, the logarithm of no light. */
const DARK = 0xd100;

/** The table of multiple scattering. In a fade, each frame refines one band of it. A reset starts from darkness. */
export class DiffuseLight implements Task {
  readonly steps = ALTITUDES / BAND_ROWS;
  readonly inputs: readonly Task[];
  /** What `lightField.wgsl` reads. */
  readonly bindings: Bindings;

  private readonly table: Texture;
  private readonly next: Texture;
  private readonly skyLight: AtlasImage;
  private readonly pass: Bindings;

  constructor(
    private readonly frame: Frame,
    private readonly kernel: Kernel,
    private readonly transmittance: Transmittance,
  ) {
    this.inputs = [transmittance];
    this.table = frame.arena.texture("diffuse light", { dimension: "3d" });
    this.next = frame.arena.texture("next diffuse light", { dimension: "3d" });
    this.skyLight = frame.dataOf(lookup).images.skyLight;
    this.table.resize(ANGLES, ALTITUDES, LAYERS);
    this.next.resize(ANGLES, ALTITUDES, LAYERS);
    this.skyLight.resize(ANGLES, ALTITUDES);
    this.bindings = {
      medium: transmittance.uniforms,
      transmittanceTable: transmittance.table,
      diffuseTable: this.table,
    };
    this.pass = { ...this.bindings, diffuseOut: this.next, skyLightOut: this.skyLight };
  }

  get medium(): Medium {
    return this.transmittance.medium;
  }

  /** A round is one iteration, but the one round after a cut runs them all. */
  get rounds(): number {
    return this.frame.isCut ? 1 : this.iterations;
  }

  private get iterations(): number {
    return this.medium.airiness > 0 ? ITERATIONS : 1;
  }

  encode(_view: View, { first, count, isLast, isReset }: Work): void {
    this.transmittance.uniforms.set("firstRow", first * BAND_ROWS).upload();
    if (isReset) this.table.write(new Uint16Array(ANGLES * ALTITUDES * LAYERS * 4).fill(DARK));
    for (let iteration = 0; iteration < (isReset ? this.iterations : 1); iteration++) {
      this.kernel.run(this.pass, ANGLES, count * BAND_ROWS);
      if (isLast) this.table.copyFrom(this.next);
    }
    if (isLast) this.skyLight.publish();
  }
}
