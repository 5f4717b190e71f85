import { NodeMaterial } from "@babylonjs/core/Materials/Node/nodeMaterial.js";
import { ShaderLanguage } from "@babylonjs/core/Materials/shaderLanguage.js";
import { SerializationHelper } from "@babylonjs/core/Misc/decorators.serialization.js";
import type { Scene } from "@babylonjs/core/scene.js";
import { checkScene, fetchJson, SettingsError } from "@welkin/settings";
import { checkHasBlocks, checkSavedMaterial, MOST_MATERIAL_CHARACTERS } from "./savedMaterial.ts";

const MOST_HINTS = 5;

/**
 * Loads what the Node Material Editor saved, from a URL or an object, in the shader language of the scene's engine.
 * Rejects with the place and the cause, where Babylon would drop a block or a wire, or misread a value.
 */
export async function loadNodeMaterial(source: string | URL | object, scene: Scene): Promise<NodeMaterial> {
  checkScene(scene);
  const isAddress = typeof source === "string" || source instanceof URL;
  const saved = isAddress ? await fetchJson(source, "a node material", MOST_MATERIAL_CHARACTERS) : source;
  checkHasBlocks(saved);

  await import("@babylonjs/core/Materials/Node/Blocks/index.js");
  checkScene(scene);
  const shaderLanguage = scene.getEngine().isWebGPU ? ShaderLanguage.WGSL : ShaderLanguage.GLSL;
  const material = new NodeMaterial(typeof saved.name === "string" ? saved.name : "node material", scene, {
    shaderLanguage,
  });
  let missing: string[] = [];
  try {
    missing = checkSavedMaterial(saved, material);
    // Babylon writes to what it parses.
    await build(
      material,
      isAddress ? saved : structuredClone(saved),
      isAddress ? String(source).replace(/[^/]*$/, "") : "",
    );
  } catch (cause) {
    material.dispose();
    const hint = missing.length > 0 ? `. It has no ${missing.slice(0, MOST_HINTS).join(", no ")}.` : "";
    const reason = cause instanceof SettingsError ? cause.message : `Babylon cannot read it: ${String(cause)}${hint}`;
    throw new SettingsError(`Cannot load the node material "${material.name}": ${reason}`, { cause });
  }
  return material;
}

function build(material: NodeMaterial, saved: object, rootUrl: string): Promise<unknown> {
  return new Promise((resolve, reject) => {
    material.onBuildObservable.addOnce(resolve);
    material.onBuildErrorObservable.addOnce((message) => reject(new SettingsError(`it does not build: ${message}`)));
    SerializationHelper.ParseProperties(saved, material, material.getScene(), "");
    material.parseSerializedObject(saved, rootUrl);
    material.build();
    catchLateErrors(material, reject);
  });
}

/** A build that waits for a block's code goes on in an observer, whose error would reach no caller. */
function catchLateErrors(material: NodeMaterial, reject: (error: unknown) => void): void {
  for (const observer of material.attachedBlocks.flatMap((block) => block.onCodeIsReadyObservable.observers)) {
    const { callback } = observer;
    observer.callback = (...event) => {
      try {
        callback(...event);
      } catch (error) {
        reject(error);
      }
    };
  }
}
