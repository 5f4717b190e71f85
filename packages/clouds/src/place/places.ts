import type { Bindings, Frame, Task, UniformsOf, Verdict } from "@welkin/plugin";
import { MOST_DECKS, MOST_ZONES, writeTerms, ZONE_TERMS_MEMBERS, type Cloudscape, type Deck } from "@welkin/weather";
import type { Variants } from "../variants.ts";
import { Maps } from "./maps.ts";
import { inZonesStruct, zoneStruct } from "./structs.ts";

/** Keeps the weather's fronts, regions and maps on the GPU. */
export class Places implements Task {
  readonly bindings: Bindings;
  readonly maps: Maps;
  /** Whether any are drawn. */
  isDrawn = false;
  /** Whether one has come or gone since the last frame. */
  hasJumped = false;
  /** Whether a map has been painted since then. */
  wasPainted = false;
  /** Whether a front or a region differs from then. */
  haveMoved = false;

  private readonly zones: UniformsOf<typeof zoneStruct>;
  private readonly inZones: UniformsOf<typeof inZonesStruct>;
  private revision = 0;
  private readonly own = [0, 0, 0, 0];

  constructor(
    { arena, device }: Frame,
    private readonly cloudscape: Cloudscape,
    private readonly variants: Variants,
  ) {
    this.zones = arena.uniforms("zones", zoneStruct, MOST_ZONES);
    this.inZones = arena.uniforms("decks in zones", inZonesStruct, MOST_DECKS);
    this.maps = new Maps(arena, device.limits.maxTextureDimension2D);
    this.bindings = { zones: this.zones, inZones: this.inZones, maps: this.maps };
  }

  update(): Verdict {
    const { zones, maps, revision } = this.cloudscape;
    const isDrawn = this.variants.drawsPlaces;
    // A front starts with no weight anywhere, so it is no jump.
    this.hasJumped =
      revision !== this.revision || (isDrawn && !this.isDrawn && zones.list.length + maps.length > zones.fronts);
    this.isDrawn = isDrawn;
    this.revision = revision;
    this.wasPainted = this.maps.hold(maps);
    for (let i = 0; i < zones.list.length; i++) writeTerms(ZONE_TERMS_MEMBERS, zones.list[i]!, this.zones.at(i));
    this.haveMoved = isDrawn && this.zones.upload();
    return this.haveMoved || this.hasJumped || this.wasPainted ? "changed" : "same";
  }

  /** Writes what each of these decks has in each zone. Returns whether that has changed. */
  writeDecks(decks: readonly Deck[]): boolean {
    const { own, inZones } = this;
    for (let i = 0; i < decks.length && this.isDrawn; i++) {
      for (let zone = 0; zone < decks[i]!.inZones.length; zone++) {
        ({ x: own[0], y: own[1], z: own[2], w: own[3] } = decks[i]!.inZones[zone]!);
        inZones.at(i).setArray("own", own, 4 * zone);
      }
    }
    return this.isDrawn && inZones.upload();
  }
}
