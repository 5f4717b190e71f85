import { napWhileWaiting } from "./dawn.ts";

import { WebGPUEngine } from "@babylonjs/core/Engines/webgpuEngine.js";
import { Logger } from "@babylonjs/core/Misc/logger.js";
import { FromHalfFloat } from "@babylonjs/core/Misc/textureTools.js";
import type { Scene } from "@babylonjs/core/scene.js";
import { EngineAdapter } from "@welkin/babylon";
import { Picture } from "./picture.ts";

export interface HeadlessOptions {
  readonly width: number;
  readonly height: number;
  /** Draws to half floats, so that linear light can be read back. */
  readonly hdr?: boolean;
  /** 4× MSAA. */
  readonly antialias?: boolean;
  readonly useLargeWorldRendering?: boolean;
  readonly useHighPrecisionMatrix?: boolean;
  /** "compatibility" asks for the rules and limits of a device that has only OpenGL ES 3.1. */
  readonly featureLevel?: "core" | "compatibility";
  readonly deviceDescriptor?: GPUDeviceDescriptor;
}

/** Every frame lasts this long, so that a run repeats exactly. */
const FRAME_MILLISECONDS = 1000 / 60;

/** Each is 5 ms. They are counted, not timed, because a software GPU stalls the process while it compiles. */
const MOST_WAITS = 2000;

/** A WebGPU engine with no browser. It throws the errors that Babylon would only log. */
export class Headless {
  readonly gpu: EngineAdapter;
  private readonly errors: string[] = [];

  private constructor(
    readonly engine: WebGPUEngine,
    private readonly canvas: Canvas,
  ) {
    this.gpu = new EngineAdapter(engine);
    this.gpu.device.addEventListener("uncapturederror", ({ error }) => this.errors.push(error.message));
    napWhileWaiting(engine._device.queue);
    engine.getDeltaTime = () => FRAME_MILLISECONDS;
  }

  /** `Engine` lets it run another copy of Babylon. */
  static async create(
    { width, height, hdr = false, antialias = false, ...rest }: HeadlessOptions,
    Engine = WebGPUEngine,
  ): Promise<Headless> {
    Logger.LogLevels = Logger.ErrorLogLevel;
    const canvas = new Canvas(width, height);
    const swapChainFormat = hdr ? "rgba16float" : "rgba8unorm";
    const engine = new Engine(canvas as unknown as HTMLCanvasElement, { antialias, swapChainFormat, ...rest });
    await engine.initAsync();
    return new Headless(engine, canvas);
  }

  /** One whose device can time its passes. */
  static createTimed(options: HeadlessOptions): Promise<Headless> {
    return Headless.create({ ...options, deviceDescriptor: { requiredFeatures: ["timestamp-query"] } });
  }

  /** Draws frames and waits for the GPU. `before` runs ahead of each. */
  async draw(scene: Scene, frames = 1, before?: (frame: number) => void): Promise<void> {
    for (let frame = 0; frame < frames; frame++) {
      before?.(frame);
      this.record(scene);
      await this.gpu.device.queue.onSubmittedWorkDone();
      this.throwErrors();
    }
  }

  /** Draws a frame without waiting for it. */
  record(scene: Scene): void {
    this.engine.beginFrame();
    scene.render();
    this.engine.endFrame();
  }

  /** Waits until the scene's shaders and textures have loaded. */
  async ready(scene: Scene): Promise<void> {
    for (let waits = 0; !scene.isReady(); waits++) {
      this.throwErrors();
      if (waits === MOST_WAITS) {
        const late = [...scene.meshes, ...scene.particleSystems, ...scene.textures].filter(
          (each) => !each.isReady(true),
        );
        throw new Error(`The scene did not become ready. It waits for: ${late.map(({ name }) => name).join(", ")}.`);
      }
      await new Promise((resolve) => setTimeout(resolve, 5));
    }
  }

  /** The last frame that was drawn. */
  async read(): Promise<Picture> {
    const texture = this.canvas.getCurrentTexture();
    const { width, height } = texture;
    const isHalf = texture.format === "rgba16float";
    const bytesPerRow = 256 * Math.ceil((width * (isHalf ? 8 : 4)) / 256);
    const bytes = await this.gpu.read(bytesPerRow * height, (encoder, buffer) =>
      encoder.copyTextureToBuffer({ texture }, { buffer, bytesPerRow }, [width, height]),
    );
    const stored = isHalf ? new Uint16Array(bytes) : new Uint8Array(bytes);
    const valuesPerRow = stored.length / height;
    const picture = new Picture(width, height);
    for (let i = 0; i < picture.rgb.length; i++) {
      const pixel = Math.floor(i / 3);
      const value = stored[Math.floor(pixel / width) * valuesPerRow + 4 * (pixel % width) + (i % 3)]!;
      picture.rgb[i] = isHalf ? FromHalfFloat(value) : value / 255;
    }
    return picture;
  }

  throwErrors(): void {
    const [first] = this.errors.splice(0);
    if (first) throw new Error(`WebGPU error: ${first}`);
  }
}

/** As much of a canvas and its context as the engine uses. */
class Canvas {
  readonly style = {};
  private configuration: GPUCanvasConfiguration | undefined;
  private texture: GPUTexture | undefined;

  constructor(
    public width: number,
    public height: number,
  ) {}

  addEventListener(): void {}
  removeEventListener(): void {}
  setAttribute(): void {}

  getContext(): this {
    return this;
  }

  configure(configuration: GPUCanvasConfiguration): void {
    this.configuration = configuration;
  }

  getCurrentTexture(): GPUTexture {
    const { device, format } = this.configuration as GPUCanvasConfiguration;
    const [width, height] = [Math.max(1, this.width), Math.max(1, this.height)];
    if (this.texture?.width !== width || this.texture.height !== height) {
      const usage = GPUTextureUsage.RENDER_ATTACHMENT | GPUTextureUsage.COPY_SRC;
      this.texture = device.createTexture({ size: [width, height], format, usage });
    }
    return this.texture;
  }
}
