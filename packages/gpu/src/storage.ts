import type { Gpu, Resource } from "./gpu.ts";

/** A buffer that kernels read and write. It starts next to empty and only grows, which loses its contents. */
export class Storage implements Resource {
  binding: GPUBufferBinding;

  /** @internal */
  constructor(
    private readonly gpu: Gpu,
    private readonly label: string,
  ) {
    this.binding = this.allocate(256);
  }

  /** Makes it at least this large. */
  reserve(bytes: number): void {
    if (bytes <= this.binding.buffer.size) return;
    this.dispose();
    this.binding = this.allocate(bytes);
  }

  /** Uploads the first `count` floats, ahead of the frame's commands. */
  write(floats: Float32Array<ArrayBuffer>, count: number): void {
    this.reserve(floats.byteLength);
    this.gpu.device.queue.writeBuffer(this.binding.buffer, 0, floats, 0, count);
  }

  /** Gives the first `count` floats as they are after all that is recorded so far, which it submits. */
  async read(count: number): Promise<Float32Array> {
    const copy = (encoder: GPUCommandEncoder, to: GPUBuffer): void =>
      encoder.copyBufferToBuffer(this.binding.buffer, 0, to, 0, 4 * count);
    return new Float32Array(await this.gpu.read(4 * count, copy));
  }

  /** Records a fill with zeros. */
  clear(): void {
    this.gpu.encoder().clearBuffer(this.binding.buffer);
  }

  dispose(): void {
    this.gpu.destroy(this.binding.buffer);
  }

  private allocate(size: number): GPUBufferBinding {
    const usage = GPUBufferUsage.STORAGE | GPUBufferUsage.COPY_SRC | GPUBufferUsage.COPY_DST;
    return { buffer: this.gpu.device.createBuffer({ label: `welkin ${this.label}`, size, usage }) };
  }
}
