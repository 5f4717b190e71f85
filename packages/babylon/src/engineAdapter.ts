import type { AbstractEngine } from "@babylonjs/core/Engines/abstractEngine.js";
import { Constants } from "@babylonjs/core/Engines/constants.js";
import type { WebGPUEngine } from "@babylonjs/core/Engines/webgpuEngine.js";
import { Gpu } from "@welkin/gpu";
import { demand, has } from "./misses.ts";
import { restartSnapshot } from "./snapshot.ts";
import { isGivenToBabylon } from "./wrap.ts";

/** Whether Welkin can run on this engine, which takes WebGPU. */
export function isSupported(engine: AbstractEngine): boolean {
  return engine.isWebGPU;
}

/**
 * The WebGPU device under a Babylon engine. Welkin records into Babylon's own command encoder, so its passes fall
 * in order between Babylon's. `ComputeShader` would do the same, but it cannot write mip levels, compile in the
 * background or report a failure to its caller.
 */
export class EngineAdapter extends Gpu {
  readonly engine: WebGPUEngine;
  private frameEncoder: GPUCommandEncoder | undefined;

  constructor(engine: AbstractEngine) {
    if (!isSupported(engine)) {
      throw new Error(
        "Welkin needs WebGPU. Create the scene on a WebGPUEngine (`await engine.initAsync()` first), " +
          "and ask `isSupported(engine)` to fall back where there is none.",
      );
    }
    demand(engine, "WebGPUEngine", ["_device", "_renderEncoder", "_endCurrentRenderPass"], "it cannot run");
    super((engine as WebGPUEngine)._device);
    this.engine = engine as WebGPUEngine;
    has(engine, "WebGPUEngine", "_currentMaterialContext", "each draw takes more CPU time");
    has(engine, "WebGPUEngine", "_currentRenderTarget", "every target is dithered as if it had 8 bits");
  }

  encoder(): GPUCommandEncoder {
    this.engine._endCurrentRenderPass();
    return this.engine._renderEncoder;
  }

  submit(): void {
    if (!this.engine.isDisposed) this.engine.flushFramebuffer();
  }

  /** Submits the last frame if nobody has, or it would run with this frame's uniforms. */
  beginFrame(): void {
    if (this.frameEncoder === this.engine._renderEncoder) this.submit();
    this.frameEncoder = this.engine._renderEncoder;
  }

  override destroy(resource: GPUTexture | GPUBuffer): void {
    if (isGivenToBabylon(resource)) restartSnapshot(this.engine);
    super.destroy(resource);
  }

  /** Calls back if the device is lost while the engine lives. Dispose the result to let go of the callback. */
  onLost(callback: (() => void) | undefined): { dispose(): void } {
    void this.device.lost.then(() => this.engine.isDisposed || callback?.());
    return { dispose: () => (callback = undefined) };
  }

  /** Where the material that is being bound keeps its textures. It is a new object whenever Babylon clears them. */
  get textureSlots(): object {
    return this.engine._currentMaterialContext?.textures ?? {};
  }

  /** Whether what is being drawn to has 8 bits a channel. */
  get targetIsEightBit(): boolean {
    const target = this.engine._currentRenderTarget?.texture;
    return !target || target.type === Constants.TEXTURETYPE_UNSIGNED_BYTE;
  }
}
