import { WebGPUEngine } from "@babylonjs/core/Engines/webgpuEngine.js";
import { element } from "./page.ts";

/** Makes an engine on the page's canvas, and calls `draw` in each of its frames until it is disposed. */
export async function startEngine(draw: () => void): Promise<WebGPUEngine> {
  if (!(await WebGPUEngine.IsSupportedAsync)) {
    throw new Error(
      "This page needs WebGPU, which this browser does not offer. Try a current Chrome, Edge, Safari or Firefox, with " +
        "hardware acceleration on, and open the page over HTTPS or from localhost.",
    );
  }
  const canvas = element<HTMLCanvasElement>("view");
  const engine = new WebGPUEngine(canvas, {
    antialias: true,
    // For the globe.
    useHighPrecisionMatrix: true,
    doNotHandleContextLost: true,
    deviceDescriptor: { requiredFeatures: ["timestamp-query"] },
  });
  await engine.initAsync();
  // A slow GPU would otherwise fall ever further behind the frames that the browser asks for.
  let previous = Promise.resolve<unknown>(undefined);
  engine.customAnimationFrameRequester = {
    requestAnimationFrame: (frame: FrameRequestCallback) => {
      void previous.then(() => requestAnimationFrame(frame));
      previous = engine._device.queue.onSubmittedWorkDone().catch(() => {});
      return 1;
    },
  };
  // Resizing clears the canvas, so it waits for a frame that will draw.
  engine.onBeginFrameObservable.add(() => engine.resize());
  engine.runRenderLoop(draw);
  return engine;
}
