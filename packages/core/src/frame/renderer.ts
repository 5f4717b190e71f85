import type { Camera } from "@babylonjs/core/Cameras/camera.js";
import { endPassInSnapshot } from "@welkin/babylon";
import type { Frame } from "./frame.ts";
import { EARLY_STAGES, LATE_STAGES, type Contribution, type Stage, type Task } from "./plugin.ts";
import { View } from "./view.ts";

/** Runs the plugins' tasks, stage by stage, for each camera. It knows nothing of how Babylon drives a frame. */
export class Renderer {
  /** The view that was prepared last. Mirrors and probes borrow its tables. */
  current: View | undefined;

  private readonly views = new Map<Camera, View>();
  private readonly sceneTasks: readonly Task[];
  private frameIsOpen = false;
  private lateIsDue = false;
  private weatherJumps = 0;

  constructor(
    private readonly frame: Frame,
    private readonly contributions: readonly Contribution[],
  ) {
    this.sceneTasks = contributions.flatMap((contribution) => contribution.sceneTasks);
  }

  /** Has the next camera start a new frame, which is expected to be `first`. */
  nextFrame(first: Camera | undefined): void {
    this.frameIsOpen = false;
    if (!first) return;
    first.getViewMatrix();
    for (const task of this.sceneTasks) task.drawScene?.(first.globalPosition);
  }

  /** The work that needs no shadow map. The first camera of a frame also brings the scene-wide tasks up to date. */
  renderEarly(camera: Camera): void {
    const view = (this.current = this.viewOf(camera));
    const leads = !this.frameIsOpen;
    // Several tasks of a frame graph may draw for one camera.
    this.lateIsDue = leads || view.drawnIn !== this.frame.index;
    if (!this.lateIsDue) return;
    endPassInSnapshot(this.frame.gpu.engine);
    view.follow();
    if (leads) this.prepareScene(view);
    view.prepare();
    for (const stage of EARLY_STAGES) {
      if (leads) encode(this.sceneTasks, stage, view);
      encode(view.tasks, stage, view);
    }
  }

  /** The work that reads the shadow maps, for the camera of the last `renderEarly`. */
  renderLate(): void {
    const view = this.current;
    if (!view || !this.lateIsDue) return;
    endPassInSnapshot(this.frame.gpu.engine);
    view.readSceneShadows();
    for (const stage of LATE_STAGES) encode(view.tasks, stage, view);
  }

  forget(camera: Camera): void {
    if (this.current?.camera === camera) this.current = undefined;
    this.views.get(camera)?.arena.dispose();
    this.views.delete(camera);
  }

  dispose(): void {
    for (const camera of this.views.keys()) this.forget(camera);
  }

  private prepareScene(view: View): void {
    const { frame } = this;
    this.frameIsOpen = true;
    if (frame.weather.jumps !== this.weatherJumps) frame.cut();
    this.weatherJumps = frame.weather.jumps;
    frame.begin(view.eye.position);
    for (const task of this.sceneTasks) task.prepare(view);
    frame.atlas.arrange(frame.uniforms);
    frame.uniforms.set("atlasTexel", 1 / frame.atlas.texture.width, 1 / frame.atlas.texture.height);
  }

  private viewOf(camera: Camera): View {
    let view = this.views.get(camera);
    if (!view) {
      this.views.set(camera, (view = new View(this.frame, camera)));
      for (const contribution of this.contributions) view.tasks.push(...contribution.viewTasks(view));
    }
    return view;
  }
}

function encode(tasks: readonly Task[], stage: Stage, view: View): void {
  for (const task of tasks) if (task.stage === stage) task.encode?.(view);
}
