import type { Shader } from "./shader.ts";

/** Size and alignment, in floats. Every field is made of floats, so one array backs a whole struct. */
const LAYOUTS = {
  f32: [1, 1],
  vec2f: [2, 2],
  vec3f: [3, 4],
  vec4f: [4, 4],
  mat3x3f: [12, 4],
  mat4x4f: [16, 4],
} as const;

export type FieldType = keyof typeof LAYOUTS | `array<${"vec4f" | "mat4x4f"},${number}>`;

function layoutOf(type: FieldType, field: string): readonly [size: number, alignment: number] {
  const [, element = type, count = 1] = /^array<(vec4f|mat4x4f),([1-9]\d*)>$/.exec(type) ?? [];
  if (!Object.hasOwn(LAYOUTS, element))
    throw new Error(
      `${field} got "${type}"; expected one of ${Object.keys(LAYOUTS).join(", ")}, array<vec4f,N>, array<mat4x4f,N>.`,
    );
  const [size, alignment] = LAYOUTS[element as keyof typeof LAYOUTS];
  return [size * Number(count), alignment];
}

/** A struct that TypeScript writes and WGSL reads. As a `Shader` it is the WGSL declaration. */
export interface Struct<Field extends string> extends Shader {
  /** @internal */
  readonly name: string;
  /** Of each field, in floats. */
  readonly offsets: Readonly<Record<Field, number>>;
  /** Its size. */
  readonly floats: number;
}

/** Lays a struct out for WGSL and TypeScript alike. A field may be another struct, which starts on a multiple of 16 bytes, as a uniform buffer demands. */
export function defineStruct<Field extends string>(
  name: string,
  fields: Readonly<Record<Field, FieldType | Struct<string>>>,
): Struct<Field> {
  const offsets = {} as Record<Field, number>;
  const members: string[] = [];
  const imports: Shader[] = [];
  let end = 0;
  for (const field in fields) {
    const type: FieldType | Struct<string> = fields[field];
    const isPlain = typeof type === "string";
    const [size, alignment] = isPlain ? layoutOf(type, `${name}.${field}`) : [type.floats, 4];
    offsets[field] = Math.ceil(end / alignment) * alignment;
    end = offsets[field] + size;
    members.push(isPlain ? `${field}: ${type},` : `@align(16) @size(${4 * size}) ${field}: ${type.name},`);
    if (!isPlain) imports.push(type);
  }
  return { name, code: `struct ${name} {\n${members.join("\n")}\n}`, imports, offsets, floats: Math.ceil(end / 4) * 4 };
}

/** The values of a struct, or of an array of them, in the layout that the GPU reads. */
export class StructData<Field extends string> {
  private start = 0;

  constructor(
    private readonly struct: Struct<Field>,
    count = 1,
    readonly floats = new Float32Array(struct.floats * count),
  ) {}

  /** Chooses the array element that the setters write to. */
  at(index: number): this {
    this.start = index * this.struct.floats;
    return this;
  }

  /** Writes a number, or up to four of a vector. */
  set(field: Field, x: number, y?: number, z?: number, w?: number): this {
    const offset = this.offsetOf(field);
    this.floats[offset] = x;
    if (y !== undefined) this.floats[offset + 1] = y;
    if (z !== undefined) this.floats[offset + 2] = z;
    if (w !== undefined) this.floats[offset + 3] = w;
    return this;
  }

  setVector(field: Field, vector: Readonly<{ x: number; y: number; z: number }>): this {
    return this.set(field, vector.x, vector.y, vector.z);
  }

  /** `skip` is a number of floats into the field. */
  setArray(field: Field, values: ArrayLike<number>, skip = 0): this {
    this.floats.set(values, this.offsetOf(field) + skip);
    return this;
  }

  /** Writes the upper left of a Babylon matrix to a `mat3x3f`. */
  setBasis(field: Field, matrix: Readonly<{ m: ArrayLike<number> }>): this {
    const offset = this.offsetOf(field);
    for (let i = 0; i < 12; i++) this.floats[offset + i] = matrix.m[i] as number;
    return this;
  }

  private offsetOf(field: Field): number {
    const offset: number | undefined = this.struct.offsets[field];
    if (offset === undefined) throw new Error(`${this.struct.name} has no field "${field}".`);
    return this.start + offset;
  }
}
