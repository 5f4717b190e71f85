/**
 * A piece of WGSL and the pieces it builds on. The build turns each `.wgsl` file into one, and its `#import` lines
 * into JavaScript imports.
 */
export interface Shader {
  readonly code: string;
  readonly imports: readonly Shader[];
}

/** Joins shaders and all that they import, each once. */
export function link(...shaders: Shader[]): string {
  const linked = new Set<Shader>();
  const visit = (shader: Shader): void => {
    if (linked.has(shader)) return;
    shader.imports.forEach(visit);
    linked.add(shader);
  };
  shaders.forEach(visit);
  return Array.from(linked, (shader) => shader.code).join("\n");
}

/** WGSL constants for values that TypeScript owns, such as the size of a table. */
export function defineConstants<const T extends Record<string, number | boolean>>(values: T): T & Shader {
  const code = Object.entries(values).map(([name, value]) => `const ${name} = ${value};`);
  return { ...values, code: code.join("\n"), imports: [] };
}
