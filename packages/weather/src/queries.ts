import { isRecord, refusal, SettingsError, type WeatherPreset } from "@welkin/settings";
import { fallingExtinction } from "./falling.ts";
import type { CloudField } from "./field/cloudField.ts";
import { densityOf } from "./field/field.generated.ts";
import { lightThrough } from "./field/sunlight.ts";
import { Point, saturate } from "./math.ts";
import type { Timeline } from "./timeline.ts";
import { airExtinction } from "./visibility.ts";

/** A position or a direction along the scene's axes. A Babylon `Vector3` is one. */
export interface Vector {
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

/** How the scene's coordinates map to meters east, above sea level and north. */
export interface Space {
  readonly metersPerUnit: number;
  readonly originAltitudeMeters: number;
  /** +1 where north is +Z, and -1 in a right-handed scene. */
  readonly north: number;
}

/** The optical depth at which contrast has fallen to 5%, which is how a weather station defines visibility. */
const VISIBLE_OPTICAL_DEPTH = 3;
/** Precipitation thins out over this fraction of the layer's thickness. Tuned by eye. */
const RAIN_SOURCE = 0.3;

const [point, light] = [new Point(), new Point()];

export const VECTOR = "a Vector3, or an object with x, y and z";

/** It makes no object unless it refuses, as a schema would. */
function checkVector(vector: Vector, path: string): void {
  if (Number.isFinite(vector?.x) && Number.isFinite(vector.y) && Number.isFinite(vector.z)) return;
  const axis = isRecord(vector) && (["x", "y", "z"] as const).find((name) => !Number.isFinite(vector[name]));
  if (axis) throw refusal(`${path}.${axis}`, vector[axis], "a finite number");
  throw refusal(path, vector, VECTOR);
}

/** What a game can ask of the weather. Positions are in scene units. No answer waits for the GPU or allocates. */
export abstract class WeatherQueries {
  /** @internal The sky keeps it pointed at its key light. */
  readonly towardLight = { x: 0, y: 1, z: 0 };
  /** @internal */
  abstract readonly timeline: Timeline;
  /** @internal */
  abstract readonly field: CloudField;
  /** @internal */
  abstract readonly look: WeatherPreset["look"];

  /** @internal */
  constructor(
    /** @internal */
    protected readonly space: Space,
  ) {}

  /** 0 in clear air, and 1 in the core of one of the layer's clouds. */
  densityAt(position: Vector): number {
    const { baseMeters, topMeters } = this.timeline.current;
    this.locate(position, point);
    if (!this.hasLayer || !(point.y >= baseMeters && point.y <= topMeters)) return 0;
    return densityOf(this.field.enterRegion(point).readShape(point));
  }

  /**
   * 1 in full sun, and 0 in the deepest shadow of the layer. The light is a sky's key light unless given, and straight
   * overhead where there is no sky.
   */
  sunColumn(position: Vector, towardLight: Vector = this.towardLight): number {
    checkVector(towardLight, "towardLight");
    if (towardLight.x === 0 && towardLight.y === 0 && towardLight.z === 0)
      throw new SettingsError("towardLight got a length of 0; expected a direction.");
    this.locate(position, point);
    light.x = towardLight.x;
    light.y = towardLight.y;
    light.z = towardLight.z * this.space.north;
    return this.hasLayer ? lightThrough(this.field, this.timeline.current, point, light) : 1;
  }

  /** 0 dry, 1 downpour. It knows nothing of roofs. */
  precipitationAt(position: Vector): number {
    const { precipitation, baseMeters, topMeters } = this.timeline.current;
    this.locate(position, point);
    const amount = precipitation * saturate(1 - (point.y - baseMeters) / (RAIN_SOURCE * (topMeters - baseMeters)));
    if (amount === 0 || this.field.shape.showeriness === 0) return amount;
    return amount * this.field.enterRegion(point).readColumn(point).rain;
  }

  /** How many meters one would see if the weather's haze, fog, cloud and precipitation were everywhere as they are there. */
  visibilityMetersAt(position: Vector): number {
    const { current } = this.timeline;
    const ofWater =
      this.densityAt(position) * current.extinctionPerMeter +
      this.precipitationAt(position) * fallingExtinction(current);
    return VISIBLE_OPTICAL_DEPTH / (ofWater + airExtinction(this.look, point.y));
  }

  /** @internal */
  get hasLayer(): boolean {
    return this.timeline.current.cover > 0 && this.timeline.current.extinctionPerMeter > 0;
  }

  /** @internal Gives meters east, above sea level and north. */
  protected locate(position: Vector, result: Point): Point {
    checkVector(position, "position");
    const { metersPerUnit, originAltitudeMeters, north } = this.space;
    result.x = position.x * metersPerUnit;
    result.y = position.y * metersPerUnit + originAltitudeMeters;
    result.z = position.z * metersPerUnit * north;
    return result;
  }
}
