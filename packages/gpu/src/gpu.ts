/** Anything that a kernel can bind. `binding` changes when what is behind it is reallocated. */
export interface Resource {
  readonly binding: GPUBindingResource;
}

/** Resources under the names that the WGSL gives them. */
export type Bindings = Readonly<Record<string, Resource>>;

/** A WebGPU device, and the command stream that its host records into. */
export abstract class Gpu {
  /** Samplers that any kernel may declare. */
  readonly samplers: Bindings;
  /** Set while the passes are being timed. */
  describePass: ((label: string) => GPUComputePassDescriptor) | undefined;
  private readonly pending = new Set<Promise<unknown>>();

  constructor(readonly device: GPUDevice) {
    const sampler = (descriptor: GPUSamplerDescriptor): Resource => ({
      binding: device.createSampler({ magFilter: "linear", minFilter: "linear", ...descriptor }),
    });
    this.samplers = {
      linearSampler: sampler({}),
      mipSampler: sampler({ mipmapFilter: "linear" }),
      repeatSampler: sampler({ addressModeU: "repeat", addressModeV: "repeat", addressModeW: "repeat" }),
      welkinShadowSampler: sampler({ compare: "less-equal" }),
    };
  }

  /** The host's encoder, ready for a compute pass or a copy. */
  abstract encoder(): GPUCommandEncoder;

  /** Sends what is recorded so far to the device. */
  abstract submit(): void;

  /** Frees a resource that recorded commands may still use. */
  destroy(resource: GPUTexture | GPUBuffer): void {
    this.submit();
    resource.destroy();
  }

  /** Reads back what `copy` puts in a buffer, after all that is recorded so far. No frame may wait for it. */
  async read(size: number, copy: (encoder: GPUCommandEncoder, buffer: GPUBuffer) => void): Promise<ArrayBuffer> {
    const buffer = this.device.createBuffer({ size, usage: GPUBufferUsage.COPY_DST | GPUBufferUsage.MAP_READ });
    copy(this.encoder(), buffer);
    this.submit();
    await buffer.mapAsync(GPUMapMode.READ);
    const bytes = buffer.getMappedRange().slice(0);
    buffer.destroy();
    return bytes;
  }

  /** Rejects with the compiler's messages, each over the line that it means. A linked shader's line numbers are no file's. */
  async compile(label: string, code: string): Promise<GPUShaderModule> {
    let module!: GPUShaderModule;
    try {
      return await this.validate(() => (module = this.device.createShaderModule({ label, code })));
    } catch (cause) {
      const lines = code.split("\n");
      const { messages } = await module.getCompilationInfo();
      const quoted = messages.map(({ message, lineNum }) => `${message}\n    ${lines[lineNum - 1]?.trim() ?? ""}`);
      throw new Error(quoted.join("\n"), { cause });
    }
  }

  /** Notes a pipeline that is compiling while frames go on without it. */
  inBackground(compiling: Promise<unknown>): void {
    const forget = (): unknown => this.pending.delete(compiling);
    this.pending.add(compiling);
    compiling.then(forget, forget);
  }

  /** Waits for those pipelines, and says whether there were any. */
  async backgroundWork(): Promise<boolean> {
    return (await Promise.allSettled(this.pending)).length > 0;
  }

  /** Runs `work`, and rejects if the device objects to any of it. Left alone, such an error is only logged. */
  async validate<T>(work: () => T): Promise<T> {
    this.device.pushErrorScope("validation");
    let result: T;
    let verdict: Promise<GPUError | null>;
    try {
      result = work();
    } finally {
      verdict = this.device.popErrorScope();
    }
    const error = await verdict;
    if (error) throw new Error(error.message);
    return result;
  }
}
