import type { FreeCamera } from "@babylonjs/core/Cameras/freeCamera.js";
import { LoadAssetContainerAsync } from "@babylonjs/core/Loading/sceneLoader.js";
import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { CreateGround } from "@babylonjs/core/Meshes/Builders/groundBuilder.js";
import "@babylonjs/loaders/glTF/2.0/index.js";
import { earthy, matte } from "./parts/materials.ts";
import { adoptLights } from "./parts/modelLights.ts";
import { castSunShadows } from "./parts/shadows.ts";
import type { Stage } from "./setup.ts";

/** The loader's messages, and what each means. */
const CAUSES = [
  [
    /magic|JSON|Unexpected (token|end)|^Invalid typed array|version/i,
    "it is not a glTF 2.0 file, or it is damaged. Export it again",
  ],
  [/length|range|bounds/i, "it is cut short. Export or copy it again"],
  [/draco|meshopt|basisu|ktx/i, "it is compressed with Draco, meshopt or KTX2. Export it without that"],
] as const;

function plainCause(message: string): string {
  return /it needs ".*/.exec(message)?.[0] ?? CAUSES.find(([words]) => words.test(message))?.[1] ?? message;
}

/** Stands a glTF model on a meadow, at its own size, and frames it. The first file is the model, and the rest those that it names. */
export async function buildModel(stage: Stage, files: readonly File[]): Promise<void> {
  const model = files[0]!;
  const { scene } = stage;
  const camera = stage.camera as FreeCamera;
  const preprocessUrlAsync = (url: string): Promise<string> => {
    const name = decodeURIComponent(url)
      .split(/[/\\:]/)
      .at(-1)
      ?.toLowerCase();
    const file = files.find((each) => each.name.toLowerCase() === name);
    if (!file) return Promise.reject(new Error(`it needs "${name}"; drop that together with it`));
    const address = URL.createObjectURL(file);
    scene.onDisposeObservable.add(() => URL.revokeObjectURL(address));
    return Promise.resolve(address);
  };
  const container = await LoadAssetContainerAsync(model, scene, {
    pluginOptions: { gltf: { preprocessUrlAsync } },
  }).catch((cause: Error) => {
    throw new Error(`Cannot open "${model.name}": ${plainCause(cause.message)}.`, { cause });
  });
  container.addAllToScene();
  adoptLights(stage, container.lights);

  const root = container.meshes[0]!;
  const { min, max } = root.getHierarchyBoundingVectors();
  const size = Vector3.Distance(min, max);
  if (!(size > 0 && size < 1e7)) throw new Error(`"${model.name}" holds no mesh that can be shown.`);
  root.position.subtractInPlace(new Vector3((min.x + max.x) / 2, min.y, (min.z + max.z) / 2));
  camera.position.set(-0.5 * size, 0.5 * (max.y - min.y) + 0.05 * size, -1.1 * size);
  camera.setTarget(new Vector3(0, camera.position.y + 0.1 * size, 0));
  camera.minZ = Math.min(camera.minZ, size / 50);

  const side = Math.max(4000, 4 * size);
  const ground = CreateGround("ground", { width: side, height: side, subdivisions: 8 }, scene);
  ground.material = earthy(matte(scene, 0.09, 0.12, 0.06), 400);
  // A floor would flicker against it.
  ground.position.y = -0.002 * size;
  castSunShadows(stage.sky.sun, [ground, ...container.meshes], 4 * size);
}
