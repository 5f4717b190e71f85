import { Clamp } from "@babylonjs/core/Maths/math.scalar.functions.js";
import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import type { AbstractMesh } from "@babylonjs/core/Meshes/abstractMesh.js";
import type { OverheadBox } from "@welkin/babylon";
import type { Frame } from "@welkin/plugin";
import { boundsIn } from "./bounds.ts";

/** A mesh has moved once it is this far from where it stood, and this fraction of its width. What sways or bobs has not. */
const STRIDE_METERS = 0.25;
const STRIDE_FRACTION = 0.1;
/** It stands again after resting for as long as it moved, within these seconds. */
const [SHORTEST_REST, LONGEST_REST] = [0.25, 5];

/** A line or a point would fill a whole texel of the map. */
function hasFaces(mesh: AbstractMesh): boolean {
  const { material } = mesh;
  return mesh.subMeshes?.length > 0 && !material?.wireframe && !material?.pointsCloud;
}

/** A mesh within the shelter map. */
export class Neighbor {
  isMoving = false;
  /** Its greater side on the ground, in scene units. */
  width = 0;
  private readonly least = new Vector3();
  private readonly most = new Vector3();
  /** In real seconds. */
  private startedAt = -Infinity;
  private movedAt = -Infinity;

  constructor(readonly mesh: AbstractMesh) {
    // Babylon keeps a matrix for the whole frame, and a new mesh was placed since.
    mesh.computeWorldMatrix(true);
    this.anchor();
  }

  /** After a single stride it may only have been put elsewhere, and is a roof there at once. */
  get isTraveling(): boolean {
    return this.isMoving && this.movedAt > this.startedAt;
  }

  /** Returns whether it has just gone a stride. */
  follow(now: number, metersPerUnit: number): boolean {
    const { minimumWorld, maximumWorld } = this.mesh.getBoundingInfo().boundingBox;
    const stride = Math.max(STRIDE_METERS / metersPerUnit, STRIDE_FRACTION * this.width);
    const hasMoved = !(
      minimumWorld.equalsWithEpsilon(this.least, stride) && maximumWorld.equalsWithEpsilon(this.most, stride)
    );
    if (hasMoved) {
      if (now - this.movedAt > LONGEST_REST) this.startedAt = now;
      this.movedAt = now;
      this.anchor();
    }
    this.isMoving = now - this.movedAt < Clamp(this.movedAt - this.startedAt, SHORTEST_REST, LONGEST_REST);
    return hasMoved;
  }

  /** Counts it as having always stood where it is. */
  stand(): void {
    this.anchor();
    this.isMoving = false;
    this.startedAt = this.movedAt = -Infinity;
  }

  private anchor(): void {
    const { minimumWorld, maximumWorld } = this.mesh.getBoundingInfo().boundingBox;
    this.least.copyFrom(minimumWorld);
    this.most.copyFrom(maximumWorld);
  }
}

/** The meshes within the shelter map, and which of them move. */
export class Neighbors {
  list: Neighbor[] = [];
  /** Counts the strides that they have gone. */
  strides = 0;
  private readonly known = new WeakMap<AbstractMesh, Neighbor>();
  private seconds = 0;

  constructor(private readonly frame: Frame) {}

  /** Looks through all the scene's meshes. */
  survey(box: OverheadBox): void {
    this.list = [];
    for (const mesh of this.frame.scene.meshes) {
      if (mesh.infiniteDistance || !mesh.isVisible || !mesh.isEnabled() || !hasFaces(mesh)) continue;
      mesh.computeWorldMatrix();
      const { center, halfSize } = boundsIn(mesh, box);
      const isApart = (axis: "x" | "y" | "z"): boolean =>
        Math.abs(center[axis]) > halfSize[axis] + (axis === "y" ? box.height : box.width) / 2;
      // The bounds of one that is never culled may be anywhere.
      if (!mesh.alwaysSelectAsActiveMesh && (isApart("x") || isApart("z") || isApart("y"))) continue;
      const width = 2 * Math.max(halfSize.x, halfSize.z);
      if (!this.known.has(mesh)) this.known.set(mesh, new Neighbor(mesh));
      this.list.push(Object.assign(this.known.get(mesh)!, { width }));
    }
  }

  /** Returns whether what stands has changed. */
  follow(seconds: number): boolean {
    const { world } = this.frame;
    this.seconds += seconds;
    let hasChanged = false;
    for (const neighbor of this.list) {
      const wasTraveling = neighbor.isTraveling;
      const hasMoved = neighbor.follow(this.seconds, world.metersPerUnit);
      if (hasMoved) this.strides++;
      hasChanged ||= wasTraveling ? !neighbor.isTraveling : hasMoved;
    }
    return hasChanged;
  }
}
