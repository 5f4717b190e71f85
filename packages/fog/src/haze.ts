import { Lerp, SmoothStep } from "@babylonjs/core/Maths/math.scalar.functions.js";
import type { Frame, Task } from "@welkin/plugin";
import { lookup } from "./lookup/lookup.ts";
import type { FogSettings } from "./settings.ts";

const NO_LIMIT_METERS = 1e30;
/** Haze is too fine for a bow. Its particles grow into droplets over these extinctions, as the visibility falls from 5 km to 1. */
const DROPLETS_PER_METER = [0.0006, 0.003] as const;

/** Fine particles scatter blue the most. This is the color of the weather's thinnest haze, which whitens over these extinctions. */
const DRY_HAZE = { color: [0.68, 0.84, 1], perMeter: [0.00008, 0.00025] } as const;

const rampOver = ([least, most]: readonly [number, number], value: number): number =>
  SmoothStep(0, 1, (value - least) / (most - least));

/** Lays the weather's fog over the user's. The result has a closed form, so it has no pass of its own. */
export class Haze implements Task {
  extinction = 0;
  private falloff = 0;
  private base = 0;

  constructor(
    private readonly frame: Frame,
    private readonly source: { readonly settings: FogSettings },
  ) {
    // A reflection probe may draw before the first frame.
    this.prepare();
  }

  get settings(): FogSettings {
    return this.source.settings;
  }

  /** The most optical depth that any ray of this length can have, from an eye at this altitude. */
  thickestWithin(meters: number, altitude: number): number {
    return meters * this.extinction * Math.exp(-Math.max(altitude - meters - this.base, 0) / this.falloff);
  }

  prepare(): void {
    const { frame, settings } = this;
    const { fogPerMeter, fogFalloffMeters, fogBaseMeters = 0 } = frame.weather.look;
    const extinction = settings.extinctionPerMeter + fogPerMeter;
    // One layer stands for the two, and holds as much fog as they do together.
    const ofWeather = fogPerMeter / (extinction || 1);
    const falloff = Lerp(settings.falloffMeters, fogFalloffMeters, ofWeather);
    const base = settings.baseMeters + ofWeather * Math.max(fogBaseMeters - Math.max(settings.baseMeters, 0), 0);
    if (extinction !== this.extinction || falloff !== this.falloff || base !== this.base) frame.invalidate();
    const droplets = ofWeather * rampOver(DROPLETS_PER_METER, fogPerMeter);
    const dryness = ofWeather * (1 - rampOver(DRY_HAZE.perMeter, fogPerMeter));
    const albedoIn = (channel: 0 | 1 | 2): number =>
      settings.albedo[channel] * Lerp(1, DRY_HAZE.color[channel], dryness);
    this.base = base;
    this.extinction = extinction;
    this.falloff = falloff;
    frame
      .dataOf(lookup)
      .uniforms.set("extinction", extinction)
      .set("falloff", falloff)
      .set("base", base)
      .set("albedo", albedoIn(0), albedoIn(1), albedoIn(2))
      .set("anisotropy", settings.anisotropy)
      .set("fogbow", settings.fogbow * droplets)
      .set("skyLight", settings.skyLight)
      .set("viewDistance", settings.viewDistanceMeters ?? NO_LIMIT_METERS);
  }
}
