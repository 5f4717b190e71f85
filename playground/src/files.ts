// What the user drops or chooses. A JSON file is told by its contents, as its name may be anything.
import { checkDesign, type Design } from "./design/design.ts";
import { changeOfScene } from "./design/sceneChange.ts";
import { keepModel } from "./design/storage.ts";
import type { Playground } from "./playground.ts";
import { setMapFromPicture } from "./sky/coverMaps.ts";

/** A saved sky with the largest map has 45 MB. */
const MOST_BYTES = 64_000_000;
const MOST_MODEL_BYTES = 1_000_000_000;
/** The library's own limit. */
const MOST_PRESET_CHARACTERS = 1_000_000;

/** The first key that tells each kind. They are sought in the text, so that a damaged file gets its own kind's message. */
const KINDS = [
  ["design", /"scene"\s*:\s*"/],
  ["material", /"customType"\s*:\s*"|"blocks"\s*:\s*\[/],
  ["sky", /"(sunIntensity|whiteBalanceKelvin)"\s*:/],
  ["weather", /"fade"\s*:\s*\{\s*"from"/],
] as const;

/** Resolves to "presets" if it was those, for the caller to show. */
export async function openFiles(
  playground: Playground,
  files: readonly File[],
  layer: number,
): Promise<"presets" | void> {
  const named = (ending: RegExp): File | undefined => files.find(({ name }) => ending.test(name));
  const model = named(/\.(glb|gltf)$/i);
  if (model) return openModel(playground, [model, ...files.filter((file) => file !== model)]);

  const file = named(/\.(json|txt)$/i) ?? named(/\.(png|jpe?g|webp)$/i);
  if (!file) {
    const expected =
      "a .glb or .gltf model, a design, a sky, presets or a material as .json, or a picture of cloud cover";
    throw new Error(`Cannot open "${files[0]?.name}"; expected ${expected}.`);
  }
  try {
    if (file.size > MOST_BYTES) throw new Error(`it is over ${MOST_BYTES / 1e6} MB.`);
    if (/\.(json|txt)$/i.test(file.name)) return await openText(playground, await file.text(), file.name);
    await setMapFromPicture(playground.session!, layer, file);
    playground.say(`"${file.name}" is now the cover of layer ${layer + 1}: white is cloud, and black is clear.`);
  } catch (cause) {
    throw new Error(`Cannot open "${file.name}": ${(cause as Error).message}`, { cause });
  }
}

async function openModel(playground: Playground, files: readonly File[]): Promise<void> {
  if (files.reduce((sum, { size }) => sum + size, 0) > MOST_MODEL_BYTES)
    throw new Error(`Cannot open "${files[0]!.name}": it is over ${MOST_MODEL_BYTES / 1e6} MB.`);
  const model = await keepModel(files, playground.design.model);
  await playground.open(() => {
    const opening = changeOfScene(playground, "model", true);
    return { ...opening, design: { ...opening.design, model } };
  });
}

async function openText(playground: Playground, text: string, name: string): Promise<"presets" | void> {
  if (text.includes("\0")) throw new Error("it is not UTF-8 text. Save it as UTF-8.");
  if (text.trim() === "") throw new Error("the file is empty.");
  const [kind] = KINDS.find(([, key]) => key.test(text)) ?? ["presets"];
  if (kind === "design") return playground.open({ design: checkDesign(parse(text)) });
  if (kind === "material") return openMaterial(playground, text);
  if (kind === "presets") {
    if (text.length > MOST_PRESET_CHARACTERS) throw new Error(`presets may have ${MOST_PRESET_CHARACTERS} characters.`);
    const hadText = playground.design.presets.trim() !== "";
    await playground.setPresets(text.replace(/\r\n?/g, "\n"));
    if (hadText) playground.say(`"${name}" has replaced your presets. Undo brings them back.`);
    return kind;
  }
  const { sky } = playground.session!;
  (kind === "sky" ? sky : sky.weather).restore(parse(text));
  playground.say(`Opened the ${kind} in "${name}".`);
}

function parse(text: string): object {
  try {
    return JSON.parse(text) as object;
  } catch (cause) {
    throw new Error(`it is cut short or damaged (${(cause as Error).message}).`, { cause });
  }
}

/** It takes the place of the scene's material of that name, or else shows on a ball. */
async function openMaterial(playground: Playground, text: string): Promise<void> {
  const { loadNodeMaterial } = await import("babylon-welkin/nodes");
  const { scene, materials } = playground.session!;
  const saved = parse(text);
  const trial = await loadNodeMaterial(saved, scene);
  const { name } = trial;
  trial.dispose();
  await playground.open(() => {
    const { design } = playground;
    const isInScene = materials.byName.has(name);
    const changes: Partial<Design> = {
      materials: { ...design.materials, [name]: saved },
      ...(!isInScene && { sample: name }),
    };
    return { design: { ...design, ...changes } };
  });
  playground.say(`Opened the material "${name}". The Scene panel can edit it.`);
}
