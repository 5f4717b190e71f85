import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import type { Arena, Bindings, Kernel, View } from "@welkin/plugin";
import { interleaveStruct, type InterleaveUniforms } from "../interleave.ts";

/** A strip covers at most this fraction of the image, which bounds the cost of a fast turn to about double. */
const WIDEST = 1 / 24;

const corner = new Vector3();

/** Marches, in two strips, every texel that the camera's turn brings into view, since those have no history. */
export class IncomingEdges {
  private readonly strips: readonly { readonly interleave: InterleaveUniforms; readonly bindings: Bindings }[];

  constructor(arena: Arena, bindings: Bindings) {
    this.strips = [0, 1].map(() => {
      const interleave = arena
        .uniforms("cloud edge", interleaveStruct)
        .set("block", 1)
        .set("isDirect", 1)
        .set("isEdge", 1);
      return { interleave, bindings: { ...bindings, interleave } };
    });
  }

  march(kernel: Kernel, view: View, width: number, height: number, steps: number): void {
    for (let axis = 0; axis < 2; axis++) {
      const { interleave, bindings } = this.strips[axis] as (typeof this.strips)[number];
      const low = incomingFraction(view, axis, -1);
      const high = incomingFraction(view, axis, 1);
      const side = axis === 0 ? width : height;
      const texels = Math.round(side * Math.min(Math.max(low, high), WIDEST));
      if (texels <= 0) continue;
      const across = axis === 0 ? texels : width;
      const down = axis === 0 ? height : texels;
      // Screen space has y up, and the image has it down.
      const isAtEnd = axis === 0 ? high > low : low > high;
      interleave
        .set("size", width, height)
        .set("rays", across, down)
        .set("offset", isAtEnd ? width - across : 0, isAtEnd ? height - down : 0)
        .set("steps", steps)
        .upload();
      kernel.run(bindings, across, down);
    }
  }
}

/** How far one side of the screen lay outside the last frame's, as a fraction of the screen. */
function incomingFraction({ eye, previousScreenFromSky }: View, axis: number, side: number): number {
  let farthest = 0;
  for (let end = -1; end <= 1; end += 2) {
    corner.set(axis === 0 ? side : end, axis === 0 ? end : side, 1);
    Vector3.TransformNormalToRef(corner, eye.skyFromScreen, corner);
    Vector3.TransformNormalToRef(corner, previousScreenFromSky, corner);
    farthest = Math.max(farthest, ((side * (axis === 0 ? corner.x : corner.y)) / corner.z - 1) / 2);
  }
  return farthest;
}
