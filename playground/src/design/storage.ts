// Each entry of the tab's history holds its own design, so that a reload, Back and Forward all find theirs.
import { get, set, update } from "idb-keyval";
import * as v from "valibot";
import type { Opening } from "../session.ts";
import { designOf, designSchema, type Design } from "./design.ts";
import { openLink } from "./link.ts";

/** The design that was changed last, in any tab, and some of the steps before it. */
const LATEST = "welkin design";
const MOST_STEPS = 20;
const workSchema = v.object({ design: designSchema, steps: v.array(designSchema) });
const MODELS = "welkin models";
const MOST_MODELS = 4;

type Models = [key: string, files: readonly File[]][];

export function keepDesign(design: Design, how: "replaceState" | "pushState" = "replaceState"): void {
  history[how](design, "", `?scene=${encodeURIComponent(design.scene)}`);
}

export function keepAsLatest(design: Design, steps: readonly Design[]): Promise<void> {
  return set(LATEST, { design, steps: steps.slice(-MOST_STEPS) });
}

export async function latestWork(): Promise<v.InferOutput<typeof workSchema> | undefined> {
  const { success, output } = v.safeParse(workSchema, await get(LATEST));
  return success ? output : undefined;
}

/** What the address asks for: a link, what was made there before, a scene, or else the latest work. */
export async function openingOfAddress(): Promise<Opening> {
  if (location.hash.length > 1) return openLink(location.hash);
  const scene = new URLSearchParams(location.search).get("scene");
  const kept: unknown = history.state ?? (scene === null ? (await latestWork())?.design : undefined);
  return { design: v.is(designSchema, kept) ? v.parse(designSchema, kept) : designOf(scene ?? "mountains") };
}

/** Returns their key. The oldest model makes room, unless it is the one that shows. */
export async function keepModel(files: readonly File[], shown: string | undefined): Promise<string> {
  const key = crypto.randomUUID();
  // A dropped file is only a path, which is of no use once the file is saved again.
  const copies = await Promise.all(files.map(async (file) => new File([await file.arrayBuffer()], file.name)));
  await update<Models>(MODELS, (models = []) => [
    [key, copies],
    ...models.filter(([each], age) => age < MOST_MODELS - 1 || each === shown),
  ]);
  return key;
}

export async function modelFiles(key: string): Promise<readonly File[] | undefined> {
  return new Map(await get<Models>(MODELS)).get(key);
}
