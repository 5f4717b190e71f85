import type { AbstractEngine } from "@babylonjs/core/Engines/abstractEngine.js";
import { Constants } from "@babylonjs/core/Engines/constants.js";
import type { WebGPUDrawContext } from "@babylonjs/core/Engines/WebGPU/webgpuDrawContext.js";
import type { WebGPUPipelineContext } from "@babylonjs/core/Engines/WebGPU/webgpuPipelineContext.js";
import type { WebGPUEngine } from "@babylonjs/core/Engines/webgpuEngine.js";
import type { Effect } from "@babylonjs/core/Materials/effect.js";
import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import type { Mesh } from "@babylonjs/core/Meshes/mesh.js";
import type { Resource } from "../gpu/kernel.ts";

const LIGHT_STEP_RADIANS = 0.004;

/** Whether Welkin can run on this engine, which takes WebGPU. */
export function isSupported(engine: AbstractEngine): boolean {
  return engine.isWebGPU;
}

/**
 * The WebGPU device under a Babylon engine. Welkin records into Babylon's own command encoder, so its passes fall
 * in order between Babylon's. `ComputeShader` would do the same, but it cannot write mip levels, compile in the
 * background or report a failure to its caller.
 */
export class EngineAdapter {
  readonly engine: WebGPUEngine;
  readonly device: GPUDevice;
  /** Samplers that any kernel may declare. */
  readonly samplers: Readonly<Record<string, Resource>>;
  /** Set while the passes are being timed. */
  describePass: ((label: string) => GPUComputePassDescriptor) | undefined;
  readonly largestTextureSide: number;
  private readonly recordedLight = new Vector3();
  private frameEncoder: GPUCommandEncoder | undefined;

  constructor(engine: AbstractEngine) {
    if (!isSupported(engine)) {
      throw new Error(
        "Welkin needs WebGPU. Create the scene on a WebGPUEngine (`await engine.initAsync()` first), " +
          "and ask `isSupported(engine)` to fall back where there is none.",
      );
    }
    this.engine = engine as WebGPUEngine;
    this.device = this.engine._device;
    this.largestTextureSide = this.device.limits.maxTextureDimension2D;
    const sampler = (descriptor: GPUSamplerDescriptor): Resource => ({
      binding: this.device.createSampler({ magFilter: "linear", minFilter: "linear", ...descriptor }),
    });
    this.samplers = {
      welkinAtlasSampler: sampler({}),
      mipSampler: sampler({ mipmapFilter: "linear" }),
      repeatSampler: sampler({ addressModeU: "repeat", addressModeV: "repeat", addressModeW: "repeat" }),
      shadowSampler: sampler({ compare: "less-equal" }),
    };
  }

  /** Babylon's encoder, ready for a compute pass or a copy. */
  encoder(): GPUCommandEncoder {
    this.engine._endCurrentRenderPass();
    return this.engine._renderEncoder;
  }

  /** A snapshot replays render passes by their order, so ours must break them in every frame, work or no work. */
  endPassInSnapshot(): void {
    if (this.engine.snapshotRendering) this.engine._endCurrentRenderPass();
  }

  /** Has a snapshot be recorded anew from the next frame, when what it draws or binds has changed. */
  restartSnapshot(): void {
    const { engine } = this;
    if (!engine.snapshotRendering) return;
    engine.snapshotRendering = false;
    engine.onBeginFrameObservable.addOnce(() => (engine.snapshotRendering = true));
  }

  /** A fast snapshot keeps the lights that it was recorded with, so it is recorded anew once the key light has turned. */
  turnLightInSnapshot(direction: Vector3): void {
    if (direction.equalsWithEpsilon(this.recordedLight, LIGHT_STEP_RADIANS)) return;
    this.recordedLight.copyFrom(direction);
    if (this.engine.snapshotRenderingMode === Constants.SNAPSHOTRENDERING_FAST) this.restartSnapshot();
  }

  /** A fast snapshot binds no material, so this has `bind` write a mesh's uniforms to the buffer that it replays. */
  rebindInSnapshot(mesh: Mesh, bind: (effect: Effect) => void): void {
    const { engine } = this;
    if (!engine.snapshotRendering || engine.snapshotRenderingMode !== Constants.SNAPSHOTRENDERING_FAST) return;
    const { effect, drawContext } = mesh.subMeshes[0]?._getDrawWrapper() ?? {};
    const recorded = (drawContext as WebGPUDrawContext | undefined)?.buffers["LeftOver"];
    const uniforms = (effect?.getPipelineContext() as WebGPUPipelineContext | undefined)?.uniformBuffer;
    if (!effect || !recorded || !uniforms?.setDataBuffer(recorded)) return;
    bind(effect);
    uniforms.update();
  }

  submit(): void {
    if (!this.engine.isDisposed) this.engine.flushFramebuffer();
  }

  /** Submits the last frame if nobody has, or it would run with this frame's uniforms. */
  beginFrame(): void {
    if (this.frameEncoder === this.engine._renderEncoder) this.submit();
    this.frameEncoder = this.engine._renderEncoder;
  }

  /** Frees a resource that recorded commands may still use. */
  destroy(resource: GPUTexture | GPUBuffer): void {
    this.restartSnapshot();
    this.submit();
    resource.destroy();
  }

  /** Calls back if the device is lost while the engine lives. Dispose the result to let go of the callback. */
  onLost(callback: (() => void) | undefined): { dispose(): void } {
    void this.device.lost.then(() => this.engine.isDisposed || callback?.());
    return { dispose: () => (callback = undefined) };
  }

  /** Reads back what `copy` puts in a buffer, after all that is recorded so far. It is for tools, not for frames. */
  async read(size: number, copy: (encoder: GPUCommandEncoder, buffer: GPUBuffer) => void): Promise<ArrayBuffer> {
    const buffer = this.device.createBuffer({ size, usage: GPUBufferUsage.COPY_DST | GPUBufferUsage.MAP_READ });
    copy(this.encoder(), buffer);
    this.submit();
    await buffer.mapAsync(GPUMapMode.READ);
    const bytes = buffer.getMappedRange().slice(0);
    buffer.destroy();
    return bytes;
  }

  /** Runs `work`, and rejects if the device objects to any of it. Left alone, such an error is only logged. */
  async validate<T>(work: () => T): Promise<T> {
    this.device.pushErrorScope("validation");
    let result: T;
    let verdict: Promise<GPUError | null>;
    try {
      result = work();
    } finally {
      verdict = this.device.popErrorScope();
    }
    const error = await verdict;
    if (error) throw new Error(error.message);
    return result;
  }

  /** Where the material that is being bound keeps its textures. It is a new object whenever Babylon clears them. */
  get textureSlots(): object {
    return this.engine._currentMaterialContext.textures;
  }

  /** Whether what is being drawn to has 8 bits a channel. */
  get targetIsEightBit(): boolean {
    const target = this.engine._currentRenderTarget?.texture;
    return !target || target.type === Constants.TEXTURETYPE_UNSIGNED_BYTE;
  }
}
