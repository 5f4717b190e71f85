import { LoadAssetContainerAsync } from "@babylonjs/core/Loading/sceneLoader.js";
import "@babylonjs/loaders/glTF/2.0/index.js";
import { readFile } from "node:fs/promises";
import { dirname, extname, join } from "node:path";
import type { SceneSetup } from "../../playground/src/scenes/index.ts";
import { adoptLights } from "../../playground/src/scenes/parts/modelLights.ts";

/** Builds a scene from a glTF file. Its textures must be PNG, which is all that the headless engine decodes. */
export function withModel(path: string, bytes: Uint8Array, scale: number): SceneSetup["build"] {
  const inline = async (url: string): Promise<string> => {
    const file = await readFile(join(dirname(path), decodeURIComponent(url)));
    return `data:application/octet-stream;base64,${file.toString("base64")}`;
  };
  return async (stage) => {
    const pluginExtension = extname(path).toLowerCase();
    const source = pluginExtension === ".gltf" ? `data:${new TextDecoder().decode(bytes)}` : bytes;
    const container = await LoadAssetContainerAsync(source, stage.scene, {
      pluginExtension,
      pluginOptions: { gltf: { preprocessUrlAsync: inline } },
    });
    container.addAllToScene();
    adoptLights(stage, container.lights);
    container.meshes[0]?.scaling.scaleInPlace(scale);
  };
}
