import type { Contribution } from "../api/plugin.ts";
import type { CameraView } from "../frame/cameraView.ts";
import type { SceneFrame } from "../frame/sceneFrame.ts";
import aerialVolume from "./aerialVolume.wgsl";

/** Has each view draw an aerial volume, unless the sky's plugins leave surfaces to ask the slots for themselves. */
export async function attachAerialVolumes(frame: SceneFrame): Promise<Contribution> {
  if (!frame.library.isBaked) return {};
  frame.aerialKernel = (await frame.compile({ aerialVolume })).aerialVolume;
  const tasks: Contribution["viewTasks"] = (view) => [(view as CameraView).aerial];
  return { viewTasks: tasks, reflectionTasks: tasks };
}
