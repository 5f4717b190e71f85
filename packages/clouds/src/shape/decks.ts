import type { Bindings, Frame, Task, UniformsOf, Verdict, View, Work } from "@welkin/plugin";
import { ChartLayout, PERIODS, type Cloudscape, type Deck } from "@welkin/weather";
import { remotenessOf } from "../globe/handover.ts";
import { phaseOf } from "../light/phase.ts";
import { lookup } from "../lookup/lookup.ts";
import type { Places } from "../place/places.ts";
import type { CloudSettings } from "../settings.ts";
import type { Variants } from "../variants.ts";
import type { Volumes } from "../volumes/volumes.ts";
import { Ceiling } from "./ceiling.ts";
import { DeckUniforms, packCharts, type Conditions } from "./deckUniforms.ts";
import type { Noise } from "./noise.ts";
import { Pace } from "./pace.ts";
import { CIRRUS_SIZES, cloudscapeStruct } from "./structs.ts";

const LOWEST_CIRRUS_METERS = 9000;
const CIRRUS_CLEARANCE_METERS = 500;

const wasRefined = (noise: Noise): boolean => noise.wasRefined;
/** A ray stops where a deck has closed it, so one that may stand before and behind others goes first. */
const deepestFirst = (one: Deck, other: Deck): number =>
  one.shape.sheet - other.shape.sheet || other.highest - other.lowest - (one.highest - one.lowest);

/** What the decks are drawn with. */
export interface Parts {
  readonly cloudscape: Cloudscape;
  readonly variants: Variants;
  readonly noises: readonly Noise[];
  readonly volumes: Volumes;
  readonly places: Places;
}

/** Turns the weather's decks into what the cloud passes read, and tells the rest of the sky where cloud lies. */
export class Decks implements Task {
  readonly inputs: readonly (Task | "lights")[];
  readonly bindings: Bindings;
  readonly pace: Pace;

  /** Those that have cloud, in the order in which a ray takes them. */
  readonly drawn: Deck[] = [];
  /** Whether there is cloud that casts shadows. */
  hasBody = false;
  /** Whether there is anything to draw. */
  hasCloud = false;
  /** The altitudes between which the decks and the volumes lie. */
  base = 0;
  top = 0;
  /** The base, or sea level while precipitation hangs from any deck. */
  lowest = 0;
  /** The furthest that any deck spreads past a region's edge. */
  overhang = 0;
  /** Whether the clouds or their light differ from the last frame's. */
  isChanging = true;
  /** Whether their shapes changed at a stroke, though not enough to drop a history for. */
  hasJumped = false;
  /** Whether they changed though the weather and the eye stood still, as under a slider, a drag or a brush. */
  wasEdited = false;

  private readonly uniforms: UniformsOf<typeof cloudscapeStruct>;
  private readonly deckUniforms: DeckUniforms;
  private readonly ceiling: Ceiling;
  private readonly conditions: Conditions;
  private readonly cirrusCharts = new ChartLayout();
  /** How much the ceiling over the eye stands for all that it sees. */
  private shading = 1;
  private lastSeconds = NaN;
  private lastQuality: Frame["quality"] | undefined;
  /** Whether its own uniforms have changed. Its other inputs may go on changing for long after an edit. */
  private isRewritten = false;

  constructor(
    private readonly frame: Frame,
    private readonly source: { readonly settings: CloudSettings },
    readonly parts: Parts,
  ) {
    const { noises, volumes, places } = parts;
    this.uniforms = frame.arena.uniforms("cloudscape", cloudscapeStruct);
    this.deckUniforms = new DeckUniforms(frame, places.maps);
    this.ceiling = new Ceiling(parts.cloudscape);
    this.conditions = { height: NaN, anisotropy: NaN, stepSeconds: NaN, covers: this.ceiling.covers };
    this.pace = new Pace(frame);
    this.inputs = ["lights", volumes, places, ...noises];
    const textures = Object.fromEntries(noises.map((noise) => [noise.recipe.name, noise]));
    this.bindings = {
      cloudscape: this.uniforms,
      ...this.deckUniforms.bindings,
      ...textures,
      ...volumes.bindings,
      ...places.bindings,
    };
  }

  get settings(): CloudSettings {
    return this.source.settings;
  }

  /** With the voxel clouds' own. */
  get count(): number {
    return this.drawn.length + Number(this.parts.volumes.count > 0);
  }

  /** The fraction of the sky that they close off from an eye beneath them. */
  get overcast(): number {
    return this.settings.shadows ? this.shading * this.ceiling.slab.cover : 0;
  }

  /** The top, or a preset's own cirrus where that lies higher. */
  get highest(): number {
    return this.parts.cloudscape.cirrus > 0 ? Math.max(this.top, this.cirrusAltitude) : this.top;
  }

  private get cirrusAltitude(): number {
    const { cloudscape, volumes } = this.parts;
    return Math.max(LOWEST_CIRRUS_METERS, Math.max(cloudscape.plainTop, volumes.highest) + CIRRUS_CLEARANCE_METERS);
  }

