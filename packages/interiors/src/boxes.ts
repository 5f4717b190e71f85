import { Matrix, Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import type { Frame } from "@welkin/plugin";
import type { Roster } from "@welkin/settings";
import type { Interior } from "./interior.ts";
import { SIZES } from "./sizes.ts";

const [inMeters, inverse, point] = [new Matrix(), new Matrix(), new Vector3()];

/** An interior in meters east, up and north. */
export class Box {
  readonly center = new Vector3();
  /** Of its three pairs of faces. A parent's scaling may shear a box, so they need not lie along its edges. */
  readonly normals = [new Vector3(), new Vector3(), new Vector3()] as const;
  readonly halfSizes = [0, 0, 0];
  /** From its center to the middles of three faces, with its soft edge. */
  readonly arms = [new Vector3(), new Vector3(), new Vector3()] as const;
  /** Of a sphere around that. It is NaN for a box with no volume. */
  radius = NaN;
  private updateFlag = NaN;

  constructor(readonly interior: Interior) {}

  follow({ world }: Frame): void {
    const matrix = this.interior.node.computeWorldMatrix();
    if (matrix.updateFlag === this.updateFlag && !world.isGlobe) return;
    this.updateFlag = matrix.updateFlag;
    const placed = world.matrixToRef(matrix, inMeters);
    placed.getTranslationToRef(this.center);
    const { m } = placed.invertToRef(inverse);
    this.radius = Math.abs(placed.determinant()) > 0 ? 0 : NaN;
    for (const [axis, normal] of this.normals.entries()) {
      const halfSize = (this.halfSizes[axis] = 0.5 / normal.set(m[axis]!, m[4 + axis]!, m[8 + axis]!).length());
      normal.normalize();
      const arm = Vector3.FromArrayToRef(placed.m, 4 * axis, this.arms[axis]!);
      this.radius += arm.scaleInPlace(0.5 * (1 + SIZES.EDGE_METERS / halfSize)).length();
    }
  }

  contains(position: Vector3): boolean {
    position.subtractToRef(this.center, point);
    return this.normals.every((normal, axis) => Math.abs(normal.dot(point)) <= this.halfSizes[axis]!);
  }
}

/** The interiors that count, placed once in each frame however many views ask. On a globe each view has its own axes. */
export class Boxes {
  private readonly known = new WeakMap<Interior, Box>();
  private readonly placed: Box[] = [];
  private placedIn = NaN;
  /** Where it lay then, which tells one view's axes from another's. */
  private readonly sceneOrigin = new Vector3();

  constructor(
    private readonly frame: Frame,
    private readonly interiors: Roster<Interior>,
  ) {}

  get list(): readonly Box[] {
    const { frame, known, placed } = this;
    const isSameSpace = frame.world.positionToRef(Vector3.ZeroReadOnly, point).equals(this.sceneOrigin);
    if (this.placedIn === frame.index && !frame.isSettling && isSameSpace) return placed;
    this.sceneOrigin.copyFrom(point);
    this.placedIn = frame.index;
    placed.length = 0;
    for (const interior of this.interiors.list) {
      if (!interior.node.isEnabled()) continue;
      let box = known.get(interior);
      if (!box) known.set(interior, (box = new Box(interior)));
      box.follow(frame);
      if (box.radius < Infinity) placed.push(box);
    }
    return placed;
  }

  /** For a position in the scene. */
  contain(position: Vector3): boolean {
    const meters = this.frame.world.positionToRef(position, new Vector3());
    return this.list.some((box) => box.contains(meters));
  }
}
