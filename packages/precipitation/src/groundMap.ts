import { defineConstants, defineStruct } from "@welkin/plugin";
import type { AtlasImage, Bindings, Frame, Kernel, Task, UniformsOf, Verdict, View, Work } from "@welkin/plugin";
import { MOST_ZONES, writeTerms, ZONE_TERMS_MEMBERS, type Cloudscape } from "@welkin/weather";
import { GROUND_SIZES } from "./groundSizes.ts";
import { lookup } from "./lookup.ts";

export const groundBandStruct = defineStruct("GroundBand", {
  /** Of the map that is being drawn, east and north of the scene's origin. */
  center: "vec2f",
  /** The wetness and the snow cover outside all zones. */
  ground: "vec2f",
  zoneCount: "f32",
  firstRow: "f32",
});
export const ZONE_LIMITS = defineConstants({ MOST_ZONES });
/** The layout of the weather's struct, which its WGSL declares. */
const zoneStruct = defineStruct("ZoneTerms", ZONE_TERMS_MEMBERS);

const SIDE = GROUND_SIZES.GROUND_SIDE;
const BANDS = 16;
/** The center follows the eye in steps this long, between which no texel crawls. */
const STEP_METERS = 500;

/** Where regions and fronts leave the ground wet or snowy, all around the eye. A weather that has neither has no map. */
export class GroundMap implements Task {
  readonly steps = BANDS;
  readonly history = "world";
  private readonly map: AtlasImage;
  private readonly zones: UniformsOf<typeof zoneStruct>;
  private readonly band: UniformsOf<typeof groundBandStruct>;
  private readonly bindings: Bindings;
  /** The center of the map that is being drawn, of one that would start now, and of the published one. */
  private readonly drawn = { east: 0, north: 0, wetness: 0, snowCover: 0, zones: 0 };
  private readonly wanted = { ...this.drawn };
  private readonly shown = { ...this.drawn };

  constructor(
    private readonly frame: Frame,
    private readonly cloudscape: Cloudscape,
    private readonly kernel: Kernel,
  ) {
    this.map = frame.dataOf(lookup).images.groundMap;
    this.zones = frame.arena.uniforms("ground zones", zoneStruct, MOST_ZONES);
    this.band = frame.arena.uniforms("ground band", groundBandStruct);
    this.bindings = { zones: this.zones, band: this.band, groundOut: this.map };
  }

  update({ eye }: View): Verdict {
    const { wanted, drawn } = this;
    const { list, ground } = this.cloudscape.zones;
    let isEven = true;
    for (let i = 0; i < list.length; i++) isEven &&= list[i]!.ground.x === ground.x && list[i]!.ground.y === ground.y;
    if (isEven) {
      this.map.release();
      return "off";
    }
    for (let i = 0; i < list.length; i++) writeTerms(ZONE_TERMS_MEMBERS, list[i]!, this.zones.at(i));
    const { east, north } = this.frame.world.originShift;
    wanted.east = STEP_METERS * Math.round((eye.position.x + east) / STEP_METERS);
    wanted.north = STEP_METERS * Math.round((eye.position.z + north) / STEP_METERS);
    wanted.wetness = ground.x;
    wanted.snowCover = ground.y;
    wanted.zones = list.length;
    const hasChanged = this.zones.upload();
    if (this.map.resize(SIDE, SIDE) || wanted.zones !== drawn.zones) return "reset";
    const hasMoved = wanted.east !== drawn.east || wanted.north !== drawn.north;
    return hasChanged || hasMoved || ground.x !== drawn.wetness || ground.y !== drawn.snowCover ? "changed" : "same";
  }

  prepare(_view: View, { first, count, isLast }: Work): void {
    const { drawn, shown, frame } = this;
    const { east, north } = frame.world.originShift;
    if (count > 0 && first === 0) Object.assign(drawn, this.wanted);
    if (isLast) Object.assign(shown, drawn);
    frame.dataOf(lookup).uniforms.set("groundCenter", shown.east - east, shown.north - north);
  }

  encode(_view: View, { first, count, isLast }: Work): void {
    const { east, north, wetness, snowCover, zones } = this.drawn;
    const { originShift } = this.frame.world;
    this.band
      .set("center", east - originShift.east, north - originShift.north)
      .set("ground", wetness, snowCover)
      .set("zoneCount", zones)
      .set("firstRow", (first * SIDE) / BANDS)
      .upload();
    this.kernel.run(this.bindings, SIDE, (count * SIDE) / BANDS);
    if (isLast) this.map.publish();
  }
}
