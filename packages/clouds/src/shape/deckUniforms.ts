import { Clamp, Lerp } from "@babylonjs/core/Maths/math.scalar.functions.js";
import type { Bindings, Frame, UniformsOf } from "@welkin/plugin";
import {
  FALL_SPEED,
  fallingExtinction,
  LAYER_TERMS_MEMBERS,
  mapAreaOf,
  MOST_DECKS,
  opennessOf,
  PERIODS,
  writeTerms,
} from "@welkin/weather";
import type { ChartLayout, Deck } from "@welkin/weather";
import type { Maps } from "../place/maps.ts";
import { Slab, type Lighting } from "./slab.ts";
import { deckStruct, termsStruct } from "./structs.ts";

/** With fewer, a low sun's taps stride right over an unbroken deck, and light its underside in blotches. */
const CLOSED_LIGHT_TAPS = 5;
/** A sheet is thin and smooth, and its march takes this fraction of the quality's steps. */
const SHEET_STEP_FRACTION = 0.3;

const [above, own] = [new Slab(), new Slab()];

const packed = new Float32Array(4);

/** For `chartsOf`. The result holds until the next call. */
export function packCharts({ ring, rings, repeats, seam }: ChartLayout): Float32Array {
  packed[0] = ring;
  packed[1] = rings;
  packed[2] = repeats;
  packed[3] = seam;
  return packed;
}

/** What the decks are written under. */
export interface Conditions extends Lighting {
  /** Of each deck, over the eye. */
  readonly covers: readonly number[];
  /** The weather's, since the last frame. */
  stepSeconds: number;
}

/** Each deck's `Deck` and `LayerTerms`. */
export class DeckUniforms {
  readonly bindings: Bindings;
  private readonly decks: UniformsOf<typeof deckStruct>;
  private readonly terms: UniformsOf<typeof termsStruct>;

  constructor(
    private readonly frame: Frame,
    private readonly maps: Maps,
  ) {
    this.decks = frame.arena.uniforms("decks", deckStruct, MOST_DECKS + 1);
    this.terms = frame.arena.uniforms("deck terms", termsStruct, MOST_DECKS + 1);
    this.bindings = { decks: this.decks, deckTerms: this.terms };
  }

  /** Writes the weather's decks, and after them that of the voxel clouds. Returns whether anything has changed. */
  write(
    decks: readonly Deck[],
    volumes: Record<"count" | "lowest" | "highest" | "rise", number>,
    conditions: Conditions,
  ): boolean {
    for (let i = 0; i < decks.length; i++) {
      this.writeShape(decks[i]!, i, conditions);
      this.writeLight(decks, i, conditions);
      if (this.frame.world.isGlobe) this.writeGlobe(decks, i);
    }
    if (volumes.count > 0) this.writeVoxelDeck(decks, volumes, conditions);
    const hasChanged = this.decks.upload();
    return this.terms.upload() || hasChanged;
  }

  private writeShape(deck: Deck, index: number, { stepSeconds }: Conditions): void {
    const { layer, shape, amounts, velocity, map } = deck;
    const { drift } = shape;
    const { wind } = this.frame.weather;
    const period = PERIODS.SYSTEM_METERS / shape.scale;
    writeTerms(LAYER_TERMS_MEMBERS, shape, this.terms.at(index));
    this.terms.set("drift", drift.x % period, drift.y % PERIODS.TOWER_METERS, drift.z % period);
    this.decks
      .at(index)
      .set("own", amounts.cover, amounts.precipitation, amounts.base, amounts.top)
      .set("threshold", amounts.threshold)
      .set("outside", amounts.outside)
      .set("focus", deck.focus.x, deck.focus.y)
      .set("lowest", deck.lowest)
      .set("highest", deck.highest)
      .set("filled", (layer.topMeters - layer.baseMeters) / (deck.highest - deck.lowest))
      .set("isRegional", Number(deck.home !== undefined))
      .set("extinction", layer.extinctionPerMeter)
      .set("ice", layer.ice)
      .set("fallSlope", velocity.x / FALL_SPEED.rain, velocity.y / FALL_SPEED.rain)
      .set("fallingExtinction", deck.heaviest > 0 ? fallingExtinction(deck) : 0)
      .set("snow", deck.snow)
      .set("slip", stepSeconds * (velocity.x - wind.east), stepSeconds * (velocity.y - wind.north))
      .set("stepFraction", Lerp(1, SHEET_STEP_FRACTION, shape.sheet))
      .set("shadowSteps", deck.shadowSteps)
      .set("mapIndex", map ? this.maps.indexOf(map) : -1)
      .set("whole", deck.whole.x, deck.whole.y);
    if (!map) return;
    const area = mapAreaOf(map, this.frame.world.isGlobe);
    const { width, height } = this.maps;
    const held = this.maps.sizeOf(map);
    this.decks
      .set("mapArea", area.x, area.y, area.z, area.w)
      .set(
        "mapCorner",
        held.width / width,
        held.height / height,
        (held.width - 0.5) / width,
        (held.height - 0.5) / height,
      );
  }

