import { checkInScene, hasMethods, refusal, type SceneObject } from "@welkin/settings";

/** Refuses what is none of Babylon's drawn things, or is disposed. `attachSky` judges the kind of a material. */
export function checkTarget(target: unknown): void {
  const isDrawn = ["needAlphaBlending", "getActiveCount", "getTotalVertices", "multiIntersects"].some((method) =>
    hasMethods(target, method, "dispose"),
  );
  if (!isDrawn) throw refusal("attachSky", target, "a material, a mesh, a particle system or a sprite manager");
  checkInScene(target as SceneObject, "attachSky");
}