  update({ eye }: View): Verdict {
    const { frame, drawn, conditions, settings, ceiling } = this;
    const { volumes, places } = this.parts;
    this.choose();
    this.isRewritten = false;
    conditions.height = frame.lights.keyDirection.y;
    conditions.anisotropy = phaseOf(settings).meanCosine;
    conditions.stepSeconds = frame.isCut ? 0 : this.pace.stepSeconds;
    this.shading = 1 - remotenessOf(frame, eye.position.y - this.top);
    ceiling.update(drawn, eye.position, 1 - this.shading, conditions);

    const { uniforms } = frame.dataOf(lookup);
    ceiling.write(uniforms, drawn, this, settings.shadows ? this.shading : 0);
    uniforms
      .set("lowest", this.lowest)
      .set("base", this.base)
      .set("top", this.top)
      .set("onSurfaces", Number(this.hasBody && settings.onSurfaces));
    if (!this.hasCloud) return "same";
    const changes = Number(this.writeWhole()) + Number(this.deckUniforms.write(drawn, volumes, conditions));
    this.isRewritten = places.writeDecks(drawn) || changes > 0;
    return this.isRewritten ? "changed" : "same";
  }

  prepare({ motion }: View, { count, isReset }: Work): void {
    const { volumes, places, noises } = this.parts;
    this.hasJumped = volumes.hasJumped || places.hasJumped || noises.some(wasRefined);
    this.isChanging = count > 0;
    const { weather, isSettling, quality } = this.frame;
    // A step of "auto" rewrites the uniforms too, but draws the same clouds.
    const isRewritten = this.isRewritten && quality === this.lastQuality;
    this.lastQuality = quality;
    const isReshaped = isRewritten || places.haveMoved || places.wasPainted || volumes.haveMoved;
    this.wasEdited = isReshaped && !isSettling && weather.seconds === this.lastSeconds && motion.lengthSquared() === 0;
    this.lastSeconds = weather.seconds;
    this.pace.measure(volumes.haveMoved || places.wasPainted || this.hasJumped || isReset || this.frame.isCut);
  }

  /** Finds the decks to draw, and the altitudes that they span. */
  private choose(): void {
    const { drawn } = this;
    const { cloudscape, volumes, places } = this.parts;
    let count = 0;
    let isFalling = false;
    this.base = volumes.lowest;
    this.top = volumes.highest;
    this.overhang = 0;
    for (let i = 0; i < cloudscape.decks.length; i++) {
      const deck = cloudscape.decks[i]!;
      if (!deck.hasCloud || !(places.isDrawn || deck.amounts.cover > 0)) continue;
      drawn[count++] = deck;
      this.base = Math.min(this.base, deck.lowest);
      this.top = Math.max(this.top, deck.highest);
      this.overhang = Math.max(this.overhang, deck.shape.overhang);
      isFalling ||= deck.heaviest > 0;
    }
    drawn.length = count;
    if (count > 1) drawn.sort(deepestFirst);
    this.hasBody = this.count > 0;
    this.hasCloud = this.hasBody || cloudscape.cirrus > 0;
    if (!this.hasBody) ({ lowest: this.base, highest: this.top } = cloudscape.decks[0]!);
    this.lowest = isFalling ? -1 : this.base;
  }

  private writeWhole(): boolean {
    const { frame, drawn } = this;
    const { cloudscape, volumes } = this.parts;
    const { zones } = cloudscape;
    const { droplets, phase, powder, tint, rainbow, glory, halo } = this.settings;
    const { g, alpha, peak, meanCosine } = phaseOf(this.settings);
    const { drift } = frame.weather;
    if (frame.world.isGlobe) {
      const { x, y } = cloudscape.decks[0]!.focus;
      const charts = this.cirrusCharts.fit(frame.planet.radiusMeters, CIRRUS_SIZES.WIDEST_CIRRUS_METERS);
      this.uniforms.set("focus", x, y).setArray("cirrusCharts", packCharts(charts));
    }
    return this.uniforms
      .set("lobe", g, alpha, peak)
      .set("anisotropy", meanCosine)
      .set("backLobe", phase.backward, droplets ? 0 : phase.backwardWeight)
      .set("powder", powder)
      .setArray("tint", tint)
      .set("rainbow", rainbow)
      .set("glory", droplets ? glory : 0)
      .set("halo", halo)
      .set("cirrusDrift", drift.east % PERIODS.SYSTEM_METERS, drift.north % PERIODS.SYSTEM_METERS)
      .set("cirrus", cloudscape.cirrus)
      .set("cirrusAltitude", this.cirrusAltitude)
      .set("deckCount", drawn.length)
      .set("volumeCount", volumes.count)
      .set("hasDetail", Number(frame.quality.clouds.detail))
      .set("frontCount", zones.fronts)
      .set("regionCount", zones.list.length - zones.fronts)
      .set("overhang", this.overhang)
      .upload();
  }
}
