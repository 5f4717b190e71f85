import type { Gpu, Resource } from "./gpu.ts";
import { StructData, type Struct } from "./struct.ts";

/** Struct values with a buffer behind them. An upload precedes the whole frame's commands, so a frame gets one. */
export class Uniforms<Field extends string> extends StructData<Field> implements Resource {
  readonly binding: GPUBufferBinding;
  private readonly uploaded: Float32Array;

  /** @internal */
  constructor(
    private readonly gpu: Gpu,
    label: string,
    struct: Struct<Field>,
    count: number,
  ) {
    super(struct, count);
    this.uploaded = this.floats.slice();
    const usage = GPUBufferUsage.UNIFORM | GPUBufferUsage.STORAGE | GPUBufferUsage.COPY_DST;
    this.binding = {
      buffer: gpu.device.createBuffer({ label: `welkin ${label}`, size: this.floats.byteLength, usage }),
    };
  }

  /** Returns whether any value differs from the last upload's. If none does, nothing is sent. */
  upload(): boolean {
    const { floats, uploaded } = this;
    let differs = false;
    for (let i = 0; i < floats.length && !differs; i++) differs = floats[i] !== uploaded[i];
    if (!differs) return false;
    uploaded.set(floats);
    this.gpu.device.queue.writeBuffer(this.binding.buffer, 0, floats);
    return true;
  }

  dispose(): void {
    this.gpu.destroy(this.binding.buffer);
  }
}

/** The uniforms of a struct that `defineStruct` returned. */
export type UniformsOf<S> = S extends Struct<infer Field> ? Uniforms<Field> : never;
