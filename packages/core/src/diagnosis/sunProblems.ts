import type { AbstractMesh } from "@babylonjs/core/Meshes/abstractMesh.js";
import type { SceneFrame } from "../frame/sceneFrame.ts";
import type { Problem } from "./diagnosis.ts";

/** What keeps the sun from the meshes. */
export function sunProblemsOf({ scene, lights: { key } }: SceneFrame): Problem[] {
  if (key.isDisposed()) {
    const remedy = "Spare sky.sun when you clear the scene's lights.";
    return [{ problem: `The sun "${key.name}" is disposed, so only the sky lights the scene.`, remedy, object: key }];
  }
  const isCrowded = (mesh: AbstractMesh): boolean => {
    const { maxSimultaneousLights = Infinity } = (mesh.material ?? {}) as { maxSimultaneousLights?: number };
    return maxSimultaneousLights > 0 && mesh.lightSources.indexOf(key) >= maxSimultaneousLights;
  };
  const crowded = scene.meshes.find(isCrowded);
  if (!crowded) return [];
  return [
    {
      problem: `The sun does not light "${crowded.name}", as it comes after more lights than its material takes.`,
      remedy: "Raise the material's maxSimultaneousLights, or create the sky before the other lights.",
      object: key,
    },
  ];
}
