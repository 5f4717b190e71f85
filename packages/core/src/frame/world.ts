import { Matrix, type Vector3 } from "@babylonjs/core/Maths/math.vector.js";

/** How the scene's coordinates map to meters east, up and north. */
export class World {
  /** +1 where north is +Z, and -1 in a right-handed scene. */
  readonly north: number;
  private readonly metersFromScene: Matrix;

  /** @internal */
  constructor(
    readonly metersPerUnit: number,
    readonly originAltitudeMeters: number,
    rightHanded: boolean,
  ) {
    this.north = rightHanded ? -1 : 1;
    this.metersFromScene = Matrix.Scaling(metersPerUnit, metersPerUnit, metersPerUnit * this.north);
    this.metersFromScene.setTranslationFromFloats(0, originAltitudeMeters, 0);
  }

  /** Gives meters east of the origin, above sea level, and north of the origin. */
  positionToRef(position: Vector3, result: Vector3): Vector3 {
    const scale = this.metersPerUnit;
    return result.set(
      position.x * scale,
      position.y * scale + this.originAltitudeMeters,
      position.z * scale * this.north,
    );
  }

  /** Makes a node's world matrix give the same meters as `positionToRef`. */
  matrixToRef(worldMatrix: Matrix, result: Matrix): Matrix {
    return worldMatrix.multiplyToRef(this.metersFromScene, result);
  }

  /** Turns a direction between the scene's axes and sky space, either way. */
  directionToRef(direction: Vector3, result: Vector3): Vector3 {
    return result.set(direction.x, direction.y, direction.z * this.north);
  }
}
