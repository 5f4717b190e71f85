import type { EngineAdapter } from "../babylon/engineAdapter.ts";
import type { Frame } from "../frame/frame.ts";

/** More passes than this in one measurement go untimed. A steady frame has about ten. */
const MOST_PASSES = 512;
/** Slow passes take turns, and come round in this many frames. */
const FRAMES = 16;

/** Each pass's mean GPU time in the next frames, in milliseconds and the dearest first. None if the sky is disposed meanwhile. */
export async function measurePasses({ gpu, scene, arena }: Frame): Promise<Record<string, number>> {
  if (!gpu.device.features.has("timestamp-query"))
    throw new Error('Create the engine with the "timestamp-query" feature to time the passes.');
  const timer = new PassTimer(gpu);
  let frames = 0;
  await new Promise<void>((resolve) => {
    const observer = scene.onAfterRenderObservable.add(() => ++frames === FRAMES && arena.free(waiting));
    const waiting = arena.own({
      dispose: () => {
        observer.remove(true);
        gpu.describePass = undefined;
        resolve();
      },
    });
  });
  if (frames < FRAMES) {
    timer.dispose();
    return {};
  }
  const totals = await timer.collect().finally(() => timer.dispose());
  return Object.fromEntries(
    Array.from(totals, ([name, total]) => [name, total / FRAMES] as const).sort((a, b) => b[1] - a[1]),
  );
}

class PassTimer {
  private readonly querySet: GPUQuerySet;
  private readonly resolved: GPUBuffer;
  private readonly labels: string[] = [];

  /** Starts timing. */
  constructor(private readonly gpu: EngineAdapter) {
    const { device } = gpu;
    this.querySet = device.createQuerySet({ type: "timestamp", count: 2 * MOST_PASSES });
    const usage = GPUBufferUsage.QUERY_RESOLVE | GPUBufferUsage.COPY_SRC;
    this.resolved = device.createBuffer({ size: 16 * MOST_PASSES, usage });
    gpu.describePass = (label) => {
      if (this.labels.length === MOST_PASSES) return { label };
      const first = 2 * (this.labels.push(label) - 1);
      return {
        label,
        timestampWrites: { querySet: this.querySet, beginningOfPassWriteIndex: first, endOfPassWriteIndex: first + 1 },
      };
    };
  }

  /** The milliseconds that each kind of pass has taken since the last call. Call it between frames. */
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
    this.gpu.destroy(this.resolved);
    this.querySet.destroy();
  }
}
