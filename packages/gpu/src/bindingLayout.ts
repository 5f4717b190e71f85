import type { Linked } from "./link.ts";

/** A resource at module scope. As in Babylon's materials, it carries no group or binding number. */
const RESOURCE = /^var\s*(?:<\s*(uniform|storage[^>]*)>\s*\w+\s*:|\w+\s*:\s*((?:texture|sampler)[^;]*))/;

/** A compute shader with a binding number for each of its resources. */
export interface BindingLayout {
  readonly code: string;
  /** As their modules declare them, in the order of `entries`. */
  readonly names: readonly string[];
  readonly entries: GPUBindGroupLayoutEntry[];
}

export function layOutBindings(linked: readonly Linked[]): BindingLayout {
  const names: string[] = [];
  const entries: GPUBindGroupLayoutEntry[] = [];
  // A shader that only loads texels can also take 32-bit floats and depths, which cannot be filtered.
  const filters = linked.some(({ code }) => RESOURCE.exec(code)?.[2]?.trim() === "sampler");
  const numbered = linked.map(({ declaration, code }) => {
    const [isResource, space, type = ""] = RESOURCE.exec(code) ?? [];
    if (!isResource) return code;
    const binding = names.push(declaration.name) - 1;
    entries.push({ binding, visibility: GPUShaderStage.COMPUTE, ...layoutOf(space, type.trim(), filters) });
    return `@group(0) @binding(${binding}) ${code}`;
  });
  return { code: numbered.join("\n"), names, entries };
}

function layoutOf(
  space: string | undefined,
  type: string,
  filters: boolean,
): Omit<GPUBindGroupLayoutEntry, "binding" | "visibility"> {
  if (space === "uniform") return { buffer: { type: "uniform" } };
  if (space) return { buffer: { type: space.includes("write") ? "storage" : "read-only-storage" } };
  if (type.startsWith("sampler")) return { sampler: { type: type === "sampler" ? "filtering" : "comparison" } };
  const [, kind, shape = "", format] = /^texture_(storage_|depth_)?(\w+)(?:<\s*(\w+))?/.exec(type) ?? [];
  const viewDimension = shape.replace("_", "-") as GPUTextureViewDimension;
  if (kind === "storage_") return { storageTexture: { format: format as GPUTextureFormat, viewDimension } };
  return { texture: { sampleType: kind ? "depth" : filters ? "float" : "unfilterable-float", viewDimension } };
}
