// Times every pass on a device, Babylon's and Welkin's alike.

/** Of one frame. One that redraws every table has under a hundred. */
const MOST_PASSES = 256;

export interface FrameTimes {
  /** From the start of the first pass to the end of the last, in milliseconds. */
  readonly whole: number;
  /** By each pass's label. */
  readonly passes: ReadonlyMap<string, number>;
}

export class PassClock {
  private readonly querySet: GPUQuerySet;
  private readonly resolved: GPUBuffer;
  private labels: string[] | undefined;

  constructor(private readonly device: GPUDevice) {
    this.querySet = device.createQuerySet({ type: "timestamp", count: 2 * MOST_PASSES });
    const usage = GPUBufferUsage.QUERY_RESOLVE | GPUBufferUsage.COPY_SRC;
    this.resolved = device.createBuffer({ size: 16 * MOST_PASSES, usage });
    const create = device.createCommandEncoder.bind(device);
    device.createCommandEncoder = (descriptor) => {
      const encoder = create(descriptor);
      const [render, compute] = [encoder.beginRenderPass.bind(encoder), encoder.beginComputePass.bind(encoder)];
      encoder.beginRenderPass = (pass) => render(this.timed(pass));
      encoder.beginComputePass = (pass = {}) => compute(this.timed(pass));
      return encoder;
    };
  }

  /** Times the passes that `draw` records and submits. */
  async time(draw: () => void): Promise<FrameTimes> {
    const { device, querySet, resolved } = this;
    const labels = (this.labels = new Array<string>());
    draw();
    this.labels = undefined;

    const copy = device.createBuffer({ size: resolved.size, usage: GPUBufferUsage.COPY_DST | GPUBufferUsage.MAP_READ });
    const encoder = device.createCommandEncoder();
    encoder.resolveQuerySet(querySet, 0, 2 * labels.length, resolved, 0);
    encoder.copyBufferToBuffer(resolved, 0, copy, 0, resolved.size);
    device.queue.submit([encoder.finish()]);
    await copy.mapAsync(GPUMapMode.READ);
    const stamps = new BigInt64Array(copy.getMappedRange(), 0, 2 * labels.length);
    const times = Array.from(stamps, (stamp) => Number(stamp - stamps[0]!) / 1e6);
    copy.destroy();

    const passes = new Map<string, number>();
    labels.forEach((label, i) => passes.set(label, (passes.get(label) ?? 0) + times[2 * i + 1]! - times[2 * i]!));
    return { whole: Math.max(...times) - Math.min(...times), passes };
  }

  dispose(): void {
    Reflect.deleteProperty(this.device, "createCommandEncoder");
    this.querySet.destroy();
    this.resolved.destroy();
  }

  private timed<Pass extends GPUObjectDescriptorBase>(pass: Pass): Pass {
    const { labels, querySet } = this;
    if (!labels || labels.length === MOST_PASSES) return pass;
    const first = 2 * (labels.push(pass.label ?? "") - 1);
    return { ...pass, timestampWrites: { querySet, beginningOfPassWriteIndex: first, endOfPassWriteIndex: first + 1 } };
  }
}

/** The name of one of Welkin's passes, from its label. Any other has none. */
export const skyPassOf = (label: string): string | undefined => /^welkin (.*)/.exec(label)?.[1];

export const skyMilliseconds = ({ passes }: FrameTimes): number =>
  [...passes].reduce((sum, [label, time]) => sum + (skyPassOf(label) ? time : 0), 0);
