import { amend, group, numberIn } from "@welkin/settings";
import { cos, DEGREE, hypot, Point, sin, sqrt } from "../math.ts";
import { checkVector, type Coordinates, type Vector } from "../space.ts";
import { clockFields, type Place } from "../time/calendar.ts";
import type { Figure } from "./figure.ts";

/** `true` is a sphere of the atmosphere's radius. */
export type GlobeChoice = boolean | { readonly ellipsoid: "wgs84" };

/** A place on a globe, and a height above its sphere or its ellipsoid. */
export interface PlaceAndHeight extends Place {
  /** 0 unless given. */
  readonly heightMeters?: number;
}

/** Each makes the latitude over a hundred times as exact. */
const ITERATIONS = 6;

const { latitude, longitude } = clockFields;
const schema = group({ latitude, longitude, heightMeters: numberIn(-1e8, 1e12) });
const checkPlace = (place: PlaceAndHeight): Required<PlaceAndHeight> =>
  amend(schema, { heightMeters: 0 }, place, "place");

/** Goes between a globe's scene, and latitude, longitude and height. Angles are geodetic, and in degrees. */
export class Globe {
  /** @internal */
  constructor(private readonly figure: Figure) {}

  /** At the equator. */
  get radiusMeters(): number {
    return this.figure.equatorMeters;
  }

  /** A place's position in the scene. It is written to `result` if that is given, which may be a `Vector3`. */
  positionAt<Result extends Coordinates = Coordinates>(
    place: PlaceAndHeight,
    result = { x: 0, y: 0, z: 0 } as Result,
  ): Result {
    checkVector(result, "result");
    const { heightMeters } = checkPlace(place);
    const { x, y, z } = this.axesAt(place).up;
    const { stretch, metersPerUnit } = this.figure;
    const toAxis = this.primeVerticalRadius(z);
    result.x = ((toAxis + heightMeters) * x) / metersPerUnit;
    result.y = ((toAxis + heightMeters) * y) / metersPerUnit;
    result.z = ((toAxis / stretch ** 2 + heightMeters) * z) / metersPerUnit;
    return result;
  }

  /** The inverse of `positionAt`. The longitude is from -180 to 180. */
  placeAt(position: Vector): Required<PlaceAndHeight> {
    checkVector(position, "position");
    const { stretch, metersPerUnit } = this.figure;
    const { x, y, z } = this.figure.turnToPlanet(position, new Point());
    const [fromAxis, fromEquator] = [metersPerUnit * hypot(x, y), metersPerUnit * z];
    const squaredEccentricity = 1 - 1 / stretch ** 2;
    let radians = Math.atan2(fromEquator, fromAxis);
    for (let i = 0; i < ITERATIONS; i++) {
      const sine = sin(radians);
      radians = Math.atan2(fromEquator + squaredEccentricity * this.primeVerticalRadius(sine) * sine, fromAxis);
    }
    const toGround = this.radiusMeters ** 2 / this.primeVerticalRadius(sin(radians));
    return {
      latitude: radians / DEGREE,
      longitude: Math.atan2(x, y) / DEGREE + 0,
      heightMeters: fromAxis * cos(radians) + fromEquator * sin(radians) - toGround,
    };
  }

  /** Three directions of length 1 in the scene, with which to stand a model or a camera there. */
  axesAt(place: PlaceAndHeight): Record<"east" | "up" | "north", Vector> {
    const checked = checkPlace(place);
    const [around, upward] = [checked.longitude * DEGREE, checked.latitude * DEGREE];
    const inScene = (x: number, y: number, z: number): Vector => this.figure.turnToScene({ x, y, z }, { x, y, z });
    return {
      east: inScene(cos(around), -sin(around), 0),
      up: inScene(cos(upward) * sin(around), cos(upward) * cos(around), sin(upward)),
      north: inScene(-sin(upward) * sin(around), -sin(upward) * cos(around), cos(upward)),
    };
  }

  /** From the ground to the axis, along the vertical, by the sine of the latitude. */
  private primeVerticalRadius(sine: number): number {
    return this.radiusMeters / sqrt(1 - (1 - 1 / this.figure.stretch ** 2) * sine ** 2);
  }
}
