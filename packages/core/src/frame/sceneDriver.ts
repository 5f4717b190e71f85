import type { Camera } from "@babylonjs/core/Cameras/camera.js";
import type { Observable } from "@babylonjs/core/Misc/observable.js";
import { findShadowGenerator, RenderPasses, restartSnapshot } from "@welkin/babylon";
import { isOverlay, leadingCameras } from "../passes/cameras.ts";
import { Passes } from "../passes/passes.ts";
import { SurfaceBinder } from "../surface/surfaceBinder.ts";
import { FrameClock } from "./frameClock.ts";
import { LoadMeter } from "./loadMeter.ts";
import { Renderer } from "./renderer.ts";
import type { SceneFrame } from "./sceneFrame.ts";

/** An engine that is stepped by hand reports no time at all. */
const NOMINAL_STEP_SECONDS = 1 / 60;
/** Four visits of every texel in a 4 × 4 interleave. Firefox takes 100 ms over each wait for the GPU, so they are few. */
const SETTLE_BATCHES = 2;
const BATCH_FRAMES = 32;
/** How long `settle` waits for the scene's materials and textures, which may never arrive. */
const READY_TIMEOUT_MILLISECONDS = 10_000;

/** Runs the renderer from Babylon's render loop, or without one. */
export class SceneDriver {
  readonly renderer: Renderer;
  /** How many settles and stills hold the weather. */
  settling = 0;
  isDisposed = false;
  private readonly clock: FrameClock;
  private meter: LoadMeter | undefined;

  constructor(readonly frame: SceneFrame) {
    this.renderer = frame.arena.own(new Renderer(frame));
    this.clock = new FrameClock(frame.gpu.engine);
    frame.arena.own({ dispose: () => (this.isDisposed = true) });
  }

  /** Joins the scene's frames, which may be running already. */
  start(): void {
    const { frame, renderer } = this;
    const { scene, arena } = frame;
    const passes = new Passes(frame, renderer);
    arena.own(new SurfaceBinder(frame, renderer, passes));
    arena.own(new RenderPasses(scene, passes));

    this.listen(scene.onBeforeRenderObservable, () => {
      passes.reset();
      this.beginRender();
    });
    // Babylon draws these targets ahead of every camera, and they may want its view or its tables. A camera with a
    // target of its own has its aspect only once that is bound.
    this.listen(scene.onBeforeRenderTargetsRenderObservable, () => {
      if (scene.customRenderTargets.length === 0 || scene.frameGraph) return;
      for (const camera of this.cameras())
        if (!camera.outputRenderTarget && !renderer.hasDrawn(camera)) renderer.renderEarly(camera);
    });
    // A rig's parent announces itself too, but only its eyes draw.
    this.listen(scene.onBeforeCameraRenderObservable, (camera) => {
      if (camera.rigCameras.length === 0 && !isOverlay(camera)) renderer.renderEarly(camera);
    });
    this.listen(scene.onCameraRemovedObservable, (camera) => renderer.forget(camera));
  }

  /** Drafts the scene's tables while its pipelines compile, which takes them out of the first frame. That needs a camera. */
  async warmUp(): Promise<void> {
    const { gpu } = this.frame;
    const [camera] = this.cameras();
    if (!camera) return;
    this.renderer.renderTables(camera);
    gpu.submit();
    await gpu.device.queue.onSubmittedWorkDone();
  }

  /** Runs the sky's passes alone until their histories are full. The scene is not drawn and its clock stands still. */
  async settle(): Promise<void> {
    const { frame } = this;
    this.settling++;
    try {
      await this.sceneIsReady();
      frame.cut();
      // The first frame asks for every variant that the sky needs, and what is drawn without one does not count.
      const [, wasWaiting] = await Promise.all([this.renderBatch(1, true), frame.gpu.backgroundWork()]);
      if (wasWaiting) frame.cut();
      for (let i = 0; i < SETTLE_BATCHES; i++) await this.renderBatch(BATCH_FRAMES, false);
    } finally {
      this.settling--;
    }
  }

  renderOffscreen(drawShadows: boolean, cameras = this.cameras()): void {
    const { frame, renderer } = this;
    frame.deltaSeconds = 0;
    frame.isSettling = true;
    if (drawShadows) restartSnapshot(frame.gpu.engine);
    renderer.nextFrame(cameras[0]);
    for (const camera of cameras) {
      renderer.renderEarly(camera);
      if (drawShadows) findShadowGenerator(frame.lights.key, camera)?.getShadowMap()?.render();
      renderer.renderLate();
    }
    frame.gpu.submit();
  }

  cameras(): Camera[] {
    return leadingCameras(this.frame.scene);
  }

  async sceneIsReady(): Promise<void> {
    const deadline = performance.now() + READY_TIMEOUT_MILLISECONDS;
    for (let now = 0; now < deadline && !this.isDisposed && !this.frame.scene.isReady(); now = performance.now()) {
      await new Promise((resolve) => setTimeout(resolve, 10));
    }
  }

  /** A further render in one of the engine's frames takes no time, and for another camera is part of the same frame. */
  private beginRender(): void {
    const { frame, renderer } = this;
    const [first] = this.cameras();
    const time = this.clock.take();
    if (!time && first && !renderer.hasDrawn(first)) return;
    frame.deltaSeconds = time ? time.stepSeconds || NOMINAL_STEP_SECONDS : 0;
    frame.isSettling = false;
    if (time && this.settling === 0) {
      frame.step(time.stepSeconds);
      this.govern(time.milliseconds);
    }
    frame.diagnosis.watch(frame.answers.problemCount);
    renderer.nextFrame(first);
  }

  /** Only a sky under "auto" has a meter. */
  private govern(milliseconds: number): void {
    const { qualityControl, arena, gpu } = this.frame;
    if (!qualityControl.isAuto) {
      if (this.meter) arena.free(this.meter);
      this.meter = undefined;
    } else if (this.meter) {
      qualityControl.observe(this.meter.read(milliseconds));
    } else {
      this.meter = arena.own(new LoadMeter(gpu));
    }
  }

  private async renderBatch(frames: number, drawShadows: boolean): Promise<void> {
    const { gpu } = this.frame;
    if (this.isDisposed) return;
    const verdict = gpu.validate(() => {
      for (let i = 0; i < frames && !this.isDisposed; i++) this.renderOffscreen(drawShadows);
    });
    await Promise.all([verdict, gpu.device.queue.onSubmittedWorkDone()]);
  }

  private listen<T>(observable: Observable<T>, callback: (event: T) => unknown): void {
    const observer = observable.add(callback);
    this.frame.arena.own({ dispose: () => observer.remove() });
  }
}
