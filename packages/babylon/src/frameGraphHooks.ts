import type { Camera } from "@babylonjs/core/Cameras/camera.js";
import type { FrameGraphObjectRendererTask } from "@babylonjs/core/FrameGraph/Tasks/Rendering/objectRendererTask.js";
import type { Scene } from "@babylonjs/core/scene.js";

/** The tasks of a scene's frame graph that draw its objects for a camera. */
export function objectTasksOf({ frameGraph }: Scene): FrameGraphObjectRendererTask[] {
  const tasks = frameGraph?.tasks.filter((task) => task.getClassName() === "FrameGraphObjectRendererTask");
  return (tasks ?? []) as FrameGraphObjectRendererTask[];
}

/** A frame graph fires none of the scene's camera events, so the sky's passes run inside its object tasks. */
export class FrameGraphHooks {
  private readonly observers = new Map<FrameGraphObjectRendererTask, { remove(): void }[]>();

  constructor(
    private readonly scene: Scene,
    private readonly beforeDraw: (camera: Camera) => void,
    private readonly afterDraw: () => void,
  ) {}

  /** Follows the graph's tasks as they come and go. */
  update(): void {
    if (!this.scene.frameGraph && this.observers.size === 0) return;
    const tasks = objectTasksOf(this.scene);
    for (const task of this.observers.keys()) if (!tasks.includes(task)) this.unhook(task);
    for (const task of tasks) if (!this.observers.has(task)) this.hook(task);
  }

  dispose(): void {
    for (const task of this.observers.keys()) this.unhook(task);
  }

  private hook(task: FrameGraphObjectRendererTask): void {
    const renderer = task.objectRenderer;
    const begin = (): void => this.beforeDraw(renderer.activeCamera ?? task.camera);
    this.observers.set(task, [
      renderer.onBeforeRenderingManagerRenderObservable.add(begin),
      renderer.onFastPathRenderObservable.add(begin),
      renderer.onAfterRenderObservable.add(this.afterDraw),
    ]);
  }

  private unhook(task: FrameGraphObjectRendererTask): void {
    for (const observer of this.observers.get(task) ?? []) observer.remove();
    this.observers.delete(task);
  }
}
