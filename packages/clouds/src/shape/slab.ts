import { Clamp, Lerp } from "@babylonjs/core/Maths/math.scalar.functions.js";
import { LOWEST_LIGHT, sheetFill, type Deck } from "@welkin/weather";

/** The mean fraction of the layer's height that a cloud fills. `npm run fit -- fill` compares it with the field. */
const MEAN_FILL = { stratus: 0.65, heaped: 0.35 };
/** The mean excess of a sheet where it has cloud, in standard deviations: at no cover, and what full cover adds. */
const MEAN_EXCESS = { sparse: 0.5, closed: 1.9 };

/** The light that decks are under. */
export interface Lighting {
  /** The sine of the key light's elevation. */
  height: number;
  /** The droplets' forward g. */
  anisotropy: number;
}

/** One deck, or several on top of each other, as an even slab. The fields are those of a `Ceiling`. */
export class Slab {
  cover = 0;
  shade = 0;
  extinction = 0;
  /** The fraction of the diffuse light that comes through it, by cloud and by gaps together. */
  private passed = 1;

  get diffusion(): number {
    return this.cover > 0 ? Clamp((this.passed - 1 + this.cover) / this.cover) : 1;
  }

  clear(): this {
    this.cover = this.shade = this.extinction = 0;
    this.passed = 1;
    return this;
  }

  /** Adds a deck with this cover, which overlaps the others at random. */
  add({ layer, shape }: Deck, cover: number, { height, anisotropy }: Lighting): this {
    const { variation, extinctionPerMeter, baseMeters, topMeters } = layer;
    const ofHeaps = Lerp(1, Lerp(MEAN_FILL.stratus, MEAN_FILL.heaped, shape.heaped), variation);
    const ofSheet = variation > 0 ? sheetFill(shape, MEAN_EXCESS.sparse + MEAN_EXCESS.closed * cover ** 3) : 1;
    const fill = Lerp(ofHeaps, ofSheet, shape.sheet);
    const opticalDepth = extinctionPerMeter * (topMeters - baseMeters) * fill;
    const closed = cover * (1 - Math.exp(-opticalDepth));
    // Eddington's transmission of a layer that absorbs nothing. Separate clouds also pass light down their sides.
    const through = Math.min(1, (2 / 3 + Clamp(height, 0.2, 1)) / (4 / 3 + (1 - anisotropy) * opticalDepth));
    const diffusion = Lerp(Math.cbrt(0.6 * through), through, cover ** 2);
    const slant = 1 + 0.5 * shape.heaped * variation * (1 / Math.max(height, LOWEST_LIGHT) - 1);
    this.cover += (1 - this.cover) * closed;
    this.shade += (1 - this.shade) * (1 - (1 - closed) ** slant);
    this.passed *= 1 - closed * (1 - diffusion);
    this.extinction = Math.max(this.extinction, closed * extinctionPerMeter * fill * cover);
    return this;
  }
}
