import { callback, check, group, hasMethods, integerIn, numberIn, record, type Schema } from "@welkin/settings";
import * as v from "valibot";

export interface BakeOptions {
  /** In texels: an even number from 8 to 8,192, and 2,048 unless given. The height is half of it. */
  readonly width?: number;
  /** Of the eye, in the scene. Unless given it is the active camera's, or with none 2 m over the origin. */
  readonly position?: { readonly x: number; readonly y: number; readonly z: number };
  /** Is called after each tile with the fraction that is done, which ends at 1. */
  readonly onProgress?: (fraction: number) => void;
  /** Stops the bake, which then rejects with the signal's reason. */
  readonly signal?: AbortSignal;
}

const FARTHEST = 1e12;

export function checkOptions(options: unknown): BakeOptions & { readonly width: number } {
  const coordinate = numberIn(-FARTHEST, FARTHEST);
  const schema: Schema<BakeOptions & { readonly width: number }> = group({
    width: v.optional(v.pipe(integerIn(8, 8192), v.multipleOf(2, "an even number")), 2048),
    position: v.optional(
      v.pipe(record("a Vector3"), v.object({ x: coordinate, y: coordinate, z: coordinate }, "a Vector3")),
    ),
    onProgress: v.optional(callback<(fraction: number) => void>("a function")),
    signal: v.optional(v.custom<AbortSignal>((value) => hasMethods(value, "throwIfAborted"), "an AbortSignal")),
  });
  return check(schema, options, "options");
}
