import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import type { AbstractMesh } from "@babylonjs/core/Meshes/abstractMesh.js";
import type { OverheadBox } from "@welkin/babylon";

const offset = new Vector3();
const bounds = { center: new Vector3(), halfSize: new Vector3() };

/** A position's place from the center of a box: x east, y up and z north, in scene units. */
export function inBox(position: Vector3, { center, east, up, north }: OverheadBox, result: Vector3): Vector3 {
  position.subtractToRef(center, offset);
  return result.set(offset.dot(east), offset.dot(up), offset.dot(north));
}

/** The same for a mesh's bounds, which on a globe lie askew to the scene's axes. The result holds until the next call. */
export function boundsIn(mesh: AbstractMesh, box: OverheadBox): typeof bounds {
  const { centerWorld, extendSize, directions } = mesh.getBoundingInfo().boundingBox;
  inBox(centerWorld, box, bounds.center);
  bounds.halfSize.setAll(0);
  for (let i = 0; i < 3; i++) {
    const arm = directions[i]!.scaleToRef(i === 0 ? extendSize.x : i === 1 ? extendSize.y : extendSize.z, offset);
    bounds.halfSize.addInPlaceFromFloats(
      Math.abs(arm.dot(box.east)),
      Math.abs(arm.dot(box.up)),
      Math.abs(arm.dot(box.north)),
    );
  }
  return bounds;
}
