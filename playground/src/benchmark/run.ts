// The benchmark in a browser, on an engine of its own.
import { WebGPUEngine } from "@babylonjs/core/Engines/webgpuEngine.js";
import { measureGame } from "./measure.ts";
import { markdownOf, reportOf } from "./report.ts";

export const SIZES = { "720p": [1280, 720], "1080p": [1920, 1080], "4K": [3840, 2160] } as const;

export interface Choices {
  readonly size: keyof typeof SIZES;
  readonly quality: string;
}

const FRAMES = 64;
/** A GPU that the browser emulates would take hours over that. */
const EMULATED = { scale: 1 / 20, frames: 2 };

/** Returns the results as Markdown. */
export async function runBenchmark(
  { size, quality }: Choices,
  onProgress: (fraction: number) => void,
): Promise<string> {
  if (!(await WebGPUEngine.IsSupportedAsync))
    throw new Error("This page needs WebGPU, which this browser does not offer.");
  // It is never shown, as frames with the sky and without take turns, and would flicker.
  const engine = new WebGPUEngine(document.createElement("canvas"), {
    antialias: false,
    powerPreference: "high-performance",
    doNotHandleContextLost: true,
    deviceDescriptor: { requiredFeatures: ["timestamp-query"] },
  });
  await engine.initAsync();
  try {
    const { features, adapterInfo } = engine._device;
    if (!features.has("timestamp-query"))
      throw new Error("This browser gives no timestamp queries, so it cannot time the GPU.");
    const { vendor, architecture, description, isFallbackAdapter } = adapterInfo;
    const { scale, frames } = isFallbackAdapter ? EMULATED : { scale: 1, frames: FRAMES };
    const [width, height] = SIZES[size].map((side) => side * scale) as [number, number];
    engine.setSize(width, height);
    const timings = await measureGame(engine, { quality, frames, onProgress });
    const card = (description || `${vendor} ${architecture}`) + (isFallbackAdapter ? ", a software GPU" : "");
    const title = `Welkin at "${quality}", ${width} × ${height}, on ${card}`;
    return [title, navigator.userAgent, markdownOf(reportOf(timings))].join("\n\n");
  } finally {
    engine.dispose();
  }
}
