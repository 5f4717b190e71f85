import type { Vec3 } from "./field.generated.ts";

/** Uniforms, as the GPU's package makes them. */
interface Target<Field> {
  set(field: Field, x: number, y?: number, z?: number): unknown;
}

/** Copies an object that the compiled field reads to uniforms for the same WGSL struct, whose members are given. */
export function writeTerms<Field extends string>(
  members: Readonly<Record<Field, "f32" | "vec2f" | "vec3f">>,
  source: Readonly<Partial<Record<NoInfer<Field>, number | Vec3>>>,
  target: Target<NoInfer<Field>>,
): void {
  for (const field in members) {
    const value: number | Vec3 | undefined = source[field];
    if (typeof value === "number") target.set(field, value);
    else if (value) target.set(field, value.x, value.y, members[field] === "vec3f" ? value.z : undefined);
  }
}
