import { PERIODS } from "../field/constants.ts";
import { charted, globeMapCoordinates, mapWeight, siteAt, systemWeights, systemsAt } from "../field/field.generated.ts";
import {
  seamReachOf,
  Vec4,
  weightsUnderMap,
  withGlobeMap,
  withSystems,
  withThreshold,
} from "../field/field.generated.ts";
import type { Amounts, Charted, Resources, Site } from "../field/field.generated.ts";
import type { Deck } from "../layers/deck.ts";
import { Point } from "../math.ts";
import type { Tangent } from "./tangent.ts";

const [level, coordinates, systems, weights] = [new Point(), new Point(), new Vec4(), new Point()];

/** What the clouds' shaders find at a point of a globe's tangent plane, on the CPU. */
export class Survey {
  private readonly site: Site = {
    change: new Point(),
    turns: new Point(),
    fromNorth: new Point(),
    fromSouth: new Point(),
  };
  private readonly found: Charted = { point: new Point(), seam: { shift: new Point(), away: NaN } };

  constructor(
    private readonly tangent: Tangent,
    private readonly textures: Pick<Resources, "systemNoise" | "detailNoise">,
  ) {}

  /** The other readings are of this point. */
  enter(point: Point): this {
    level.x = point.x - this.tangent.origin.x;
    level.y = point.z - this.tangent.origin.y;
    siteAt(this.tangent, level, this.site);
    return this;
  }

  /** Lays a deck's map over its amounts, and the weather systems wherever that is not. */
  vary({ map, whole, home }: Deck, amounts: Amounts): void {
    const { tangent, site } = this;
    systemWeights(tangent, home === undefined ? amounts.fromFocus : 0, weights);
    if (map) {
      const texelMeters = (2 * Math.PI * tangent.radius * map.turns.w) / map.height;
      const painted = map.sample(globeMapCoordinates(map.turns, tangent, site, coordinates));
      withGlobeMap(amounts, coordinates, painted, whole, texelMeters, amounts);
      weightsUnderMap(weights, mapWeight(coordinates), texelMeters, weights);
    }
    if (weights.z > 0)
      withSystems(withThreshold(amounts, amounts), systemsAt(this.textures, tangent, site, systems), weights, amounts);
  }

  /** In the field's lengths. */
  chart({ charts, shape }: Deck): Charted {
    return charted(charts, this.tangent, this.site, PERIODS.STORM_METERS, seamReachOf(shape), this.found);
  }
}
