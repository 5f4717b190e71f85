import { layOutBindings } from "./bindingLayout.ts";
import { declarationsOf, type Scope } from "./declarations.ts";
import type { Bindings, Gpu } from "./gpu.ts";
import { link } from "./link.ts";
import { toShader, type ShaderSource } from "./shader.ts";

/** What a kernel may use without declaring it, and the resources behind that at this moment. */
export interface KernelHost {
  readonly gpu: Gpu;
  readonly prelude: Scope;
  readonly bindings: Bindings;
}

interface Program {
  readonly descriptor: { readonly label: string };
  readonly source: GPUComputePipelineDescriptor;
  readonly layout: GPUBindGroupLayout;
  readonly names: readonly string[];
  readonly workgroup: readonly number[];
}

/** One compute pass: a compiled shader that finds its resources by name. */
export class Kernel {
  private readonly groups = new WeakMap<Bindings, { bound: GPUBindingResource[]; group?: GPUBindGroup }>();
  private readonly variants: Record<string, Kernel> = {};

  private constructor(
    private readonly host: KernelHost,
    private readonly program: Program,
    private readonly pipeline: GPUComputePipeline,
  ) {}

  /** @internal Compiles in the background. Rejects with the compiler's message. */
  static async compile(host: KernelHost, name: string, shader: ShaderSource): Promise<Kernel> {
    try {
      const program = await programOf(host, `welkin ${name}`, shader);
      return new Kernel(host, program, await host.gpu.device.createComputePipelineAsync(program.source));
    } catch (cause) {
      const { message } = cause as Error;
      const hint = message.includes("unresolved")
        ? "\nTo call a lookup's functions, compile [lookup.shader, kernel]."
        : "";
      throw new Error(`The "${name}" shader did not compile: ${message}${hint}`, { cause });
    }
  }

  /**
   * The kernel with `override` flags set, whose names are parted by spaces, for code that most skies never run. The first
   * call has it compiled in the background, and until that is done this gives the kernel itself.
   * `settle` waits for it.
   */
  with(flags: string): Kernel {
    const { host, program, variants } = this;
    if (!variants[flags]) {
      const { compute } = program.source;
      const constants = { ...compute.constants, ...Object.fromEntries(flags.split(" ").map((flag) => [flag, 1])) };
      const source = { ...program.source, compute: { ...compute, constants } };
      variants[flags] = this;
      const { device } = host.gpu;
      // The direct call reports a fault as the device's error, which is where the sky listens.
      const compiling = device.createComputePipelineAsync(source).catch(() => device.createComputePipeline(source));
      host.gpu.inBackground(
        compiling.then((pipeline) => (variants[flags] = new Kernel(host, { ...program, source }, pipeline))),
      );
    }
    return variants[flags];
  }

  /**
   * Records a dispatch of at least `width` × `height` × `depth` threads. `bindings` holds the resources that the shader
   * declares, under their names. Keep that object from frame to frame: the bind group is cached under it.
   */
  run(bindings: Bindings, width: number, height = 1, depth = 1): void {
    const { gpu } = this.host;
    const { descriptor } = this.program;
    const group = this.bindGroup(bindings);
    const pass = gpu.encoder().beginComputePass(gpu.describePass?.(descriptor.label) ?? descriptor);
    pass.setPipeline(this.pipeline);
    pass.setBindGroup(0, group);
    pass.dispatchWorkgroups(this.groupCount(0, width), this.groupCount(1, height), this.groupCount(2, depth));
    pass.end();
  }

  private groupCount(axis: number, threads: number): number {
    return Math.ceil(threads / (this.program.workgroup[axis] ?? 1));
  }

  private bindGroup(own: Bindings): GPUBindGroup {
    const { gpu, bindings: shared } = this.host;
    const { descriptor, layout, names } = this.program;
    let cached = this.groups.get(own);
    if (!cached) this.groups.set(own, (cached = { bound: [] }));
    for (let i = 0; i < names.length; i++) {
      const name = names[i] as string;
      const resource = own[name] ?? shared[name] ?? gpu.samplers[name];
      if (!resource)
        throw new Error(
          `The "${descriptor.label}" pass needs "${name}"; got ${Object.keys(own).join(", ") || "nothing"}.`,
        );
      if (cached.bound[i] !== resource.binding) cached.group = undefined;
      cached.bound[i] = resource.binding;
    }
    return (cached.group ??= gpu.device.createBindGroup({
      label: descriptor.label,
      layout,
      entries: cached.bound.map((resource, binding) => ({ binding, resource })),
    }));
  }
}

async function programOf({ gpu, prelude }: KernelHost, label: string, shader: ShaderSource): Promise<Program> {
  const entryPoints = declarationsOf(toShader(shader)).filter(({ code }) => code.includes("@compute"));
  const size = /@workgroup_size\(([\d,\s]+)\)/.exec(entryPoints[0]?.code ?? "")?.[1];
  if (!size || entryPoints.length > 1)
    throw new Error("It needs one @compute function, with its @workgroup_size in plain numbers.");
  const { code, names, entries } = layOutBindings(link(entryPoints, prelude));
  const { device } = gpu;
  const [module, layout] = await Promise.all([
    gpu.compile(label, code),
    gpu.validate(() => device.createBindGroupLayout({ label, entries })),
  ]);
  const source = { label, layout: device.createPipelineLayout({ bindGroupLayouts: [layout] }), compute: { module } };
  return { descriptor: { label }, source, layout, names, workgroup: size.split(",").map(Number) };
}
