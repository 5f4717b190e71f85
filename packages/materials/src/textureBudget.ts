import type { Material } from "@babylonjs/core/Materials/material.js";
import type { AbstractMesh } from "@babylonjs/core/Meshes/abstractMesh.js";
import { Logger } from "@babylonjs/core/Misc/logger.js";
import { SURFACE_TEXTURES, type SceneFrame } from "@welkin/core";

/** A physical material also binds the environment, its irradiance and a BRDF table. */
const ENVIRONMENT_TEXTURES = 3;

const warned = new WeakSet<Material>();

/** Whether a material has bindings left for the sky. One that has not would make every frame invalid, so it goes without. */
export function hasRoomForSky({ gpu }: SceneFrame, material: Material, mesh: AbstractMesh): boolean {
  let count = material.getActiveTextures().length + SURFACE_TEXTURES.length;
  if (material.getClassName() !== "StandardMaterial") count += ENVIRONMENT_TEXTURES;
  const { maxSimultaneousLights = 4 } = material as { maxSimultaneousLights?: number };
  for (const light of mesh.lightSources.slice(0, maxSimultaneousLights)) {
    if (mesh.receiveShadows && light.shadowEnabled && light.getShadowGenerators()?.size) count++;
    if (Reflect.get(light, "projectionTexture") || light.getClassName() === "ClusteredLightContainer") count++;
  }

  const most = gpu.device.limits.maxSampledTexturesPerShaderStage;
  if (count > most && !warned.has(material)) {
    warned.add(material);
    Logger.Warn(
      `Welkin leaves "${material.name}" without air, clouds and fog: it would need ${count} textures, and the device ` +
        `allows ${most}. Use fewer, or create the engine with setMaximumLimits: true.`,
    );
  }
  return count <= most;
}
