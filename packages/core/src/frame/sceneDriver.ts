import type { Camera } from "@babylonjs/core/Cameras/camera.js";
import type { Observable } from "@babylonjs/core/Misc/observable.js";
import { findShadowGenerator, FrameGraphHooks, objectTasksOf, restartSnapshot } from "@welkin/babylon";
import { SurfaceBinder } from "../surface/surfaceBinder.ts";
import { Renderer } from "./renderer.ts";
import type { SceneFrame } from "./sceneFrame.ts";

/** A longer gap between frames, as in a hidden tab, moves the weather no further than this. */
const LONGEST_STEP_SECONDS = 1;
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

  constructor(readonly frame: SceneFrame) {
    const { scene, arena } = frame;
    const renderer = (this.renderer = arena.own(new Renderer(frame)));
    const binder = arena.own(new SurfaceBinder(frame, renderer));

    const beforeDraw = (): void => {
      renderer.renderLate();
      binder.inMainPass = true;
    };
    const afterDraw = (): unknown => (binder.inMainPass = false);
    const beforeTask = (camera: Camera): void => {
      renderer.renderEarly(camera);
      beforeDraw();
    };
    const graph = arena.own(new FrameGraphHooks(scene, beforeTask, afterDraw));
    arena.own({ dispose: () => (this.isDisposed = true) });

    this.listen(scene.onBeforeRenderObservable, () => {
      const milliseconds = scene.getEngine().getDeltaTime();
      const seconds = Math.min(milliseconds / 1000, LONGEST_STEP_SECONDS);
      frame.deltaSeconds = seconds || NOMINAL_STEP_SECONDS;
      frame.isSettling = false;
      if (this.settling === 0) {
        frame.weather.step(seconds);
        if (frame.qualityControl.observe(milliseconds)) frame.cut();
      }
      renderer.nextFrame(this.firstCamera());
      graph.update();
      binder.sweep();
    });
    // A rig's parent announces itself too, but only its sub-cameras draw.
    this.listen(
      scene.onBeforeCameraRenderObservable,
      (camera) => camera.rigCameras.length === 0 && renderer.renderEarly(camera),
    );
    this.listen(scene.onBeforeDrawPhaseObservable, beforeDraw);
    this.listen(scene.onAfterDrawPhaseObservable, afterDraw);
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

  private async renderBatch(frames: number, drawShadows: boolean): Promise<void> {
    const { gpu } = this.frame;
    if (this.isDisposed) return;
    const verdict = gpu.validate(() => {
      for (let i = 0; i < frames && !this.isDisposed; i++) this.renderOffscreen(drawShadows);
    });
    await Promise.all([verdict, gpu.device.queue.onSubmittedWorkDone()]);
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

  private firstCamera(): Camera | undefined {
    const { activeCameras, activeCamera } = this.frame.scene;
    return activeCameras?.[0] ?? activeCamera ?? this.cameras()[0];
  }

  cameras(): Camera[] {
    const { scene } = this.frame;
    const { activeCameras, activeCamera } = scene;
    const active = activeCameras?.length
      ? activeCameras
      : activeCamera
        ? [activeCamera]
        : objectTasksOf(scene).map(({ camera }) => camera);
    return active.flatMap((camera) => (camera.rigCameras.length > 0 ? camera.rigCameras : camera));
  }

  async sceneIsReady(): Promise<void> {
    const deadline = performance.now() + READY_TIMEOUT_MILLISECONDS;
    for (let now = 0; now < deadline && !this.isDisposed && !this.frame.scene.isReady(); now = performance.now()) {
      await new Promise((resolve) => setTimeout(resolve, 10));
    }
  }

  private listen<T>(observable: Observable<T>, callback: (event: T) => unknown): void {
    const observer = observable.add(callback);
    this.frame.arena.own({ dispose: () => observer.remove() });
  }
}
