// A design on the screen: how it gets there, and how it is read back.
import type { WebGPUEngine } from "@babylonjs/core/Engines/webgpuEngine.js";
import type { Design } from "./design/design.ts";
import { Extras } from "./design/extras.ts";
import { isSame } from "./design/look.ts";
import { graphsIn, Materials } from "./design/materials.ts";
import { readPicture, setPicture } from "./design/picture.ts";
import { modelFiles } from "./design/storage.ts";
import { findScene, openScene, poseOf, setPose, type Pose, type SceneSetup, type Stage } from "./scenes/index.ts";
import { addVolume, readVolume } from "./scenes/volumes.ts";

export interface Session extends Stage {
  readonly setup: SceneSetup;
  /** The design that it was built for. */
  readonly first: Design;
  /** Where the camera stands when the view is reset. */
  readonly home: Pose;
  readonly materials: Materials;
  readonly extras: Extras;
}

/** A design to show, and what remains to be done to it. */
export interface Opening {
  readonly design: Design;
  readonly prepare?: (stage: Stage) => unknown;
}

/** How long a scene waits for edited materials, which may never compile. */
const EDITS_MILLISECONDS = 20_000;

async function setupOf({ scene, model }: Design): Promise<SceneSetup> {
  const base = findScene(scene);
  const setup = { ...base, options: { quality: "auto", ...base.options } };
  const files = scene === "model" && model !== undefined && (await modelFiles(model));
  if (!files) return setup;
  const { buildModel } = await import("./scenes/model.ts");
  return { ...setup, build: (stage) => buildModel(stage, files) };
}

export async function openSession(engine: WebGPUEngine, { design, prepare }: Opening): Promise<Session> {
  const setup = await setupOf(design);
  const stage = await openScene(engine, setup);
  const { scene, camera, sky } = stage;
  try {
    const home = poseOf(camera, sky.globe);
    if (design.camera) setPose(camera, sky.globe, design.camera);
    const extras = new Extras(stage);
    applyDesign({ ...stage, extras }, design);
    if (design.hasRealStars) await (await import("babylon-welkin/stars")).addStars(sky);
    await prepare?.(stage);
    const hasEdits = Object.keys(design.materials).length > 0;
    if (hasEdits) (await import("./design/applyMaterials.ts")).applyMaterials(stage, design);
    await new Promise<void>((resolve) => {
      scene.executeWhenReady(resolve);
      if (hasEdits) setTimeout(resolve, EDITS_MILLISECONDS);
    });
    return { ...stage, setup, first: design, home, extras, materials: new Materials(scene, design.materials) };
  } catch (error) {
    scene.dispose();
    throw error;
  }
}

/** Whether `applyDesign` is all that it takes to go from one design to another. */
export function hasSameScene(one: Design, other: Design): boolean {
  const sceneOf = ({ scene, model, sample, hasRealStars, materials }: Design): unknown => [
    scene,
    model,
    sample,
    Boolean(hasRealStars),
    graphsIn(materials),
  ];
  return isSame(sceneOf(one), sceneOf(other));
}

export function applyDesign(stage: Stage & Pick<Session, "extras">, { sky, picture, volumes, extras }: Design): void {
  if (sky) stage.sky.restore(sky);
  if (picture) setPicture(stage.scene, picture);
  if (extras && !isSame(extras, stage.extras.read())) stage.extras.replace(extras);
  if (!volumes || isSame(volumes, stage.volumes.map(readVolume))) return;
  for (const { node } of [...stage.volumes]) node.dispose();
  for (const volume of volumes) addVolume(stage, volume);
}

export function readDesign(
  { scene, camera, sky, volumes, extras, materials, first }: Session,
  presets: string,
): Design {
  const { position, heading, pitch } = poseOf(camera, sky.globe);
  return {
    version: 2,
    scene: first.scene,
    camera: { position: [...position], heading, pitch },
    sky: extras.saveSky(),
    picture: readPicture(scene),
    volumes: volumes.map(readVolume),
    extras: extras.read(),
    hasRealStars: Boolean(first.hasRealStars),
    presets,
    materials: materials.readEdits(),
    sample: first.sample,
    model: first.model,
  };
}
