import type { Bindings, Frame, Kernel, Task, Texture, UniformsOf } from "@welkin/core";
import type { AtmosphereSettings } from "@welkin/settings";
import { Medium, mediumStruct } from "./medium.ts";

const TRANSMITTANCE_SIZE = [256, 64] as const;
/** Light angles, altitudes, and the layers that `lightField.wgsl` describes. */
const DIFFUSE_SIZE = [48, 24, 7] as const;
/** Enough for a haze over snow to come within a percent of its limit. */
const ROUNDS = 6;
/** A whole round costs as much as a frame of clouds. */
const BAND_ROWS = 4;
/** A fade of the weather's haze moves the tables in steps of this ratio, too small to see. */
const HAZE_STEP = 0.02;
/** A half float of about -40, the logarithm of no light. */
const DARK = 0xd100;

/** The tables that depend on the medium alone: transmittance, and diffuse light of all orders. */
export class MediumTables implements Task {
  readonly stage = "tables";
  /** What `lightField.wgsl` reads. */
  readonly bindings: Bindings;
  /** Goes up whenever the tables change. */
  revision = 0;

  private medium: Medium;
  private readonly uniforms: UniformsOf<typeof mediumStruct>;
  private readonly diffuse: Texture;
  private readonly nextDiffuse: Texture;
  private readonly outputs: Bindings;
  private mediumChanged = true;
  private roundsDue = 0;
  private firstRow = 0;

  constructor(
    private readonly frame: Frame,
    private readonly kernels: Record<"transmittance" | "diffuseLight", Kernel>,
    private readonly source: { readonly settings: AtmosphereSettings },
  ) {
    const { arena } = frame;
    const { transmittanceTable, skyLightTable } = frame.atlas.regions;
    frame.planet = this.medium = new Medium(source.settings, frame.weather.look.haze);
    this.uniforms = arena.uniforms("medium", mediumStruct);
    this.diffuse = arena.texture("diffuse light", { dimension: "3d" });
    this.nextDiffuse = arena.texture("next diffuse light", { dimension: "3d" });
    transmittanceTable.source.resize(...TRANSMITTANCE_SIZE);
    skyLightTable.source.resize(DIFFUSE_SIZE[0], DIFFUSE_SIZE[1]);
    this.diffuse.resize(...DIFFUSE_SIZE);
    this.nextDiffuse.resize(...DIFFUSE_SIZE);
    this.bindings = {
      medium: this.uniforms,
      transmittanceTable: transmittanceTable.source,
      diffuseTable: this.diffuse,
    };
    this.outputs = {
      transmittanceOut: transmittanceTable.source,
      diffuseOut: this.nextDiffuse,
      skyLightOut: skyLightTable.source,
    };
  }

  prepare(): void {
    const { frame } = this;
    const { settings } = this.source;
    const { haze } = frame.weather.look;
    const tolerance = frame.isCut ? 0 : HAZE_STEP * Math.max(haze, 0.5);
    if (settings !== this.medium.settings || Math.abs(haze - this.medium.haze) > tolerance) {
      frame.planet = this.medium = new Medium(settings, haze);
      this.mediumChanged = true;
    }
    if (this.mediumChanged) {
      this.medium.write(this.uniforms);
      this.roundsDue = this.medium.airiness > 0 ? ROUNDS : 1;
    }
    if (frame.isCut) this.firstRow = 0;
    this.uniforms.set("firstRow", this.firstRow).upload();
    const endsRound = frame.isCut || this.firstRow + BAND_ROWS === DIFFUSE_SIZE[1];
    if (this.roundsDue > 0 && endsRound) this.revision++;
    frame.uniforms
      .set("planetRadius", this.medium.radiusMeters)
      .set("airThickness", this.medium.thicknessMeters)
      .setArray("mieAnisotropy", this.medium.mieAnisotropy)
      .setArray("groundAlbedo", settings.groundAlbedo);
  }

  /** After a cut, all rounds run at once and from darkness. During a fade, one band a frame refines the last table. */
  encode(): void {
    const { frame, kernels, bindings, outputs } = this;
    const { transmittanceTable, skyLightTable } = frame.atlas.regions;
    if (this.mediumChanged) {
      kernels.transmittance.run(bindings, outputs, ...TRANSMITTANCE_SIZE);
      transmittanceTable.publish();
      if (frame.isCut) this.darken();
      this.mediumChanged = false;
    }
    while (this.roundsDue > 0) {
      const rows = frame.isCut ? DIFFUSE_SIZE[1] : BAND_ROWS;
      kernels.diffuseLight.run(bindings, outputs, DIFFUSE_SIZE[0], rows);
      this.firstRow = (this.firstRow + rows) % DIFFUSE_SIZE[1];
      if (this.firstRow === 0) {
        this.diffuse.copyFrom(this.nextDiffuse);
        skyLightTable.publish();
        this.roundsDue--;
      }
      if (!frame.isCut) return;
    }
  }

  private darken(): void {
    const [width, height, layers] = DIFFUSE_SIZE;
    this.diffuse.write(new Uint16Array(width * height * layers * 4).fill(DARK));
  }
}
