import type { Gpu } from "./gpu.ts";

/** More passes than this in one measurement go untimed. A steady frame has about ten. */
const MOST_PASSES = 512;

/** Times every compute pass with timestamp queries. */
export class PassTimer {
  private readonly querySet: GPUQuerySet;
  private readonly resolved: GPUBuffer;
  private readonly labels: string[] = [];

  constructor(private readonly gpu: Gpu) {
    const { device } = gpu;
    this.querySet = device.createQuerySet({ type: "timestamp", count: 2 * MOST_PASSES });
    const usage = GPUBufferUsage.QUERY_RESOLVE | GPUBufferUsage.COPY_SRC;
    this.resolved = device.createBuffer({ size: 16 * MOST_PASSES, usage });
  }

  /** Takes over from any other timer. */
  start(): void {
    this.labels.length = 0;
    this.gpu.describePass = this.describe;
  }

  /** Returns whether it was running. */
  stop(): boolean {
    const wasRunning = this.gpu.describePass === this.describe;
    if (wasRunning) this.gpu.describePass = undefined;
    return wasRunning;
  }

  /** The milliseconds that each kind of pass has taken since `start`. Call it between frames. */
  async collect(): Promise<Map<string, number>> {
    const { gpu, querySet, resolved } = this;
    const labels = this.labels.splice(0);
    gpu.encoder().resolveQuerySet(querySet, 0, querySet.count, resolved, 0);
    const stamps = new BigInt64Array(
      await gpu.read(resolved.size, (encoder, copy) => encoder.copyBufferToBuffer(resolved, 0, copy, 0, resolved.size)),
    );
    const totals = new Map<string, number>();
    labels.forEach((label, i) => {
      const name = label.replace("welkin ", "");
      totals.set(name, (totals.get(name) ?? 0) + Number(stamps[2 * i + 1]! - stamps[2 * i]!) / 1e6);
    });
    return totals;
  }

  dispose(): void {
    this.stop();
    this.gpu.destroy(this.resolved);
    this.querySet.destroy();
  }

  private readonly describe = (label: string): GPUComputePassDescriptor => {
    if (this.labels.length === MOST_PASSES) return { label };
    const first = 2 * (this.labels.push(label) - 1);
    return {
      label,
      timestampWrites: { querySet: this.querySet, beginningOfPassWriteIndex: first, endOfPassWriteIndex: first + 1 },
    };
  };
}
