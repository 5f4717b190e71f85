import { importPresets } from "./panel/presetEditor.ts";
import type { Playground } from "./playground.ts";
import { firstView } from "./view.ts";

/** Opens what the user dropped or chose: a glTF model with the files that it names, or presets. */
export async function openFiles(playground: Playground, files: readonly File[]): Promise<void> {
  const model = files.find(({ name }) => /\.(glb|gltf)$/i.test(name));
  const presets = files.find(({ name }) => /\.json$/i.test(name));
  if (model) {
    const { buildModel } = await import("./scenes/model.ts");
    await playground.open(firstView("model", playground.session?.view), (stage) => buildModel(stage, model, files));
  } else if (presets) await importPresets(playground, presets);
  else throw new Error(`Cannot open "${files[0]?.name}"; expected a .glb or .gltf model, or presets as .json.`);
}
