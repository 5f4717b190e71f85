import type { Camera } from "@babylonjs/core/Cameras/camera.js";
import type { FrameGraphObjectRendererTask } from "@babylonjs/core/FrameGraph/Tasks/Rendering/objectRendererTask.js";
import type { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import type { Scene } from "@babylonjs/core/scene.js";
import { objectTasksOf, underlayOf } from "@welkin/babylon";

/** That of a mesh, unless it is given another. */
const USUAL_LAYER_MASK = 0x0fffffff;

/** A matrix of floats holds a position to about this fraction of its length. */
const MATRIX_PRECISION = 1e-6;

/** A position that came from a matrix, or the camera's own where that is the same, and so more exact. */
export function positionOf({ position, globalPosition }: Camera, rounded = globalPosition): Vector3 {
  return position.equalsWithEpsilon(rounded, MATRIX_PRECISION * position.length()) ? position : rounded;
}

/** The cameras that draw a picture of their own, in their order, with each rig as its eyes. */
export function leadingCameras(scene: Scene): Camera[] {
  const { activeCameras, activeCamera } = scene;
  const cameras = activeCameras?.length
    ? activeCameras.filter((camera) => !isOverlay(camera))
    : activeCamera
      ? [activeCamera]
      : objectTasksOf(scene).flatMap((task) => (isOverlayTask(scene, task) ? [] : task.camera));
  return cameras.flatMap((camera) => (camera.rigCameras.length > 0 ? camera.rigCameras : camera));
}

/** Whether a camera adds its meshes to an earlier one's picture, as one for a held item or a HUD does. */
export function isOverlay(camera: Camera): boolean {
  const rig = camera.rigParent ?? camera;
  const cameras = camera.getScene().activeCameras;
  const index = cameras?.indexOf(rig) ?? -1;
  return (
    index > 0 &&
    cameras!.slice(0, index).some((under) => under.outputRenderTarget === rig.outputRenderTarget && addsTo(rig, under))
  );
}

export function isOverlayTask(scene: Scene, task: FrameGraphObjectRendererTask): boolean {
  if (task.isMainObjectRenderer) return false;
  const underlay = underlayOf(scene, task);
  return underlay === "picture" || underlay.some((under) => addsTo(task.camera, under));
}

/** An inset, such as a rear view, has its own sky, unless its mask says that it shows other things than the world. */
function addsTo({ viewport: over, layerMask }: Camera, { viewport: under, layerMask: underMask }: Camera): boolean {
  const width = Math.min(over.x + over.width, under.x + under.width) - Math.max(over.x, under.x);
  const height = Math.min(over.y + over.height, under.y + under.height) - Math.max(over.y, under.y);
  const coveredFraction = (Math.max(width, 0) * Math.max(height, 0)) / (under.width * under.height);
  const showsWorld = (layerMask & underMask) !== 0 && (layerMask & USUAL_LAYER_MASK) !== 0;
  // The margins are for viewports whose edges meet but for rounding.
  return coveredFraction > (showsWorld ? 0.99 : 0.01);
}
