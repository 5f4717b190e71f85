import { Clamp } from "@babylonjs/core/Maths/math.scalar.functions.js";
import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import type { StructData, Task, View } from "@welkin/plugin";
import type { Box, Boxes } from "./boxes.ts";
import { lookup } from "./lookup.ts";
import { SIZES } from "./sizes.ts";

const { BINS, BINS_PER_DOUBLING, INTERIOR_SLOTS, MASK_BITS } = SIZES;

const [offset, corner] = [new Vector3(), new Vector3()];
const masks = new Float32Array(4 * 3 * BINS);
const floats = new Float32Array(16);

/** Gives a view its nearest interiors, and the masks by which a pixel finds those that may hold it. */
export class InteriorsInView implements Task {
  private readonly uniforms: StructData<"count" | "masks" | "boxes">;

  constructor(
    view: View,
    private readonly boxes: Boxes,
  ) {
    this.uniforms = view.dataOf(lookup).uniforms;
  }

  prepare(view: View): void {
    const { eye, isPerspective } = view;
    const { list } = this.boxes;
    this.uniforms.set("count", 0);
    if (list.length === 0) return;
    const offsetOf = (box: Box): Vector3 => box.center.subtractToRef(eye.position, offset);
    const seen = list.filter((box) => !isPerspective || eye.sees(offsetOf(box), box.radius));
    if (seen.length > INTERIOR_SLOTS) {
      const metersTo = (box: Box): number => offsetOf(box).length() - box.radius;
      seen.sort((a, b) => metersTo(a) - metersTo(b)).length = INTERIOR_SLOTS;
    }
    masks.fill(0);
    for (const [slot, box] of seen.entries()) {
      this.write(slot, box, offsetOf(box));
      addToMasks(slot, box, offset, view);
    }
    this.uniforms.set("count", seen.length).setArray("masks", masks);
  }

  private write(slot: number, { normals, halfSizes, interior }: Box, center: Vector3): void {
    for (const [axis, normal] of normals.entries()) {
      normal.toArray(floats, 4 * axis);
      floats[4 * axis + 3] = -normal.dot(center);
    }
    floats.set(halfSizes, 12);
    floats[15] = interior.skyLight;
    this.uniforms.setArray("boxes", floats, 16 * slot);
  }
}

function addToMasks(slot: number, { arms, radius }: Box, center: Vector3, { eye, isPerspective }: View): void {
  const mark = (axis: number, from: number, to: number): void => {
    const last = Clamp(Math.floor(to), 0, BINS - 1);
    for (let bin = Clamp(Math.floor(from), 0, BINS - 1); bin <= last; bin++)
      masks[4 * (axis * BINS + bin) + Math.floor(slot / MASK_BITS)]! += 2 ** (slot % MASK_BITS);
  };
  const shellAt = (meters: number): number => BINS_PER_DOUBLING * Math.log2(1 + Math.max(meters, 0));
  mark(2, shellAt(center.length() - radius), shellAt(center.length() + radius));

  // Its corners bound it on the screen only if they all lie ahead of the eye.
  let [left, right, top, bottom, isAhead] = [Infinity, -Infinity, Infinity, -Infinity, isPerspective];
  for (let signs = 0; signs < 8 && isAhead; signs++) {
    corner.copyFrom(center);
    for (const [axis, arm] of arms.entries()) arm.scaleAndAddToRef(signs & (1 << axis) ? 1 : -1, corner);
    const { x, y, z } = Vector3.TransformNormalToRef(corner, eye.screenFromSky, corner);
    const [column, row] = [BINS * (0.5 + (0.5 * x) / z), BINS * (0.5 - (0.5 * y) / z)];
    [left, right, top, bottom] = [
      Math.min(left, column),
      Math.max(right, column),
      Math.min(top, row),
      Math.max(bottom, row),
    ];
    isAhead = z > 0;
  }
  mark(0, isAhead ? left : 0, isAhead ? right : BINS);
  mark(1, isAhead ? top : 0, isAhead ? bottom : BINS);
}
