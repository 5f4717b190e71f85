import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import type { Arena, Bindings, Texture, View } from "@welkin/plugin";
import { interleaveStruct } from "../trace/interleave.ts";
import type { TraceBindings, Tracer } from "../trace/tracer.ts";

/** A strip covers at most this fraction of the image, which bounds the cost of a fast turn to about double. The tracer has room for 1/16. */
const WIDEST = 1 / 24;

const corner = new Vector3();

/** Traces, in two strips, every texel that the camera's turn brings into view, since those have no history. */
export class IncomingEdges {
  private readonly strips: readonly TraceBindings[];

  constructor(
    arena: Arena,
    private readonly tracer: Tracer,
    bindings: Bindings,
  ) {
    this.strips = [0, 1].map(() => {
      const interleave = arena.uniforms("cloud edge", interleaveStruct).set("block", 1).set("isEdge", 1);
      return tracer.bindingsWith({ ...bindings, interleave });
    });
  }

  trace(view: View, { width, height }: Texture, steps: number): void {
    for (let axis = 0; axis < 2; axis++) {
      const bindings = this.strips[axis]!;
      const low = incomingFraction(view, axis, -1);
      const high = incomingFraction(view, axis, 1);
      const side = axis === 0 ? width : height;
      const texels = Math.min(Math.round(side * Math.max(low, high)), Math.floor(side * WIDEST));
      if (texels <= 0) continue;
      const across = axis === 0 ? texels : width;
      const down = axis === 0 ? height : texels;
      // Screen space has y up, and the image has it down.
      const isAtEnd = axis === 0 ? high > low : low > high;
      bindings.interleave
        .set("size", width, height)
        .set("offset", isAtEnd ? width - across : 0, isAtEnd ? height - down : 0)
        .set("steps", steps);
      this.tracer.trace(view, bindings, across, down);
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
