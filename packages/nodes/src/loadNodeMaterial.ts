import { NodeMaterial } from "@babylonjs/core/Materials/Node/nodeMaterial.js";
import { ShaderLanguage } from "@babylonjs/core/Materials/shaderLanguage.js";
import { SerializationHelper } from "@babylonjs/core/Misc/decorators.serialization.js";
import { GetClass } from "@babylonjs/core/Misc/typeStore.js";
import type { Scene } from "@babylonjs/core/scene.js";
import { fetchJson, SettingsError } from "@welkin/settings";

/** A saved material may hold its textures. */
const MAX_FILE_CHARACTERS = 200_000_000;

/** As much of the saved form as is read here. */
interface SavedMaterial {
  readonly name?: string;
  readonly blocks?: { readonly customType?: string }[];
}

/**
 * Loads what the Node Material Editor saved, from a URL or an object, in the shader language of the scene's engine.
 * Rejects with the cause, where Babylon would drop a block that it does not know.
 */
export async function loadNodeMaterial(source: string | URL | object, scene: Scene): Promise<NodeMaterial> {
  const isAddress = typeof source === "string" || source instanceof URL;
  const json = isAddress ? await fetchJson(source, "a node material", MAX_FILE_CHARACTERS) : structuredClone(source);
  const saved = json as SavedMaterial | null;
  if (!Array.isArray(saved?.blocks))
    throw new SettingsError("This is not a saved node material: it has no list of blocks.");

  await import("@babylonjs/core/Materials/Node/Blocks/index.js");
  const unknown = saved.blocks.find((block) => !GetClass(String(block?.customType)));
  if (unknown)
    throw new SettingsError(`The material holds a ${unknown.customType}, which is not registered. Import it first.`);

  const shaderLanguage = scene.getEngine().isWebGPU ? ShaderLanguage.WGSL : ShaderLanguage.GLSL;
  const material = new NodeMaterial(saved.name ?? "node material", scene, { shaderLanguage });
  try {
    await new Promise((resolve, reject) => {
      material.onBuildObservable.addOnce(resolve);
      material.onBuildErrorObservable.addOnce((message) =>
        reject(new SettingsError(`The material does not build: ${message}`)),
      );
      SerializationHelper.ParseProperties(saved, material, scene, "");
      material.parseSerializedObject(saved, isAddress ? String(source).replace(/[^/]*$/, "") : "");
      material.build();
    });
  } catch (error) {
    material.dispose();
    throw error;
  }
  return material;
}
