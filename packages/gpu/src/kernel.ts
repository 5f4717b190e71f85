import type { Bindings, Gpu } from "./gpu.ts";
import { link, type Shader } from "./shader.ts";

/** A resource at module scope. As in Babylon's materials, it carries no group or binding number. */
const DECLARATION = /^var(?:(<uniform>|<storage, ?read(?:_write)?>)|(?= \w+: (?:texture|sampler))) (\w+): ([^;]+);/gm;

/** One compute pass: a compiled shader that finds its resources by name. */
export class Kernel {
  private readonly groups = new WeakMap<Bindings, { bound: GPUBindingResource[]; group?: GPUBindGroup }>();

  private readonly variants: Record<string, Kernel> = {};

  private constructor(
    private readonly gpu: Gpu,
    private readonly descriptor: { readonly label: string },
    private readonly source: GPUComputePipelineDescriptor,
    private readonly pipeline: GPUComputePipeline,
    private readonly layout: GPUBindGroupLayout,
    private readonly names: readonly string[],
    private readonly workgroup: readonly number[],
  ) {}

  /** Compiles in the background. Rejects with the compiler's message. */
  static async compile(gpu: Gpu, name: string, shader: Shader): Promise<Kernel> {
    const label = `welkin ${name}`;
    const names: string[] = [];
    const entries: GPUBindGroupLayoutEntry[] = [];
    const code = link(shader).replace(
      DECLARATION,
      (declaration, space: string | undefined, id: string, type: string) => {
        const binding = names.push(id) - 1;
        entries.push({ binding, visibility: GPUShaderStage.COMPUTE, ...layoutOf(space, type) });
        return `@group(0) @binding(${binding}) ${declaration}`;
      },
    );
    const workgroup = /@workgroup_size\(([\d, ]+)\)/.exec(code)?.[1]?.split(",").map(Number) ?? [];
    const { device } = gpu;
    try {
      const [module, layout] = await gpu.validate(
        () => [device.createShaderModule({ label, code }), device.createBindGroupLayout({ label, entries })] as const,
      );
      const pipelineLayout = device.createPipelineLayout({ bindGroupLayouts: [layout] });
      const source = { label, layout: pipelineLayout, compute: { module } };
      return new Kernel(
        gpu,
        { label },
        source,
        await device.createComputePipelineAsync(source),
        layout,
        names,
        workgroup,
      );
    } catch (cause) {
      throw new Error(`Welkin's "${name}" shader did not compile: ${(cause as Error).message}`, { cause });
    }
  }

  /** The kernel with an `override` flag set, for code that most skies never run. It compiles when first asked for. */
  with(flag: string): Kernel {
    const known = this.variants[flag];
    if (known) return known;
    const { gpu, descriptor, source, layout, names, workgroup } = this;
    const flagged = { ...source, compute: { ...source.compute, constants: { [flag]: 1 } } };
    const pipeline = gpu.device.createComputePipeline(flagged);
    return (this.variants[flag] = new Kernel(gpu, descriptor, flagged, pipeline, layout, names, workgroup));
  }

  /**
   * Records a dispatch of at least `width` × `height` × `depth` threads. A name is looked up in `own`, then in
   * `shared`. Keep `own` from frame to frame: the bind group is cached under it.
   */
  run(shared: Bindings, own: Bindings, width: number, height = 1, depth = 1): void {
    const group = this.bindGroup(shared, own);
    const pass = this.gpu.encoder().beginComputePass(this.gpu.describePass?.(this.descriptor.label) ?? this.descriptor);
    pass.setPipeline(this.pipeline);
    pass.setBindGroup(0, group);
    pass.dispatchWorkgroups(this.groupCount(0, width), this.groupCount(1, height), this.groupCount(2, depth));
    pass.end();
  }

  private groupCount(axis: number, threads: number): number {
    return Math.ceil(threads / (this.workgroup[axis] ?? 1));
  }

  private bindGroup(shared: Bindings, own: Bindings): GPUBindGroup {
    let cached = this.groups.get(own);
    if (!cached) this.groups.set(own, (cached = { bound: [] }));
    for (let i = 0; i < this.names.length; i++) {
      const name = this.names[i] as string;
      const resource = own[name] ?? shared[name] ?? this.gpu.samplers[name];
      if (!resource) throw new Error(`The "${this.descriptor.label}" pass was given no "${name}".`);
      if (cached.bound[i] !== resource.binding) cached.group = undefined;
      cached.bound[i] = resource.binding;
    }
    return (cached.group ??= this.gpu.device.createBindGroup({
      label: this.descriptor.label,
      layout: this.layout,
      entries: cached.bound.map((resource, binding) => ({ binding, resource })),
    }));
  }
}

/** Compiles a set of kernels side by side. */
export async function compileKernels<Name extends string>(
  gpu: Gpu,
  shaders: Record<Name, Shader>,
): Promise<Record<Name, Kernel>> {
  const compiled = Object.entries<Shader>(shaders).map(async ([name, shader]) => [
    name,
    await Kernel.compile(gpu, name, shader),
  ]);
  return Object.fromEntries(await Promise.all(compiled)) as Record<Name, Kernel>;
}

function layoutOf(space: string | undefined, type: string): Omit<GPUBindGroupLayoutEntry, "binding" | "visibility"> {
  if (space === "<uniform>") return { buffer: { type: "uniform" } };
  if (space) return { buffer: { type: space.includes("write") ? "storage" : "read-only-storage" } };
  if (type.startsWith("sampler")) return { sampler: { type: type === "sampler" ? "filtering" : "comparison" } };
  const [, kind, shape = "", format] = /^texture_(storage_|depth_)?(\w+)(?:<(\w+))?/.exec(type) ?? [];
  const viewDimension = shape.replace("_", "-") as GPUTextureViewDimension;
  if (kind === "storage_") return { storageTexture: { format: format as GPUTextureFormat, viewDimension } };
  return { texture: { sampleType: kind ? "depth" : "float", viewDimension } };
}
