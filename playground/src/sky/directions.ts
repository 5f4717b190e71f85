// Angles in the sky, and on the compass.
import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import type { SkyDirection } from "babylon-welkin";
import { DEGREE, type Stage } from "../scenes/index.ts";

export type Position = Readonly<Record<"x" | "y" | "z", number>>;

export const vectorOf = ({ x, y, z }: Position): Vector3 => new Vector3(x, y, z);

/** From 0 to 360, clockwise from north. */
export const azimuthOf = (east: number, north: number): number => (Math.atan2(east, north) / DEGREE + 360) % 360;

/** East, up and north at a position. */
export function axesAt({ sky: { globe } }: Stage, position: Position): [Vector3, Vector3, Vector3] {
  if (!globe) return [Vector3.Right(), Vector3.Up(), Vector3.Forward()];
  const { east, up, north } = globe.axesAt(globe.placeAt(position));
  return [vectorOf(east), vectorOf(up), vectorOf(north)];
}

/** As east, up and north. */
function unitVectorOf({ elevation, azimuth }: SkyDirection): Vector3 {
  const level = Math.cos(elevation * DEGREE);
  return new Vector3(
    level * Math.sin(azimuth * DEGREE),
    Math.sin(elevation * DEGREE),
    level * Math.cos(azimuth * DEGREE),
  );
}

/** Where the camera sees a body that was placed by hand. A globe saves it as seen from latitude and longitude 0. */
export function seenFromCamera(stage: Stage, saved: SkyDirection): SkyDirection {
  const { globe } = stage.sky;
  if (!globe) return saved;
  const { x, y, z } = unitVectorOf(saved);
  const from = axesAt(stage, globe.positionAt({ latitude: 0, longitude: 0 }));
  const toward = from[0].scale(x).add(from[1].scale(y)).add(from[2].scale(z));
  const [east, up, north] = axesAt(stage, stage.camera.globalPosition);
  return {
    elevation: Math.asin(Math.min(toward.dot(up), 1)) / DEGREE,
    azimuth: azimuthOf(toward.dot(east), toward.dot(north)),
  };
}

/** The fraction of the moon's face that the sun lights. */
export const litFractionOf = (sun: SkyDirection, moon: SkyDirection): number =>
  (1 - unitVectorOf(sun).dot(unitVectorOf(moon))) / 2;
