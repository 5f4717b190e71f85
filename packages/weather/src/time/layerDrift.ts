import type { MixedLayer } from "../layers/mixedLayer.ts";

/** How far a layer's own wind had taken it from the rest of the air when the tick began, in meters. */
export interface Lead {
  readonly key: string;
  east: number;
  north: number;
}

/** The same, as it grows through a tick. */
export class LayerDrift {
  /** Meters per second against the rest of the air. */
  readonly rate = { east: 0, north: 0 };

  constructor(
    readonly lead: Lead,
    private readonly layer: MixedLayer,
  ) {}

  /** `air` is the weather's own velocity, and `north` the sign of the scene's z toward the north. */
  plan(air: { readonly east: number; readonly north: number }, north: number): void {
    const { ownWind, wind } = this.layer;
    this.rate.east = ownWind * (wind[0] - air.east);
    this.rate.north = ownWind * (wind[1] * north - air.north);
  }

  close(seconds: number): void {
    this.lead.east += this.rate.east * seconds;
    this.lead.north += this.rate.north * seconds;
  }
}
