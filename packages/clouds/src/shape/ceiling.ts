import { Lerp } from "@babylonjs/core/Maths/math.scalar.functions.js";
import type { StructData } from "@welkin/plugin";
import { Point, type Cloudscape, type Deck, type Vector } from "@welkin/weather";
import { Slab, type Lighting } from "./slab.ts";

/** The cover over the eye is the mean of that there and at four places this far off, so that it changes smoothly. */
const AROUND_METERS = 1000;
const PLACES = [0, 1, -1, 0, 0].map((east, i) => ({ east, north: [0, 0, 0, 1, -1][i]! }));
/** From this cover on, a deck gives the ceiling its heights whatever lies above it. */
const LEADING_COVER = 0.25;
/** Per meter. A surface that has only the panorama divides by it. */
const LEAST_EXTINCTION = 1e-4;

type Field = "ceilingBase" | "ceilingTop" | "cover" | "shade" | "diffusion" | "extinction";

const [point, alone] = [new Point(), new Slab()];

/** All the decks over the eye as one, for the diffuse light beneath them and for views that have only the panorama. */
export class Ceiling {
  readonly slab = new Slab();
  /** Of each deck, over the eye. */
  readonly covers: number[] = [];
  private readonly closed: number[] = [];

  constructor(private readonly cloudscape: Cloudscape) {}

  /** `eye` is in meters east, above sea level and north. As its `remoteness` rises to 1, what is beneath it stops counting. */
  update(decks: readonly Deck[], eye: Vector, remoteness: number, lighting: Lighting): void {
    this.slab.clear();
    for (let i = 0; i < decks.length; i++) {
      const cover = (this.covers[i] = Lerp(this.coverAround(decks[i]!, eye), decks[i]!.amounts.cover, remoteness));
      this.closed[i] = alone.clear().add(decks[i]!, cover, lighting).cover;
      this.slab.add(decks[i]!, cover, lighting);
    }
  }

  /** `span` stands for the heights where no deck is overhead. `shading` is how much of its cover and its shade counts. */
  write(
    uniforms: StructData<Field>,
    decks: readonly Deck[],
    span: Record<"base" | "top", number>,
    shading: number,
  ): void {
    const { slab, closed } = this;
    let weights = 1e-6;
    let base = weights * span.base;
    let top = weights * span.top;
    for (let i = 0; i < decks.length; i++) {
      let weight = closed[i]!;
      for (let j = 0; j < decks.length; j++)
        if (decks[j]!.lowest < decks[i]!.lowest) weight *= Math.max(1 - closed[j]! / LEADING_COVER, 0);
      weights += weight;
      base += weight * decks[i]!.lowest;
      top += weight * decks[i]!.highest;
    }
    uniforms
      .set("ceilingBase", base / weights)
      .set("ceilingTop", top / weights)
      .set("cover", shading * slab.cover)
      .set("shade", shading * slab.shade)
      .set("diffusion", slab.diffusion)
      .set("extinction", Math.max(slab.extinction, LEAST_EXTINCTION));
  }

  private coverAround(deck: Deck, eye: Vector): number {
    const { field, tangent } = this.cloudscape;
    if (deck.inZones.length === 0 && !deck.map && !tangent) return deck.amounts.cover;
    let sum = 0;
    for (let i = 0; i < PLACES.length; i++) {
      point.x = eye.x + AROUND_METERS * PLACES[i]!.east;
      point.z = eye.z + AROUND_METERS * PLACES[i]!.north;
      sum += field.amountsAt(deck, point).cover;
    }
    return Math.min(sum / PLACES.length, 1);
  }
}
