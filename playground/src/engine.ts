import { WebGPUEngine } from "@babylonjs/core/Engines/webgpuEngine.js";
import { element } from "./browser.ts";

const RESOLUTION_KEY = "welkin resolution";
/** That for a GPU that the browser emulates, where a frame of every pixel takes seconds. */
const SOFTWARE_RESOLUTION = 0.25;

/** Makes an engine on the page's canvas, and calls `draw` in each of its frames until it is disposed. */
export async function startEngine(draw: () => void): Promise<WebGPUEngine> {
  const engine = new WebGPUEngine(element<HTMLCanvasElement>("view"), {
    antialias: true,
    // For the globe.
    useHighPrecisionMatrix: true,
    doNotHandleContextLost: true,
    canvasTabIndex: 0,
    deviceDescriptor: { requiredFeatures: ["timestamp-query"] },
  });
  await engine.initAsync();
  const usual = engine._device.adapterInfo.isFallbackAdapter ? SOFTWARE_RESOLUTION : 1;
  engine.setHardwareScalingLevel(1 / (Number(localStorage.getItem(RESOLUTION_KEY)) || usual));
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

/** In pixels for each CSS pixel. It belongs to the device, and so to no design. */
export function setResolution(engine: WebGPUEngine, resolution: number): void {
  localStorage.setItem(RESOLUTION_KEY, String(resolution));
  engine.setHardwareScalingLevel(1 / resolution);
}

/** How many pipelines were asked for since none was compiling, and how many of them are done. */
export interface Compiling {
  asked: number;
  done: number;
}

/** Keeps count of the pipelines that compile in the background. */
export function countCompiles({ _device: device }: WebGPUEngine, onChange: () => void): Compiling {
  const count = { asked: 0, done: 0 };
  for (const name of ["createComputePipelineAsync", "createRenderPipelineAsync"] as const) {
    const create = device[name].bind(device) as (descriptor: unknown) => Promise<never>;
    device[name] = (descriptor: unknown) => {
      count.asked++;
      return create(descriptor).finally(() => {
        if (++count.done === count.asked) count.asked = count.done = 0;
        onChange();
      });
    };
  }
  return count;
}

/** A WebGPU canvas can be read only in the frame that drew it. */
export function takePicture(engine: WebGPUEngine): Promise<Blob> {
  return new Promise((resolve) =>
    engine.onEndFrameObservable.addOnce(() => engine.getRenderingCanvas()!.toBlob((blob) => resolve(blob!))),
  );
}
