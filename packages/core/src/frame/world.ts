import { Matrix, Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { Point, type Figure } from "@welkin/weather";
import type { EastNorth } from "../api/weather.ts";
import { SkySpace } from "./skySpace.ts";

/**
 * A globe's origin is moved under the camera once that is this far off, so that floats hold its place. Puddles and waves
 * jump then, so it waits for the longer distance while the camera is low enough to show them.
 */
const STRAY_METERS = { high: 30_000, low: 500_000 };
const LOW_METERS = 9000;
/** A turn of east by more than 2° in one frame, as a cosine, outdates what lies around an eye that is below this altitude. */
const SUDDEN_TURN = Math.cos((2 * Math.PI) / 180);
const NEAR_GROUND_METERS = 200_000;

const [offset, lastEast, course, linear] = [new Vector3(), new Vector3(), new Point(), new Matrix()];

/**
 * How the scene's coordinates map to meters east, up and north. On a globe those axes are the ones at the eye whose
 * tasks are running, so a result holds for that view in that frame.
 */
export class World {
  /** +1 where north is +Z, and -1 in a right-handed scene. On a globe it tells only the handedness. */
  readonly north: number;
  /** How far a globe's origin has been moved. Add it to a position's x and z to keep that from frame to frame. */
  readonly originShift: EastNorth = { east: 0, north: 0 };
  /** @internal That of the view whose tasks are running. */
  space: SkySpace;
  /** @internal That of the first camera. */
  readonly anchor: SkySpace;
  /** @internal */
  readonly originAltitudeMeters: number;

  /** @internal */
  constructor(
    readonly metersPerUnit: number,
    originAltitudeMeters: number,
    rightHanded: boolean,
    /** @internal */ readonly figure: Figure | undefined,
  ) {
    this.originAltitudeMeters = originAltitudeMeters;
    this.north = rightHanded ? -1 : 1;
    this.space = this.anchor = new SkySpace(originAltitudeMeters, this.north);
    if (figure) this.anchor.standOn(figure, offset.set(figure.equatorMeters / metersPerUnit, 0, 0));
  }

  get isGlobe(): boolean {
    return this.figure !== undefined;
  }

  /** Gives meters east of the origin, above sea level, and north of the origin. Less `eye.position`, that is in sky space. */
  positionToRef(position: Vector3, result: Vector3): Vector3 {
    const { inWorld, skyFromScene } = this.space;
    Vector3.TransformNormalToRef(position.subtractToRef(inWorld, result), skyFromScene, result);
    return result.scaleInPlace(this.metersPerUnit).addInPlace(this.space.position);
  }

  /** Makes a node's world matrix give the same meters as `positionToRef`. */
  matrixToRef(worldMatrix: Matrix, result: Matrix): Matrix {
    this.positionToRef(worldMatrix.getTranslationToRef(offset), offset);
    this.space.skyFromScene.scaleToRef(this.metersPerUnit, linear).setRowFromFloats(3, 0, 0, 0, 1);
    return worldMatrix.multiplyToRef(linear, result).setTranslation(offset);
  }

  /** Turns a direction from the scene's axes to sky space. In a flat world it goes either way. */
  directionToRef(direction: Vector3, result: Vector3): Vector3 {
    return Vector3.TransformNormalToRef(direction, this.space.skyFromScene, result);
  }

  /** The matrix from sky space, with its origin at a position in the scene, to the scene. */
  sceneFromSkyToRef(origin: Vector3, result: Matrix): Matrix {
    const { x, y, z } = origin;
    return this.space.sceneFromSky.scaleToRef(1 / this.metersPerUnit, result).setRowFromFloats(3, x, y, z, 1);
  }

  /** @internal Follows the first camera over a globe. Returns whether it leapt to where east is another way. */
  moveAnchor(inWorld: Vector3): boolean {
    const { anchor, figure, originShift } = this;
    if (!figure || !Number.isFinite(inWorld.lengthSquared())) return false;
    const { position, tangent } = (this.space = anchor);
    lastEast.set(tangent.east.x, tangent.east.y, tangent.east.z);
    const radians = tangent.courseTo(figure.locate(inWorld, course), course).z;
    position.addInPlaceFromFloats(course.x * radians * tangent.radius, 0, course.y * radians * tangent.radius);
    anchor.standOn(figure, inWorld);
    const { east } = tangent;
    const turn = Math.min(Math.cos(radians), lastEast.x * east.x + lastEast.y * east.y);
    const hasLeapt = turn < SUDDEN_TURN && position.y < NEAR_GROUND_METERS;
    const isHidden = position.y > LOW_METERS || radians * tangent.radius > STRAY_METERS.high;
    if (position.x ** 2 + position.z ** 2 > STRAY_METERS[isHidden ? "high" : "low"] ** 2) {
      Object.assign(originShift, { east: originShift.east + position.x, north: originShift.north + position.z });
      position.x = position.z = 0;
    }
    return hasLeapt;
  }

  /** @internal Moves an eye's space to a position in the scene, and has it be the one in force. */
  enter(space: SkySpace, inWorld: Vector3): void {
    const { anchor, figure } = this;
    if (!figure) return;
    this.space = space;
    space.standOn(figure, inWorld);
    const meters = anchor.tangent.metersAt(anchor.tangent.courseTo(space.place, course).z);
    space.position.x = anchor.position.x + course.x * meters;
    space.position.z = anchor.position.z + course.y * meters;
  }

  /** @internal Between the scene's axes and those that the heavens are fixed in. */
  heavensFromScene(direction: Vector3, result: Vector3): Vector3 {
    return this.figure?.turnToPlanet(direction, result) ?? this.directionToRef(direction, result);
  }

  /** @internal */
  sceneFromHeavens(direction: Vector3, result: Vector3): Vector3 {
    return this.figure?.turnToScene(direction, result) ?? this.directionToRef(direction, result);
  }
}
