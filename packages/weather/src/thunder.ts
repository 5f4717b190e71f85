import { Point } from "./math.ts";
import type { Space, Vector } from "./space.ts";
import type { Discharge } from "./strikes.ts";

/** A strike, as a game needs it for thunder. */
export interface Lightning {
  /** Where it starts in the cloud, in scene units. */
  readonly position: Vector;
  /** Whether a bolt runs from there to the ground. */
  readonly hasBolt: boolean;
  /** How long its thunder takes to reach the camera, or the focus where there is no sky. */
  readonly thunderSeconds: number;
}

const SOUND_METERS_PER_SECOND = 343;

/** A discharge for a listener, whose place is in meters east, above sea level and north. */
export function heardAt(ear: Vector, { origin, hasBolt }: Omit<Discharge, "seconds">, space: Space): Lightning {
  const { x, y, z } = space.offsetBetween(ear, origin, new Point());
  // A bolt's thunder comes first from its nearest part.
  const meters = Math.hypot(x, hasBolt ? Math.min(y, 0) : y, z);
  return { position: space.positionOf(origin), hasBolt, thunderSeconds: meters / SOUND_METERS_PER_SECOND };
}
