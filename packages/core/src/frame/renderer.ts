import type { Camera } from "@babylonjs/core/Cameras/camera.js";
import type { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { endPassInSnapshot } from "@welkin/babylon";
import { EARLY_STAGES, LATE_STAGES, type Stage } from "../api/task.ts";
import type { View } from "../api/view.ts";
import { Slips } from "../slots/slips.ts";
import { CameraView } from "./cameraView.ts";
import type { SceneFrame } from "./sceneFrame.ts";
import { Scheduler } from "./scheduler.ts";

interface ViewWork {
  readonly view: CameraView;
  readonly scheduler: Scheduler<View>;
}

/** Runs the plugins' tasks, stage by stage, for each camera. It knows nothing of how Babylon drives a frame. */
export class Renderer {
  private readonly views = new Map<Camera, ViewWork>();
  private readonly beforeCameras: Scheduler<Vector3>;
  readonly scene: Scheduler<View>;
  private readonly dueCuts = { sky: true, world: true, screen: true, isSettling: false };
  private readonly slips = new Slips();
  private active: ViewWork | undefined;
  private frameIsOpen = false;
  /** Whether the active view is the frame's first, and so does the scene's tasks too. */
  private leads = false;
  private lateIsDue = false;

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
  }

  /** The view that was prepared last. Mirrors and probes borrow its tables. */
  get current(): CameraView | undefined {
    return this.active?.view;
  }

  /** Has the next camera start a new frame, which is expected to be `first`. */
  nextFrame(first: Camera | undefined): void {
    const { dueCuts } = this;
    this.frameIsOpen = false;
    if (!first) return;
    first.getViewMatrix();
    dueCuts.sky = dueCuts.world = dueCuts.screen = this.frame.isCutDue;
    dueCuts.isSettling = this.frame.isSettling;
    this.beforeCameras.plan(first.globalPosition, dueCuts);
    this.beforeCameras.encode(first.globalPosition);
  }

  /** A frame of the scene's first stage alone. The next frame is still a cut for all the rest. */
  renderTables(camera: Camera): void {
    const { frame, scene } = this;
    const { view } = this.workOf(camera);
    frame.kernelHost.bindings = view.bindings;
    view.follow();
    frame.begin(view.eye.position);
    scene.plan(view, view.cuts, "tables");
    frame.arrange();
    view.open();
    view.close();
    scene.encode(view, "tables");
    frame.cut();
  }

  /** The work that needs no shadow map. */
  renderEarly(camera: Camera): void {
    const { frame } = this;
    const { view, scheduler } = (this.active = this.workOf(camera));
    frame.kernelHost.bindings = view.bindings;
    this.leads = !this.frameIsOpen;
    this.frameIsOpen = true;
    // Several tasks of a frame graph may draw for one camera.
    this.lateIsDue = this.leads || view.drawnIn !== frame.index;
    if (!this.lateIsDue) return;
    endPassInSnapshot(frame.gpu.engine);
    view.follow();
    if (this.leads) frame.begin(view.eye.position);
    view.findCuts();
    if (this.leads) {
      this.scene.plan(view, view.cuts);
      frame.arrange();
      this.slips.look(frame.store);
    }
    view.open();
    scheduler.plan(view, view.cuts);
    view.close();
    this.slips.look(view.store);
    this.encode(this.active, EARLY_STAGES);
  }

  /** The work that reads the shadow maps, for the camera of the last `renderEarly`. */
  renderLate(): void {
    if (!this.active || !this.lateIsDue) return;
    endPassInSnapshot(this.frame.gpu.engine);
    this.active.view.readSceneShadows();
    this.encode(this.active, LATE_STAGES);
  }

  forget(camera: Camera): void {
    if (this.current?.camera === camera) this.active = undefined;
    this.views.get(camera)?.view.arena.dispose();
    this.views.delete(camera);
  }

  dispose(): void {
    for (const camera of this.views.keys()) this.forget(camera);
  }

  private encode({ view, scheduler }: ViewWork, stages: readonly Stage[]): void {
    for (const stage of stages) {
      if (this.leads) this.scene.encode(view, stage);
      scheduler.encode(view, stage);
    }
  }

  private workOf(camera: Camera): ViewWork {
    let work = this.views.get(camera);
    if (!work) {
      const view = new CameraView(this.frame, camera);
      const tasks = this.frame.answers.contributions.flatMap((each) => each.viewTasks?.(view) ?? []);
      this.views.set(camera, (work = { view, scheduler: new Scheduler(tasks, this.scene.revisions) }));
    }
    return work;
  }
}
