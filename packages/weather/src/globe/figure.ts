import { abs, cos, DEGREE, hypot, max, min, Point, sin, sqrt } from "../math.ts";
import { checkVector, Space, type Coordinates, type Vector } from "../space.ts";
import type { Place } from "../time/calendar.ts";
import { directionOf, dot, NOMINAL_RADIUS, NOMINAL_TURN, placeToward, Tangent } from "./tangent.ts";

const WGS84 = { equatorMeters: 6_378_137, flattening: 1 / 298.257223563 };
/** In radians. It is under a meter from the pole, where a rhumb line winds without end. */
const LAST_LATITUDE = Math.PI / 2 - 1e-7;

const [scratch, tangent] = [new Point(), new Tangent()];

/**
 * A planet's shape, and how a scene's coordinates map to places on it. An ellipsoid is stretched along its axis into a
 * sphere, on which all the rest is worked out. So a place's latitude is the parametric one.
 */
export class Figure extends Space {
  override readonly figure = this;
  readonly flattening: number;
  /** Along the axis, from the ellipsoid to the sphere. */
  readonly stretch: number;

  /** `handedness` is +1 in a left-handed scene, and -1 in a right-handed one. */
  constructor(
    metersPerUnit: number,
    originAltitudeMeters: number,
    private readonly handedness: number,
    isEllipsoid: boolean,
    /** The atmosphere's. A sky keeps it so. */
    public radiusMeters: number,
  ) {
    super(metersPerUnit, originAltitudeMeters, 1);
    this.flattening = isEllipsoid ? WGS84.flattening : 0;
    this.stretch = 1 / (1 - this.flattening);
  }

  get equatorMeters(): number {
    return this.flattening > 0 ? WGS84.equatorMeters : this.radiusMeters;
  }

  /** From the scene's axes to planet space, with the same length. Longitude 0 lies along the scene's x. */
  turnToPlanet<Result extends Coordinates>({ x, y, z }: Vector, result: Result): Result {
    result.x = -this.handedness * y;
    result.y = x;
    result.z = z;
    return result;
  }

  turnToScene<Result extends Coordinates>({ x, y, z }: Vector, result: Result): Result {
    result.x = y;
    result.y = -this.handedness * x;
    result.z = z;
    return result;
  }

  /** How much the stretch lengthens a height, over the point of the sphere in this direction. */
  heightStretchAt({ x, y, z }: Vector): number {
    return sqrt(x * x + y * y + (this.stretch * z) ** 2);
  }

  /** The planet's center, where a new camera may be, lies under longitude and latitude 0. */
  override locate(position: Vector, result: Point): Point {
    checkVector(position, "position");
    this.turnToPlanet(position, scratch).z *= this.stretch;
    const meters = this.metersPerUnit * sqrt(dot(scratch, scratch));
    placeToward(scratch, result).y = (meters - this.equatorMeters) / this.heightStretchAt(directionOf(result, scratch));
    return result;
  }

  override positionOf(place: Vector): Vector {
    const meters = this.equatorMeters + place.y * this.heightStretchAt(directionOf(place, scratch));
    const { x, y, z } = this.turnToScene(scratch, scratch);
    const units = meters / this.metersPerUnit;
    return { x: x * units, y: y * units, z: (z * units) / this.stretch };
  }

  override move(place: Point, east: number, north: number): Point {
    return tangent.touch(place, this).reach(east, north, place);
  }

  /** Along a rhumb line, so that two short legs make one long one. It ends on a pole. */
  override steer(place: Point, east: number, north: number): Point {
    const from = min(max(place.z / NOMINAL_RADIUS, -LAST_LATITUDE), LAST_LATITUDE);
    const to = min(max(from + north / this.radiusMeters, -LAST_LATITUDE), LAST_LATITUDE);
    const meanSecant =
      abs(to - from) < 1e-7 ? 1 / cos(from) : (Math.asinh(Math.tan(to)) - Math.asinh(Math.tan(from))) / (to - from);
    place.x = (place.x + (east * meanSecant * NOMINAL_RADIUS) / this.radiusMeters) % NOMINAL_TURN;
    place.z = to * NOMINAL_RADIUS;
    return place;
  }

  override offsetBetween(from: Vector, to: Vector, result: Point): Point {
    const { x, y, z } = tangent.touch(from, this).courseTo(to, result);
    result.x = this.radiusMeters * z * x;
    result.y = to.y - from.y;
    result.z = this.radiusMeters * z * y;
    return result;
  }

  /** A place's geodetic latitude, in radians. */
  latitudeOf(place: Vector): number {
    const { x, y, z } = directionOf(place, scratch);
    return Math.atan2(this.stretch * z, hypot(x, y));
  }

  /** In degrees. */
  anglesOf(place: Vector): Place {
    const longitude = place.x / NOMINAL_RADIUS;
    return {
      latitude: this.latitudeOf(place) / DEGREE,
      longitude: Math.atan2(sin(longitude), cos(longitude)) / DEGREE,
    };
  }

  /** What the voxel clouds count in: planet space in meters, from the Earth's sea level at longitude and latitude 0. */
  override cartesian(position: Vector, result: Point): Point {
    this.turnToPlanet(position, result);
    result.x *= this.metersPerUnit;
    result.y = result.y * this.metersPerUnit - (this.flattening > 0 ? WGS84.equatorMeters : NOMINAL_RADIUS);
    result.z *= this.metersPerUnit;
    return result;
  }

  override cartesianDirection(direction: Vector, result: Point): Point {
    return this.turnToPlanet(direction, result);
  }
}
