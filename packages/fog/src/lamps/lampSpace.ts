import { Matrix, type Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import type { World } from "@welkin/plugin";

/** From meters east, up and north of a lamp to the scene, in which the lamp is at `position`. */
export function worldFromLampToRef({ metersPerUnit, north }: World, position: Vector3, result: Matrix): Matrix {
  const unit = 1 / metersPerUnit;
  return Matrix.ScalingToRef(unit, unit, unit * north, result).setTranslation(position);
}
