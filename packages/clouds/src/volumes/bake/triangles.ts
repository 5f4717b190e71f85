import { Matrix, Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import type { AbstractMesh } from "@babylonjs/core/Meshes/abstractMesh.js";
import type { Mesh } from "@babylonjs/core/Meshes/mesh.js";
import type { TransformNode } from "@babylonjs/core/Meshes/transformNode.js";
import { hasMethods, SettingsError, show } from "@welkin/settings";
import type { Triple } from "./form.ts";

/** Their corners then take 72 MB while the cloud is baked. */
const MOST_TRIANGLES = 2_000_000;
/** Babylon's `Material.TriangleStripDrawMode`. */
const STRIP = 7;

/** Nine coordinates for each triangle of a node and its enabled descendants, as they are posed, in its stretched space. */
export function trianglesOf(root: TransformNode, stretch: Triple): Float32Array {
  const refuse = (fault: string, expected: string): never => {
    throw new SettingsError(`volume.mesh got ${show(root)}, ${show(root.name)}, ${fault}; expected ${expected}.`);
  };
  if (root.getWorldMatrix().determinant() === 0) refuse("with a scaling of 0", "one that has a size");
  const formFromWorld = Matrix.Invert(root.getWorldMatrix()).multiply(Matrix.Scaling(...stretch));
  const parts = partsOf(root);
  const count = parts.reduce((sum, part) => sum + countOf(part) * copiesOf(part).length, 0);
  if (count > MOST_TRIANGLES)
    refuse(`with ${count} triangles`, `at most ${MOST_TRIANGLES}. A coarse model does as well`);

  const corners = new Float32Array(9 * count);
  const corner = new Vector3();
  let filled = 0;
  for (const part of parts) {
    part.skeleton?.prepare(true);
    const positions = part.getPositionData(true, true) ?? [];
    const [indices, step, end] = [indicesOf(part), stepOf(part), 3 * countOf(part)];
    for (const copy of copiesOf(part)) {
      const formFromPart = copy.multiply(part.computeWorldMatrix(true)).multiply(formFromWorld);
      for (let i = 0; i < end; i++, filled += 3) {
        const index = step * Math.floor(i / 3) + (i % 3);
        Vector3.FromArrayToRef(positions, 3 * (indices ? indices[index]! : index), corner);
        Vector3.TransformCoordinatesToRef(corner, formFromPart, corner).toArray(corners, filled);
      }
    }
  }
  if (!corners.every(Number.isFinite)) refuse("with a corner that is missing or not finite", "finite positions");
  if (corners.every((value, i) => value === corners[i % 3]))
    refuse("with no triangles", "a mesh that has some, or the parent of one");
  return corners;
}

function partsOf(node: TransformNode): AbstractMesh[] {
  const children = node.getChildTransformNodes(true, (child) => child.isEnabled(false)).flatMap(partsOf);
  const isSolid = hasMethods(node, "getPositionData") && !node.getClassName().endsWith("LinesMesh");
  return isSolid ? [node as AbstractMesh, ...children] : children;
}

function indicesOf(part: AbstractMesh): ArrayLike<number> | undefined {
  const indices = part.getIndices();
  return indices?.length ? indices : undefined;
}

const stepOf = (part: AbstractMesh): number => (part.material?.fillMode === STRIP ? 1 : 3);

function countOf(part: AbstractMesh): number {
  return Math.max(Math.floor(((indicesOf(part)?.length ?? part.getTotalVertices()) - 3) / stepOf(part)) + 1, 0);
}

function copiesOf(part: AbstractMesh): readonly Matrix[] {
  return part.hasThinInstances ? (part as Mesh).thinInstanceGetWorldMatrices() : [Matrix.Identity()];
}
