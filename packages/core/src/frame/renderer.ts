import type { Camera } from "@babylonjs/core/Cameras/camera.js";
import type { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { endPassInSnapshot, restartSnapshot } from "@welkin/babylon";
import { EARLY_STAGES, LATE_STAGES, type Stage } from "../api/task.ts";
import type { View } from "../api/view.ts";
import { positionOf } from "../passes/cameras.ts";
import { Slips } from "../slots/slips.ts";
import { CameraView } from "./cameraView.ts";
import type { SceneFrame } from "./sceneFrame.ts";
import { Scheduler } from "./scheduler.ts";
import { BorrowingView, TargetView } from "./targetView.ts";
import { Views, type ViewWork } from "./views.ts";

/** Runs the plugins' tasks, stage by stage, for each view. It knows nothing of how Babylon drives a frame. */
export class Renderer {
  readonly scene: Scheduler<View>;
  private readonly views: Views;
  private readonly beforeCameras: Scheduler<Vector3>;
  private readonly dueCuts = { sky: true, world: true, screen: true, isSettling: false };
  private readonly slips = new Slips();
  /** The camera that was prepared last. */
  private active: ViewWork | undefined;
  /** The frame's first, which does the scene's tasks too. There is none until the frame has begun. */
  private leader: ViewWork | undefined;

  constructor(private readonly frame: SceneFrame) {
    const { contributions } = frame.answers;
    const revisions = new Map(Object.entries(frame.revisions));
    this.beforeCameras = new Scheduler(
      contributions.flatMap((each) => each.beforeCameras ?? []),
      revisions,
    );
    this.scene = new Scheduler(
      contributions.flatMap((each) => each.sceneTasks ?? []),
      revisions,
    );
    this.views = new Views(frame, this.scene.revisions);
  }

  /** The view of the camera that was prepared last. Mirrors and probes borrow its tables. */
  get current(): CameraView | undefined {
    return this.active?.view;
  }

  /** Whether the pass that Babylon is drawing has had a view of its own. */
  get hasTargetView(): boolean {
    const { currentRenderPassId } = this.frame.gpu.engine;
    return this.views.find(({ key }) => key === currentRenderPassId) !== undefined;
  }

  /** Whether a camera has had its turn in this frame. */
  hasDrawn(camera: Camera): boolean {
    return this.leader !== undefined && this.workOf(camera).view.drawnIn === this.frame.index;
  }

  /** Has the next camera start a new frame, which is expected to be `first`. */
  nextFrame(first: Camera | undefined): void {
    const { dueCuts } = this;
    this.leader = undefined;
    this.views.sweep(this.active);
    if (!first) return;
    this.frame.followCamera(first);
    dueCuts.sky = dueCuts.world = dueCuts.screen = this.frame.isCutDue;
    dueCuts.isSettling = this.frame.isSettling;
    const position = positionOf(first);
    this.beforeCameras.plan(position, dueCuts);
    this.beforeCameras.encode(position);
  }

  /** A frame of the scene's first stage alone. The next frame is still a cut for all the rest. */
  renderTables(camera: Camera): void {
    const { frame, scene } = this;
    const { view } = this.workOf(camera);
    frame.followCamera(camera);
    view.follow();
    frame.begin(view, true);
    scene.plan(view, view.cuts, "tables");
    frame.arrange();
    view.open();
    view.close();
    scene.encode(view, "tables");
    frame.cut();
  }

  /** A camera's work that needs no shadow map, unless that is done for this frame. */
  renderEarly(camera: Camera): void {
    const { frame } = this;
    const isDone = this.hasDrawn(camera);
    const work = (this.active = this.workOf(camera));
    const { view } = work;
    if (isDone) return;
    endPassInSnapshot(frame.gpu.engine);
    const leads = (this.leader ??= work) === work;
    if (leads) frame.followCamera(camera);
    view.follow();
    if (leads) frame.begin(view, false);
    view.findCuts();
    if (leads) {
      this.scene.plan(view, view.cuts);
      frame.arrange();
      this.slips.look(frame.store);
    }
    this.plan(work);
    this.slips.look(view.store);
    this.encode(work, EARLY_STAGES);
  }

  /** The work that reads the shadow maps, for the camera of the last `renderEarly`. */
  renderLate(): CameraView {
    return this.finish(this.active!);
  }

  /**
   * The view for a pass that is no camera's own picture. Where Babylon draws from a camera's very eye, it is that
   * camera's. A sharp one has all that a camera has, and any other borrows.
   */
  renderTarget(isSharp: boolean): CameraView {
    const { frame, active } = this;
    const { scene, gpu } = frame;
    const shared = !this.hasTargetView && this.views.find(this.hasScenesEye);
    if (shared) return gpu.engine.snapshotRendering && !isSharp ? shared.view : this.finish(shared);

    if (!this.hasTargetView) restartSnapshot(gpu.engine);
    const camera = scene.activeCamera ?? active?.view.camera;
    const work = this.views.get(
      camera!,
      gpu.engine.currentRenderPassId,
      isSharp && active ? TargetView : BorrowingView,
    );
    const { view } = work;
    // Uploads go ahead of all that is recorded, so a target that is drawn twice would show its second eye both times.
    if (view.drawnIn === frame.index) gpu.submit();
    if (view instanceof BorrowingView) view.lender = active?.view;
    view.follow();
    view.findCuts();
    if (!active) {
      // Before the first frame there is nothing for tasks to read.
      view.open();
      view.close();
      view.aerial.isDrawn = true;
      return view;
    }
    this.plan(work);
    this.encode(work, EARLY_STAGES);
    return this.finish(work);
  }

  forget(camera: Camera): void {
    if (this.current?.camera === camera) this.active = undefined;
    this.views.free(({ view }) => view.camera === camera);
  }

  dispose(): void {
    this.views.free(() => true);
  }

  private readonly hasScenesEye = ({ view }: ViewWork): boolean => {
    const { scene, index } = this.frame;
    const isCurrent = !(view instanceof TargetView) && view.drawnIn === index;
    return isCurrent && view.isAt(scene.getViewMatrix(), scene.getProjectionMatrix());
  };

  private plan(work: ViewWork): void {
    const { view, scheduler } = work;
    view.open();
    scheduler.plan(view, view.cuts);
    view.close();
    work.isLateDue = true;
  }

  private finish(work: ViewWork): CameraView {
    if (work.isLateDue) {
      work.isLateDue = false;
      endPassInSnapshot(this.frame.gpu.engine);
      work.view.readSceneShadows();
      this.encode(work, LATE_STAGES);
    }
    return work.view;
  }

  private encode(work: ViewWork, stages: readonly Stage[]): void {
    const { view, scheduler } = work;
    this.frame.enter(view);
    for (const stage of stages) {
      if (work === this.leader) this.scene.encode(view, stage);
      scheduler.encode(view, stage);
    }
  }

  /** One camera may show on several of the engine's canvases, each of its own size. */
  private workOf(camera: Camera): ViewWork {
    const { activeView } = this.frame.gpu.engine as { activeView?: object | null };
    return this.views.get(camera, activeView ?? undefined, CameraView);
  }
}
