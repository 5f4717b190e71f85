import type { BaseTexture } from "@babylonjs/core/Materials/Textures/baseTexture.js";
import type { Scene } from "@babylonjs/core/scene.js";
import {
  check,
  group,
  Handle,
  hasMethods,
  numberIn,
  rgbIn,
  SettingsError,
  type Rgb,
  type Roster,
} from "@welkin/settings";
import * as v from "valibot";
import { SIZES } from "../sizes.ts";

export interface BodyOptions {
  /** In degrees, as for the sun. */
  readonly elevation: number;
  readonly azimuth: number;
  /** In degrees. The Moon's is 0.5, as is this unless given. */
  readonly angularDiameter?: number;
  /** Its albedo by longitude and latitude, with north at the top and the side that shows in the middle. */
  readonly texture?: BaseTexture | null;
  /** Multiplies the texture, or with none a gray of 0.3. */
  readonly color?: Rgb;
}

const isFlat = (texture: unknown): boolean =>
  hasMethods(texture, "getInternalTexture") &&
  !(["isCube", "is3D", "is2DArray"] as const).some((kind) => (texture as BaseTexture)[kind]);

const live = {
  elevation: numberIn(-90, 90),
  azimuth: numberIn(-1e6, 1e6),
  angularDiameter: v.optional(numberIn(0.001, 90), 0.5),
  texture: v.optional(v.nullable(v.custom<BaseTexture>(isFlat, "a 2D Texture, or null")), null),
  color: v.optional(rgbIn(0, 10), [1, 1, 1]),
};

/** A further moon or planet. The sun gives it its phase, and it lights nothing. A later one passes before an earlier one. */
export class Body extends Handle {
  /** In degrees. */
  declare elevation: number;
  /** In degrees, clockwise from north. */
  declare azimuth: number;
  /** In degrees. */
  declare angularDiameter: number;
  /** Its albedo by longitude and latitude. */
  declare texture: BaseTexture | null;
  /** Multiplies the texture. */
  declare color: Rgb;

  /** @internal */
  constructor(options: BodyOptions, bodies: Roster<Body>, scene: Scene) {
    const checked = check(group(live), options, "body");
    if (bodies.size >= SIZES.MOST_BODIES)
      throw new SettingsError(`sky.addBody has room for ${SIZES.MOST_BODIES} bodies. Dispose one first.`);
    super(bodies, { getScene: () => scene, onDisposeObservable: scene.onDisposeObservable }, live, checked, "body");
  }
}
