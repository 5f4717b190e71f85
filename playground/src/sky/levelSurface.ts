// Between the picture and a level surface at some height: a plane, or on a globe a sphere.
import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import type { WeatherPreset } from "babylon-welkin";
import { DEGREE, type Stage } from "../scenes/index.ts";
import { axesAt, azimuthOf, vectorOf, type Position } from "./directions.ts";

/** From 0 to 1 across the picture, and down it. */
export type ScreenPoint = readonly [x: number, y: number];

type Course = Readonly<Record<"meters" | "azimuth", number>>;

/** What lies beyond the horizon is taken to be this many times as far off as the surface is above or below the eye. */
const FARTHEST = 50;

/** The point above or below a position that has this height. */
export function atHeight({ sky: { globe } }: Stage, position: Position, heightMeters: number): Vector3 {
  if (!globe) return new Vector3(position.x, heightMeters, position.z);
  return globe.positionAt({ ...globe.placeAt(position), heightMeters }, new Vector3());
}

export class LevelSurface {
  /** How far it is above the eye. */
  readonly rise: number;
  private readonly heightMeters: number;

  /** It keeps `gapMeters` from the eye's own height, at which it would be seen edge on. */
  constructor(
    private readonly stage: Stage,
    heightMeters: number,
    gapMeters = 400,
  ) {
    const eye = stage.sky.globe?.placeAt(this.eye).heightMeters ?? this.eye.y;
    this.rise = (heightMeters < eye ? -1 : 1) * Math.max(Math.abs(heightMeters - eye), gapMeters);
    this.heightMeters = eye + this.rise;
  }

  get eye(): Vector3 {
    return this.stage.camera.globalPosition;
  }

  /** The point of the surface that shows there. */
  pick([x, y]: ScreenPoint): Vector3 {
    const { camera, sky } = this.stage;
    const { eye, rise } = this;
    const { m } = camera.getProjectionMatrix();
    const direction = camera.getDirection(new Vector3((2 * x - 1) / m[0]!, (1 - 2 * y) / m[5]!, 1)).normalize();
    const farthest = FARTHEST * Math.abs(rise);
    let distance = rise / direction.y;
    if (sky.globe) {
      const nearest = -eye.dot(direction);
      const half = Math.sqrt(Math.max(nearest ** 2 - eye.lengthSquared() + (eye.length() + rise) ** 2, 0));
      distance = nearest + Math.sign(rise) * half;
    }
    return this.over(eye.add(direction.scale(distance > 0 ? Math.min(distance, farthest) : farthest)));
  }

  /** Its point above or below a position, and from there some meters east and north. */
  over(position: Position, east = 0, north = 0): Vector3 {
    const axes = axesAt(this.stage, position);
    return atHeight(
      this.stage,
      vectorOf(position).add(axes[0].scale(east)).add(axes[2].scale(north)),
      this.heightMeters,
    );
  }

  /** Its point that lies that way from the eye. */
  along({ meters, azimuth }: Course): Vector3 {
    return this.over(this.over(this.eye), meters * Math.sin(azimuth * DEGREE), meters * Math.cos(azimuth * DEGREE));
  }

  /** The inverse of `along`. */
  courseTo(to: Position): Course {
    const [origin, target] = [this.over(this.eye), this.over(to)];
    const [eastward, up, northward] = axesAt(this.stage, origin);
    // On a globe, `over` goes along the tangent plane and then straight down.
    const offset = (this.stage.sky.globe ? target.scale(origin.dot(up) / Math.abs(target.dot(up))) : target).subtract(
      origin,
    );
    const [east, north] = [offset.dot(eastward), offset.dot(northward)];
    return { meters: Math.hypot(east, north), azimuth: azimuthOf(east, north) };
  }

  /** Where a point of it shows. There is no such place for one behind the eye, or behind the planet. */
  project(point: Vector3): ScreenPoint | undefined {
    const { camera, sky } = this.stage;
    const { x, y, z } = Vector3.TransformCoordinates(point, camera.getViewMatrix());
    if (z <= 0 || (sky.globe && this.rise < 0 && point.dot(this.eye.subtract(point)) < 0)) return undefined;
    const { m } = camera.getProjectionMatrix();
    return [0.5 + (0.5 * m[0]! * x) / z, 0.5 - (0.5 * m[5]! * y) / z];
  }

  /** A circle on it, as the path of an SVG whose box is 1 by 1. */
  ring(center: Position, radiusMeters: number, sides = 64): string {
    const points = Array.from({ length: sides + 1 }, (_, i) => {
      const angle = (2 * Math.PI * i) / sides;
      return this.project(this.over(center, radiusMeters * Math.sin(angle), radiusMeters * Math.cos(angle)));
    });
    return points.map((point, i) => (point ? `${points[i - 1] ? "L" : "M"}${point.join()}` : "")).join("");
  }
}

/** A region is held halfway up its clouds, and no lower than this, where a small drag would move it by kilometers. */
const LOWEST_HOLD_METERS = 3000;

export const surfaceOfRegion = (stage: Stage, { baseMeters, topMeters }: WeatherPreset): LevelSurface =>
  new LevelSurface(stage, Math.max((baseMeters + topMeters) / 2, LOWEST_HOLD_METERS));
