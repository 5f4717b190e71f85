import type { FrameGraphTask } from "@babylonjs/core/FrameGraph/frameGraphTask.js";
import type { FrameGraphObjectRendererTask } from "@babylonjs/core/FrameGraph/Tasks/Rendering/objectRendererTask.js";
import type { Scene } from "@babylonjs/core/scene.js";

const drawsObjects = (task: FrameGraphTask): task is FrameGraphObjectRendererTask =>
  task.getClassName() === "FrameGraphObjectRendererTask";

/** The tasks of a scene's frame graph that draw its objects for a camera. */
export function objectTasksOf({ frameGraph }: Scene): FrameGraphObjectRendererTask[] {
  return frameGraph?.tasks.filter(drawsObjects) ?? [];
}

/**
 * What is in an object task's target when it starts: the cameras that have drawn there since it was cleared, or "picture"
 * if another kind of task has filled it.
 */
export function underlayOf(scene: Scene, task: FrameGraphObjectRendererTask): "picture" | (typeof task.camera)[] {
  const { tasks, textureManager } = scene.frameGraph!;
  const target = textureManager.getTextureFromHandle(task.outputTexture);
  const cameras = [];
  for (const earlier of tasks.slice(0, tasks.indexOf(task)).reverse()) {
    const { outputTexture } = earlier as { outputTexture?: number };
    if (earlier.disabled || outputTexture === undefined) continue;
    if (textureManager.getTextureFromHandle(outputTexture) !== target) continue;
    if (drawsObjects(earlier)) cameras.push(earlier.camera);
    else if (earlier.getClassName() !== "FrameGraphClearTextureTask") return "picture";
    else if (Reflect.get(earlier, "clearColor")) break;
  }
  return cameras;
}
