import type { Camera } from "@babylonjs/core/Cameras/camera.js";
import type { View } from "../api/view.ts";
import type { CameraView } from "./cameraView.ts";
import type { SceneFrame } from "./sceneFrame.ts";
import { Scheduler, type Revision } from "./scheduler.ts";
import { BorrowingView } from "./targetView.ts";

/** A view that goes unused for this many frames is freed. Its histories are void long before. */
const IDLE_FRAMES = 30;

/** A view and its tasks. */
export interface ViewWork {
  readonly view: CameraView;
  readonly scheduler: Scheduler<View>;
  /** Tells one camera's views apart: a render pass's id, or the canvas that the engine shows it on. */
  readonly key: unknown;
  /** Whether its late stages are still to run in this frame. */
  isLateDue: boolean;
}

/** The views that are in use. */
export class Views {
  private all: ViewWork[] = [];

  constructor(
    private readonly frame: SceneFrame,
    private readonly revisions: ReadonlyMap<unknown, Revision>,
  ) {}

  find(test: (work: ViewWork) => boolean): ViewWork | undefined {
    return this.all.find(test);
  }

  /** Makes it on first use, and again if it is of another kind. */
  get(camera: Camera, key: unknown, Kind: typeof CameraView): ViewWork {
    const known = this.all.find((work) => work.view.camera === camera && work.key === key);
    if (known?.view.constructor === Kind) return known;
    if (known) this.free((work) => work === known);
    const view = new Kind(this.frame, camera);
    const tasks = this.frame.answers.contributions.flatMap(
      (each) => (view instanceof BorrowingView ? each.reflectionTasks?.(view) : each.viewTasks?.(view)) ?? [],
    );
    const work = { view, key, scheduler: new Scheduler(tasks, this.revisions), isLateDue: false };
    this.all.push(work);
    return work;
  }

  /** Frees those that have gone unused, but for one that others may borrow from. */
  sweep(kept: ViewWork | undefined): void {
    const oldest = this.frame.index - IDLE_FRAMES;
    if (oldest % IDLE_FRAMES === 0) this.free((work) => work !== kept && work.view.drawnIn < oldest);
  }

  free(test: (work: ViewWork) => boolean): void {
    const freed = this.all.filter(test);
    this.all = this.all.filter((work) => !freed.includes(work));
    for (const { view } of freed) view.arena.dispose();
  }
}
