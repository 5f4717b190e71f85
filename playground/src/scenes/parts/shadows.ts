import type { DirectionalLight } from "@babylonjs/core/Lights/directionalLight.js";
import { CascadedShadowGenerator } from "@babylonjs/core/Lights/Shadows/cascadedShadowGenerator.js";
import "@babylonjs/core/Lights/Shadows/shadowGeneratorSceneComponent.js";
import type { AbstractMesh } from "@babylonjs/core/Meshes/abstractMesh.js";

/**
 * Has these meshes cast and take the sun's shadows, out to a distance. Under reverse depth, Babylon shades all that lies past the
 * last caster, so open ground must be among them.
 */
export function castSunShadows(
  sun: DirectionalLight,
  meshes: readonly AbstractMesh[],
  meters: number,
): CascadedShadowGenerator {
  const shadows = new CascadedShadowGenerator(1024, sun);
  Object.assign(shadows, { numCascades: 3, shadowMaxZ: meters, lambda: 0.75, stabilizeCascades: true, bias: 0.002 });
  shadows.filteringQuality = CascadedShadowGenerator.QUALITY_MEDIUM;
  for (const mesh of meshes) {
    shadows.addShadowCaster(mesh);
    mesh.receiveShadows = true;
  }
  return shadows;
}
