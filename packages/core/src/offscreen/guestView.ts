import { Matrix, Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { DetachedCamera } from "@welkin/babylon";
import type { Arena } from "@welkin/gpu";
import { AerialVolume } from "../aerial/aerialVolume.ts";
import type { Task } from "../api/task.ts";
import type { View } from "../api/view.ts";
import { SkyBuffer } from "../backdrop/skyBuffer.ts";
import { CameraView } from "../frame/cameraView.ts";
import type { SceneDriver } from "../frame/sceneDriver.ts";
import type { SceneFrame } from "../frame/sceneFrame.ts";
import { Scheduler } from "../frame/scheduler.ts";
import { Streaks } from "../streaks/streaks.ts";

/** A symmetric perspective view, with its axes in sky space. */
export interface Frustum {
  readonly right: Vector3;
  readonly up: Vector3;
  readonly forward: Vector3;
  /** In pixels. */
  readonly width: number;
  readonly height: number;
  /** Radians across the pixel in the middle. */
  readonly pixelAngle: number;
}

class SkyOnlyView extends CameraView {
  size = { width: 1, height: 1 };

  /** It shows no meshes, and the key light's shadow map is fitted to another camera. */
  override get hasSceneShadows(): boolean {
    return false;
  }

  override follow(): void {
    const { camera, size } = this;
    this.place(camera.getViewMatrix(), camera.getProjectionMatrix(), size.width, size.height, camera);
  }
}

/** These serve Babylon's draws, of which a guest has none. */
const servesDraws = (task: Task): boolean =>
  task instanceof AerialVolume || task instanceof SkyBuffer || task instanceof Streaks;

/**
 * A view that runs the plugins' view tasks between the scene's frames. It reads the scene's tables and changes none of
 * them, so the scene's cameras keep their histories.
 */
export class GuestView {
  readonly camera: DetachedCamera;
  readonly arena: Arena;
  private readonly frame: SceneFrame;
  private readonly view: SkyOnlyView;
  private readonly scheduler: Scheduler<View>;
  private index = 0;

  constructor(
    { frame, renderer }: SceneDriver,
    /** In the scene. */
    private readonly position: Vector3,
  ) {
    this.frame = frame;
    this.camera = DetachedCamera.create("welkin guest", frame.scene);
    const view = (this.view = new SkyOnlyView(frame, this.camera));
    this.arena = view.arena;
    this.arena.own(this.camera);
    const tasks = frame.answers.contributions.flatMap((each) => each.viewTasks?.(view) ?? []);
    this.scheduler = new Scheduler(
      tasks.filter((task) => !servesDraws(task)),
      renderer.scene.revisions,
    );
  }

  /** Turns the view, which drops its histories. */
  aim({ right, up, forward, width, height, pixelAngle }: Frustum): void {
    const { world, scene } = this.frame;
    const { space } = this.view.eye;
    world.enter(space, this.position);
    const inScene = (axis: Vector3): Vector3 => Vector3.TransformNormal(axis, space.sceneFromSky);
    // A right-handed camera looks down its negative z.
    const depth = inScene(forward).scaleInPlace(world.north);
    const worldFromView = Matrix.FromXYZAxesToRef(inScene(right), inScene(up), depth, new Matrix());
    const { camera } = this;
    camera.fov = 2 * Math.atan(0.5 * height * pixelAngle);
    const lens = [camera.fov, width / height, camera.minZ, camera.maxZ] as const;
    const projection = scene.useRightHandedSystem ? Matrix.PerspectiveFovRH(...lens) : Matrix.PerspectiveFovLH(...lens);
    camera.place(worldFromView.setTranslation(this.position), projection);
    camera.position.copyFrom(this.position);
    this.view.size = { width, height };
    this.view.drawnIn = -1;
  }

  /** Submits a frame in which every pixel gets a cloud ray. `finish` may add kernels that read the view. */
  render(finish?: () => void): void {
    const { frame, view, scheduler } = this;
    const { index, deltaSeconds, isCut, isSettling, quality, kernelHost, qualityControl } = frame;
    const { bindings } = kernelHost;
    // Tasks know one frame, so the guest's stands in for the scene's until it is submitted.
    Object.assign(frame, { index: ++this.index, deltaSeconds: 0, isCut: false, isSettling: true });
    qualityControl.current = { ...quality, clouds: { ...quality.clouds, resolutionScale: 1, blockSize: 1 } };
    try {
      view.follow();
      view.findCuts();
      view.open();
      scheduler.plan(view, view.cuts);
      view.close();
      scheduler.encode(view);
      finish?.();
      frame.gpu.submit();
    } finally {
      Object.assign(frame, { index, deltaSeconds, isCut, isSettling });
      qualityControl.current = quality;
      kernelHost.bindings = bindings;
    }
  }
}
