// Gives Node the browser globals that Babylon's WebGPU engine expects, over Dawn.

import { setImmediate } from "node:timers/promises";
import { PNG } from "pngjs";
import { create, globals } from "webgpu";
import { ToHalfFloat } from "@babylonjs/core/Misc/textureTools.js";

interface Bitmap {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array;
}

Object.assign(globalThis, globals);
// The instance must stay referenced: collecting it aborts the process.
const gpu = create(["disable-dawn-features=timestamp_quantization"]);
Object.defineProperty(globalThis, "navigator", { value: { gpu, userAgent: "" }, configurable: true });

Object.assign(GPUSupportedFeatures.prototype, {
  forEach(this: Iterable<string>, visit: (feature: string) => void): void {
    for (const feature of this) visit(feature);
  },
});
// Dawn has it but refuses it, and without it Babylon takes the standard route.
delete (GPUCommandEncoder.prototype as { writeTimestamp?: unknown }).writeTimestamp;

Object.assign(globalThis, {
  createImageBitmap: async (blob: Blob): Promise<Bitmap> => {
    const { width, height, data } = PNG.sync.read(Buffer.from(await blob.arrayBuffer()));
    return Object.assign({ width, height, data }, { close: () => {} });
  },
});

GPUQueue.prototype.copyExternalImageToTexture = function (this: GPUQueue, image, destination, size): undefined {
  const { width, height, data } = image.source as unknown as Bitmap;
  const rows = Array.from({ length: height }, (_, y) => data.subarray(4 * width * y, 4 * width * (y + 1)));
  const bytes = new Uint8Array(Buffer.concat(image.flipY ? rows.reverse() : rows));
  const texels =
    destination.texture.format === "rgba16float" ? Uint16Array.from(bytes, (byte) => ToHalfFloat(byte / 255)) : bytes;
  this.writeTexture(destination, texels, { bytesPerRow: texels.byteLength / height }, size);
};

const neverSet = new Int32Array(new SharedArrayBuffer(4));

/**
 * Dawn polls for finished work in a tight loop, which takes a core from a software GPU and leaves megabytes of garbage
 * in each frame. This has the thread nap between polls, each time for a fiftieth of the wait so far.
 */
export function napWhileWaiting(queue: GPUQueue): void {
  queue.onSubmittedWorkDone = async () => {
    const start = performance.now();
    const state = { isDone: false };
    const done = GPUQueue.prototype.onSubmittedWorkDone.call(queue).finally(() => (state.isDone = true));
    for (await setImmediate(); !state.isDone; await setImmediate()) {
      Atomics.wait(neverSet, 0, 0, Math.min((performance.now() - start) / 50, 5));
    }
    return done;
  };
}
