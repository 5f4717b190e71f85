/**
 * A module of WGSL and the modules it builds on. The build turns each `.wgsl` file into one, and its `#import` lines
 * into JavaScript imports.
 */
export interface Shader {
  readonly code: string;
  readonly imports: readonly Shader[];
}

/** WGSL as text, as a struct or constants that TypeScript defines, or as a list in which each part sees those before it. */
export type ShaderSource = string | Shader | readonly ShaderSource[];

export function toShader(source: ShaderSource): Shader {
  if (typeof source === "string") return { code: source, imports: [] };
  if ("code" in source) return source;
  return source.map(toShader).reduce((before, { code, imports }) => ({ code, imports: [...imports, before] }), EMPTY);
}

const EMPTY: Shader = { code: "", imports: [] };

/** WGSL constants for values that TypeScript owns, such as the size of a table. */
export function defineConstants<const T extends Record<string, number | boolean>>(values: T): T & Shader {
  const code = Object.entries(values).map(([name, value]) => `const ${name} = ${value};`);
  return { ...values, code: code.join("\n"), imports: [] };
}