  private writeGlobe(decks: readonly Deck[], index: number): void {
    const { charts, map, highest } = decks[index]!;
    const turns = map ? mapAreaOf(map, true).w / map.height : 0;
    let above = 0;
    for (let i = 0; i < decks.length; i++) above += Number((decks[i]!.highest - highest || index - i) > 0);
    this.decks
      .at(index)
      .setArray("charts", packCharts(charts))
      .set("mapTexelMeters", 2 * Math.PI * this.frame.planet.radiusMeters * turns);
    this.decks.at(above).set("fromTop", index);
  }

  /** A deck is lit as it is in the zone where it is fullest, among the other decks there. */
  private writeLight(decks: readonly Deck[], index: number, conditions: Conditions): void {
    const { isGlobe } = this.frame.world;
    const deck = decks[index]!;
    const zone = deck.amounts.cover < deck.fullest ? deck.inZones.findIndex(({ x }) => x === deck.fullest) : -1;
    const coverOf = (i: number): number =>
      decks[i]!.map || (isGlobe && zone < 0)
        ? conditions.covers[i]!
        : (decks[i]!.inZones[zone]?.x ?? decks[i]!.amounts.cover);
    const cover = coverOf(index);
    let gaps = 1;
    above.clear();
    for (let i = 0; i < decks.length; i++) {
      const weight = i === index ? 0 : fractionAbove(decks[i]!, deck.highest);
      if (weight > 0) above.add(decks[i]!, weight * coverOf(i), conditions);
      gaps *=
        1 - coverOf(i) * (1 - fractionAbove(decks[i]!, deck.lowest)) * own.clear().add(decks[i]!, 1, conditions).cover;
    }
    const openness = opennessOf(deck.shape, cover);
    const leastTaps = Math.round(CLOSED_LIGHT_TAPS * (deck.map || isGlobe ? 1 : 1 - openness ** 2));
    this.decks
      .at(index)
      .set("cover", cover)
      .set("openness", openness)
      .set("leastCover", deck.map ? 0 : deck.emptiest)
      .set("meanExtinction", own.clear().add(deck, cover, conditions).extinction)
      .set("lightTaps", Math.max(this.frame.quality.clouds.lightTaps, leastTaps))
      .set("beneath", 1 - gaps)
      .set("overhead", above.cover, above.diffusion);
    above.add(deck, cover, conditions);
    this.decks.set("underside", above.cover, above.diffusion);
  }

  private writeVoxelDeck(
    decks: readonly Deck[],
    { lowest, highest, rise }: Record<"lowest" | "highest" | "rise", number>,
    conditions: Conditions,
  ): void {
    const index = decks.length;
    above.clear();
    for (let i = 0; i < index; i++)
      above.add(decks[i]!, fractionAbove(decks[i]!, highest) * conditions.covers[i]!, conditions);
    this.decks.floats.fill(0, index * deckStruct.floats);
    this.terms.floats.fill(0, index * termsStruct.floats);
    this.terms
      .at(index)
      .set("scale", 1)
      .set("drift", 0, rise % PERIODS.TOWER_METERS, 0);
    this.decks
      .at(index)
      .set("lowest", lowest)
      .set("highest", highest)
      .set("openness", 1)
      .set("lightTaps", this.frame.quality.clouds.lightTaps)
      .set("overhead", above.cover, above.diffusion);
  }
}

/** Of a deck's thickness. */
const fractionAbove = ({ lowest, highest }: Deck, altitude: number): number =>
  Clamp((highest - altitude) / (highest - lowest));
