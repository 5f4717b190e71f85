import type { TangentTerms } from "../field/field.generated.ts";
import { cos, floor, hypot, min, Point, sin } from "../math.ts";
import type { Vector } from "../space.ts";

/**
 * A place on a globe is kept as meters east, above sea level and north, like any other: its longitude and its latitude,
 * times this radius whatever the planet's. So it stays where it is when the planet changes its size.
 */
export const NOMINAL_RADIUS = 6_360_000;
export const NOMINAL_TURN = 2 * Math.PI * NOMINAL_RADIUS;

/** The coarse part of an angle has this many steps in a turn, so that a float holds its whole multiples exactly. */
const COARSE_STEPS = 4096;
/** The plane has no end, so what is nearly opposite is taken as this many radians off. */
const FARTHEST_RADIANS = 3;

const direction = new Point();

export const dot = (a: Vector, b: Vector): number => a.x * b.x + a.y * b.y + a.z * b.z;

/** From the planet's center toward a place, in planet space, whose axes are east, up and north at longitude and latitude 0. */
export function directionOf({ x, z }: Vector, result: Point): Point {
  result.x = cos(z / NOMINAL_RADIUS) * sin(x / NOMINAL_RADIUS);
  result.y = cos(z / NOMINAL_RADIUS) * cos(x / NOMINAL_RADIUS);
  result.z = sin(z / NOMINAL_RADIUS);
  return result;
}

/** The inverse, for a vector of any length. It leaves the altitude alone. */
export function placeToward({ x, y, z }: Vector, result: Point): Point {
  result.x = NOMINAL_RADIUS * Math.atan2(x, y);
  result.z = NOMINAL_RADIUS * Math.atan2(z, hypot(x, y));
  return result;
}

/** The plane that touches a globe at one place. Around there, the weather is worked out in it as in a flat world. */
export class Tangent implements TangentTerms {
  /** In planet space. */
  readonly east = new Point();
  readonly up = new Point();
  readonly north = new Point();
  /** What the place counts as in the plane, in meters: x is east, and y north. */
  readonly origin = new Point().setAll(0);
  /** The sine and the cosine of half its angle from the north pole. */
  readonly halfColatitude = new Point();
  /** The cosine and the sine of its longitude. */
  readonly meridian = new Point();
  /** Its longitude and its latitude, in turns, are the sum of these. */
  readonly coarseTurns = new Point();
  readonly fineTurns = new Point();
  /** How far the weather systems have gone around the planet, and its meridian among them. */
  systemsTurns = 0;
  readonly systemsMeridian = new Point();
  radius = NOMINAL_RADIUS;
  flattening = 0;

  touch(place: Vector, globe: { readonly radiusMeters: number; readonly flattening: number }): this {
    const { east, north, halfColatitude, meridian, coarseTurns, fineTurns } = this;
    const latitude = place.z / NOMINAL_RADIUS;
    meridian.x = east.x = cos(place.x / NOMINAL_RADIUS);
    meridian.y = sin(place.x / NOMINAL_RADIUS);
    east.y = -meridian.y;
    east.z = 0;
    north.x = -sin(latitude) * meridian.y;
    north.y = -sin(latitude) * meridian.x;
    north.z = cos(latitude);
    directionOf(place, this.up);
    halfColatitude.x = sin(Math.PI / 4 - latitude / 2);
    halfColatitude.y = cos(Math.PI / 4 - latitude / 2);
    coarseTurns.x = floor((COARSE_STEPS * place.x) / NOMINAL_TURN) / COARSE_STEPS;
    coarseTurns.y = floor((COARSE_STEPS * place.z) / NOMINAL_TURN) / COARSE_STEPS;
    fineTurns.x = place.x / NOMINAL_TURN - coarseTurns.x;
    fineTurns.y = place.z / NOMINAL_TURN - coarseTurns.y;
    this.radius = globe.radiusMeters;
    this.flattening = globe.flattening;
    return this;
  }

  /** Turns the weather systems by how far the air has moved east. */
  blow(drift: { readonly east: number }): this {
    this.systemsTurns = (drift.east / (2 * Math.PI * this.radius)) % 1;
    const radians = 2 * Math.PI * (this.coarseTurns.x + this.fineTurns.x - this.systemsTurns);
    this.systemsMeridian.x = cos(radians);
    this.systemsMeridian.y = sin(radians);
    return this;
  }

  /** The great circle to a place: its heading as x east and y north, and its length in radians as z. */
  courseTo(place: Vector, result: Point): Point {
    directionOf(place, direction);
    const east = dot(direction, this.east);
    const north = dot(direction, this.north);
    const level = hypot(east, north);
    result.x = level > 0 ? east / level : 1;
    result.y = level > 0 ? north / level : 0;
    result.z = Math.atan2(level, dot(direction, this.up));
    return result;
  }

  /** How far off in the plane a place lies that is some radians off on the globe. */
  metersAt(radians: number): number {
    return 2 * this.radius * Math.tan(0.5 * Math.sign(radians) * min(Math.abs(radians), FARTHEST_RADIANS));
  }

  /** A place's point in the plane: x is east, and y north. */
  project(place: Vector, result: Point): Point {
    const meters = this.metersAt(this.courseTo(place, result).z);
    result.x = this.origin.x + meters * result.x;
    result.y = this.origin.y + meters * result.y;
    return result;
  }

  /** The place at the end of a great circle that starts this many meters east and north. */
  reach(east: number, north: number, result: Point): Point {
    const meters = hypot(east, north);
    const along = meters > 0 ? sin(meters / this.radius) / meters : 0;
    const ofUp = cos(meters / this.radius);
    direction.x = ofUp * this.up.x + along * (east * this.east.x + north * this.north.x);
    direction.y = ofUp * this.up.y + along * (east * this.east.y + north * this.north.y);
    direction.z = ofUp * this.up.z + along * north * this.north.z;
    return placeToward(direction, result);
  }
}
