import {
  CONSTANTS,
  defineStruct,
  type Bindings,
  type Frame,
  type Kernel,
  type Task,
  type UniformsOf,
  type View,
} from "@welkin/core";
import { LOWEST_LIGHT } from "@welkin/weather";
import type { Layer } from "./shape/layer.ts";

export const shadowBandStruct = defineStruct("ShadowBand", {
  /** Of the map that is being drawn, east and north of the scene's origin. */
  center: "vec2f",
  firstRow: "f32",
});

const { CLOUD_CASCADES: CASCADES, CLOUD_CASCADE_RATIO: CASCADE_RATIO } = CONSTANTS;
const FINEST_CASCADE_METERS = 10_000;
/** A map is drawn in bands: one in a calm frame, and otherwise several. */
const BANDS = 32;
const HURRIED_BANDS = 4;

/** The cloud shadow map. It is fixed in the moving air, so it drifts smoothly while the next one is drawn in bands. */
export class Shadows implements Task {
  readonly stage = "cloudShadows";
  private readonly band: UniformsOf<typeof shadowBandStruct>;
  private readonly bindings: Bindings;
  /** The centers in the moving air, of the published map and of the one being drawn. */
  private readonly shown = { east: 0, north: 0 };
  private readonly drawn = { east: 0, north: 0 };
  private firstBand = 0;
  private bandsDue = 0;
  private isStale = true;

  constructor(
    private readonly frame: Frame,
    private readonly layer: Layer,
    private readonly kernel: Kernel,
  ) {
    this.band = frame.arena.uniforms("shadow band", shadowBandStruct);
    this.bindings = { ...layer.bindings, band: this.band, shadowsOut: frame.atlas.regions.cloudShadows.source };
  }

  prepare(view: View): void {
    const { frame, layer, shown, drawn } = this;
    const { source } = frame.atlas.regions.cloudShadows;
    if (!layer.hasBody || !layer.settings.shadows) {
      source.release();
      this.bandsDue = 0;
      return;
    }
    const side = frame.quality.clouds.shadowSize;
    const isCut = source.resize(CASCADES * side, side) || frame.isCut || view.hasJumped;
    const light = frame.lighting.keyDirection;
    const slopeEast = light.x / Math.max(light.y, LOWEST_LIGHT);
    const slopeNorth = light.z / Math.max(light.y, LOWEST_LIGHT);
    this.isStale ||= layer.isChanging;
    if (isCut) this.firstBand = 0;
    this.bandsDue = isCut ? BANDS : Math.min(layer.isCalm ? 1 : HURRIED_BANDS, BANDS - this.firstBand);
    if (this.firstBand === 0) {
      // It centers on the shade of the air beneath the eye, in steps of the coarsest texel, so that no cascade crawls.
      const { x, y, z } = view.eye.position;
      const rise = layer.base - 0.5 * Math.min(Math.max(y, 0), layer.base);
      const texel = (FINEST_CASCADE_METERS * CASCADE_RATIO ** (CASCADES - 1)) / (side - 1);
      drawn.east = texel * Math.round((x + slopeEast * rise - layer.drift.east) / texel);
      drawn.north = texel * Math.round((z + slopeNorth * rise - layer.drift.north) / texel);
      const isDue = isCut || this.isStale || drawn.east !== shown.east || drawn.north !== shown.north;
      if (!isDue) this.bandsDue = 0;
      this.isStale = false;
    }
    if (this.firstBand + this.bandsDue === BANDS) Object.assign(shown, drawn);
    this.band
      .set("center", drawn.east + layer.drift.east, drawn.north + layer.drift.north)
      .set("firstRow", (this.firstBand * side) / BANDS);
    frame.uniforms
      .set("cloudShadowCenter", shown.east + layer.drift.east, shown.north + layer.drift.north)
      .set("cloudShadowSlope", slopeEast, slopeNorth)
      .set("cloudShadowWidth", FINEST_CASCADE_METERS);
  }

  encode(view: View): void {
    if (this.bandsDue === 0) return;
    const region = this.frame.atlas.regions.cloudShadows;
    this.band.upload();
    this.layer
      .fit(this.kernel)
      .run(view.bindings, this.bindings, region.source.width, (region.source.height * this.bandsDue) / BANDS);
    this.firstBand = (this.firstBand + this.bandsDue) % BANDS;
    if (this.firstBand === 0) region.publish();
  }
}
