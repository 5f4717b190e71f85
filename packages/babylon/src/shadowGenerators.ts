import type { Camera } from "@babylonjs/core/Cameras/camera.js";
import type { Light } from "@babylonjs/core/Lights/light.js";
import type { IShadowGenerator } from "@babylonjs/core/Lights/Shadows/shadowGenerator.js";
import type { Matrix } from "@babylonjs/core/Maths/math.vector.js";
import { has } from "./misses.ts";

/** The shadow generator that draws for this camera, if the light casts shadows at all. */
export function findShadowGenerator(light: Light, camera: Camera): IShadowGenerator | null {
  if (!light.shadowEnabled || !light.getScene().shadowsEnabled) return null;
  const generator = light.getShadowGenerator(camera) ?? light.getShadowGenerator();
  return generator?.getShadowMap()?.renderList?.length === 0 ? null : generator;
}

/** From the world to the clip space of one face of a lamp's shadow map. */
export function shadowFaceToRef(generator: IShadowGenerator, face: number, result: Matrix): Matrix {
  // The generator keeps only the matrix of the face that it last drew, and makes it anew when that index changes.
  const faces = generator as unknown as { _currentFaceIndex: number };
  if (has(faces, "ShadowGenerator", "_currentFaceIndex", "point lights cast wrong shadows in fog"))
    faces._currentFaceIndex = face;
  return result.copyFrom(generator.getTransformMatrix());
}
