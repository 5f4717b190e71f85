import { resolveWeather, SettingsError, type WeatherPreset } from "@welkin/settings";
import type { Cloudscape } from "./cloudscape.ts";
import { fallingExtinction } from "./falling.ts";
import { DETAIL_LEVELS } from "./field/constants.ts";
import { densityOf } from "./field/field.generated.ts";
import { OPAQUE_OPTICAL_DEPTH, opticalDepthToLight } from "./field/sunlight.ts";
import { dot } from "./globe/tangent.ts";
import { exp, max, min, Point, saturate, sqrt } from "./math.ts";
import { checkVector, type Space, type Vector } from "./space.ts";
import { airExtinction } from "./visibility.ts";

/** Precipitation thins out over this fraction of its layer's thickness. Tuned by eye. */
const RAIN_SOURCE = 0.3;
const UP = { x: 0, y: 1, z: 0 };

const [point, light, ground] = [new Point(), new Point(), new Point()];
/** The same point in the voxel clouds' space. */
const cartesian = new Point();
const local = resolveWeather({});
/** The column of rain that falls alike everywhere. */
const STEADY = { rain: 1, downpour: 1 };
/** What is found at a point: an amount from 0 to 1, and its extinction. */
const found = { amount: NaN, extinction: NaN };

/** What a game can ask of the weather. Positions are in scene units. No answer waits for the GPU. */
export abstract class WeatherQueries {
  /** @internal A sky keeps it pointed at its key light. */
  towardLight: Vector | undefined;
  /** @internal */
  abstract readonly cloudscape: Cloudscape;

  /** @internal */
  constructor(
    /** @internal */
    protected readonly space: Space,
  ) {}

  /** 0 in clear air, and 1 in the core of a cloud. */
  densityAt(position: Vector): number {
    this.visit(position);
    this.findCloud();
    this.cloudscape.leave();
    return found.amount;
  }

  /**
   * 1 in full sun, and 0 in the deepest shadow of the clouds. The light is a sky's key light unless given, and straight
   * overhead where there is no sky.
   */
  sunColumn(position: Vector, towardLight: Vector = this.towardLight ?? this.upAt(position)): number {
    checkVector(towardLight, "towardLight");
    const length = sqrt(towardLight.x ** 2 + towardLight.y ** 2 + towardLight.z ** 2);
    if (length === 0) throw new SettingsError("towardLight got a length of 0; expected a direction.");
    this.visit(position);
    this.space.cartesianDirection(towardLight, light);
    light.x /= length;
    light.y /= length;
    light.z /= length;
    const { field, decks, voxelClouds, tangent } = this.cloudscape;
    const clouds = voxelClouds.list;
    let depth = 0;
    for (let i = 0; i < clouds.length; i++) depth += field.voxels.opticalDepthFrom(clouds[i]!, cartesian, light);
    if (tangent) {
      ground.copyFrom(light);
      light.x = dot(ground, tangent.east);
      light.y = dot(ground, tangent.up);
      light.z = dot(ground, tangent.north);
    }
    for (let i = 0; i < decks.length && depth < OPAQUE_OPTICAL_DEPTH; i++)
      if (decks[i]!.hasCloud) depth += opticalDepthToLight(field, decks[i]!, point, light);
    this.cloudscape.leave();
    return depth < OPAQUE_OPTICAL_DEPTH ? exp(-depth) : 0;
  }

  /** 0 dry, 1 downpour. It knows nothing of roofs. */
  precipitationAt(position: Vector): number {
    this.visit(position);
    this.findPrecipitation();
    this.cloudscape.leave();
    return found.amount;
  }

  /** How many meters one would see if the weather's haze, fog, cloud and precipitation were everywhere as they are there. */
  visibilityMetersAt(position: Vector): number {
    this.visit(position);
    const look = this.lookOf(this.cloudscape.zones.weatherAt(point, local));
    const extinction = airExtinction(look, point.y) + this.findCloud().extinction + this.findPrecipitation().extinction;
    this.cloudscape.leave();
    return look.visibleOpticalDepth! / extinction;
  }

  /** Of open ground, from 0 to 1. */
  wetnessAt(position: Vector): number {
    return this.findGround(position).x;
  }

  /** Of open, level ground, from 0 to 1. */
  snowCoverAt(position: Vector): number {
    return this.findGround(position).y;
  }

  /** @internal A weather's look, or a plain one where the user has turned looks off. */
  abstract lookOf(weather: WeatherPreset): WeatherPreset["look"];

  private visit(position: Vector): void {
    this.cloudscape.visit(this.space.locate(position, point), point);
    this.space.cartesian(position, cartesian);
  }

  private upAt(position: Vector): Vector {
    checkVector(position, "position");
    return this.space.figure && dot(position, position) > 0 ? position : UP;
  }

  private findGround(position: Vector): Point {
    this.visit(position);
    this.cloudscape.zones.groundAt(point, ground);
    this.cloudscape.leave();
    return ground;
  }

  private findCloud(): typeof found {
    const { field, decks, voxelClouds } = this.cloudscape;
    found.amount = found.extinction = 0;
    for (let i = 0; i < decks.length; i++) {
      const deck = decks[i]!;
      if (!deck.hasCloud || !(point.y >= deck.lowest && point.y <= deck.highest)) continue;
      const density = densityOf(field.enter(deck, point).readShape(point, DETAIL_LEVELS.near));
      found.amount = max(found.amount, density);
      found.extinction += density * deck.layer.extinctionPerMeter;
    }
    const clouds = voxelClouds.list;
    for (let i = 0; i < clouds.length; i++) {
      const density = field.voxels.densityAt(clouds[i]!, cartesian);
      found.amount = max(found.amount, min(density, 1));
      found.extinction += density * clouds[i]!.extinctionPerMeter;
    }
    return found;
  }

  private findPrecipitation(): typeof found {
    const { field, decks } = this.cloudscape;
    found.amount = found.extinction = 0;
    for (let i = 0; i < decks.length; i++) {
      const deck = decks[i]!;
      if (deck.heaviest === 0) continue;
      const { precipitation, base, top } = field.amountsAt(deck, point);
      let amount = precipitation * saturate(1 - (point.y - base) / (RAIN_SOURCE * (top - base)));
      const column = amount > 0 && deck.shape.showeriness > 0 ? field.enter(deck, point).readColumn(point) : STEADY;
      amount *= column.rain;
      found.amount = min(found.amount + amount, 1);
      found.extinction += amount * column.downpour * fallingExtinction(deck);
    }
    return found;
  }
}
