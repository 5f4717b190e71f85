import { defineStruct } from "@welkin/plugin";
import type { AtlasImage, Bindings, Frame, Kernel, Task, UniformsOf, Verdict, View, Work } from "@welkin/plugin";
import { LOWEST_LIGHT } from "@welkin/weather";
import { lookup } from "./lookup/lookup.ts";
import { SIZES } from "./lookup/sizes.ts";
import { regionsIn } from "./place/culling.ts";
import { shadowLevelsOf, type Level } from "./shadowLevels.ts";
import type { Decks } from "./shape/decks.ts";

export const shadowBandStruct = defineStruct("ShadowBand", {
  /** The altitudes at which its four channels hold. */
  bottoms: "vec4f",
  /** Of the map that is being drawn, at the first of those: east and north of the scene's origin. */
  center: "vec2f",
  firstRow: "f32",
  /** Of a cascade, in texels. */
  side: "f32",
  /** For each cascade, the two halves of a mask of the regions that may shade this band. */
  regions: `array<vec4f,${SIZES.CASCADES}>`,
});

const { CASCADES, CASCADE_RATIO, FINEST_CASCADE_METERS } = SIZES;
/** A map is drawn in bands: one in each frame while the clouds change slowly, and otherwise several. A time lapse multiplies those as it does the rays. */
const BANDS = 32;
const FAST_BANDS = 4;
/** A draft has this fraction of the side, and lies in a corner of the map. */
const DRAFT_SCALE = 1 / 4;

const NO_LEVELS: readonly Level[] = [{ lowest: 0, highest: 1 }];

const area = { x: NaN, y: NaN, halfWidth: NaN, halfHeight: NaN };

/** The cloud shadow map. It is fixed in the moving air, so it drifts smoothly while the next one is drawn in bands. */
export class Shadows implements Task {
  readonly stage = "shadows";
  readonly history = "world";
  readonly steps = BANDS;
  readonly drafts = true;
  readonly inputs: readonly Task[];
  readonly map: AtlasImage;
  private readonly band: UniformsOf<typeof shadowBandStruct>;
  private readonly bindings: Bindings;
  /** The centers in the moving air: of the published map, of the one being drawn, and of one that would start now. */
  private readonly shown = { east: 0, north: 0, side: 0, levels: NO_LEVELS };
  private readonly drawn = { east: 0, north: 0, side: 0, levels: NO_LEVELS };
  private readonly wanted = { east: 0, north: 0 };
  private readonly slope = { east: 0, north: 0 };
  /** Where the air that started at the origin is now. */
  private readonly drift = { east: 0, north: 0 };

  constructor(
    private readonly frame: Frame,
    private readonly decks: Decks,
    private readonly kernel: Kernel,
  ) {
    this.inputs = [decks];
    this.map = frame.dataOf(lookup).images.shadows;
    this.band = frame.arena.uniforms("shadow band", shadowBandStruct);
    this.bindings = { ...decks.bindings, band: this.band, shadowsOut: this.map };
  }

  get stepsPerFrame(): number {
    const { isSlow, rayGain } = this.decks.pace;
    return isSlow ? 1 : Math.min(FAST_BANDS * rayGain, BANDS);
  }

  update({ eye }: View): Verdict {
    const { frame, decks, slope, wanted, drawn } = this;
    if (!decks.hasBody || !decks.settings.shadows) {
      this.map.release();
      return "off";
    }
    const light = frame.lights.keyDirection;
    slope.east = light.x / Math.max(light.y, LOWEST_LIGHT);
    slope.north = light.z / Math.max(light.y, LOWEST_LIGHT);

    // It centers on the shade of the air beneath the eye, in steps of the coarsest texel, so that no cascade crawls.
    const side = frame.quality.clouds.shadowSize;
    const { x, y, z } = eye.position;
    const { drift } = this;
    drift.east = frame.weather.drift.east - frame.world.originShift.east;
    drift.north = frame.weather.drift.north - frame.world.originShift.north;
    const rise = decks.base - 0.5 * Math.min(Math.max(y, 0), decks.base);
    const texel = (FINEST_CASCADE_METERS * CASCADE_RATIO ** (CASCADES - 1)) / (side - 1);
    wanted.east = texel * Math.round((x + slope.east * rise - drift.east) / texel);
    wanted.north = texel * Math.round((z + slope.north * rise - drift.north) / texel);
    if (this.map.resize(CASCADES * side, side)) return "reset";
    return wanted.east === drawn.east && wanted.north === drawn.north ? "same" : "changed";
  }

  prepare(_view: View, { first, count, isLast, isDraft }: Work): void {
    const { frame, decks, shown, drawn, slope } = this;
    const { drift } = this;
    const { uniforms } = frame.dataOf(lookup);
    if (count > 0 && first === 0) {
      const { volumes } = decks.parts;
      const levels = shadowLevelsOf(volumes.count > 0 ? [...decks.drawn, volumes] : decks.drawn);
      Object.assign(drawn, this.wanted, { side: this.map.height * (isDraft ? DRAFT_SCALE : 1), levels });
      this.band.setArray(
        "bottoms",
        levels.map(({ lowest }) => lowest),
      );
    }
    if (isLast) {
      Object.assign(shown, drawn);
      uniforms
        .setArray(
          "levelScales",
          shown.levels.map(({ lowest, highest }) => 1 / (highest - lowest)),
        )
        .setArray(
          "levelOffsets",
          shown.levels.map(({ lowest, highest }) => lowest / (lowest - highest)),
        );
    }
    const base = shown.levels[0]!.lowest;
    uniforms
      .set("shadowCenter", shown.east + drift.east - slope.east * base, shown.north + drift.north - slope.north * base)
      .set("shadowSide", shown.side)
      .set("shadowSlope", slope.east, slope.north);
  }

  encode(_view: View, { first, count, isLast }: Work): void {
    const { map, drawn } = this;
    const { drift } = this;
    if (this.decks.parts.places.isDrawn) this.findRegions(first / BANDS - 0.5, (first + count) / BANDS - 0.5);
    this.band
      .set("center", drawn.east + drift.east, drawn.north + drift.north)
      .set("firstRow", (first * drawn.side) / BANDS)
      .set("side", drawn.side)
      .upload();
    this.decks.parts.variants.of(this.kernel).run(this.bindings, CASCADES * drawn.side, (count * drawn.side) / BANDS);
    if (isLast) map.publish();
  }

  /** The band lies between these two fractions of a cascade north of its center. */
  private findRegions(south: number, north: number): void {
    const { decks, drawn, slope } = this;
    const { zones } = decks.parts.cloudscape;
    const { drift } = this;
    // The middle of its rays, and how far they run from there.
    const rise = (decks.top - decks.base) / 2;
    const middle = decks.base + rise - drawn.levels[0]!.lowest;
    for (let cascade = 0; cascade < CASCADES; cascade++) {
      const width = FINEST_CASCADE_METERS * CASCADE_RATIO ** cascade;
      area.x = drawn.east + drift.east + slope.east * middle;
      area.y = drawn.north + drift.north + slope.north * middle + (width * (south + north)) / 2;
      area.halfWidth = width / 2 + Math.abs(slope.east) * rise + decks.overhang;
      area.halfHeight = width * ((north - south) / 2 + 1 / drawn.side) + Math.abs(slope.north) * rise + decks.overhang;
      this.band.setArray("regions", regionsIn(zones, area), 4 * cascade);
    }
  }
}
