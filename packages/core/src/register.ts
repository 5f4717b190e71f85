import type { Scene } from "@babylonjs/core/scene.js";
import { hasMethods, putInService, refusal, serveScene } from "@welkin/settings";
import { attachAerialVolumes } from "./aerial/attach.ts";
import type { SkyPlugin } from "./api/plugin.ts";
import { attachBackdrop } from "./backdrop/backdrop.ts";
import { globeProblemsOf } from "./diagnosis/globeProblems.ts";
import { rivalsOf } from "./diagnosis/rivals.ts";
import { sunProblemsOf } from "./diagnosis/sunProblems.ts";
import { SceneDriver } from "./frame/sceneDriver.ts";
import { SceneFrame } from "./frame/sceneFrame.ts";
import { resolveOptions, type SkyOptions } from "./options.ts";
import { Sky } from "./sky.ts";
import { Library } from "./slots/library.ts";
import { validateLookups } from "./slots/validation.ts";

/** Scenes that have a sky or are getting one, and plugins that serve one. */
const taken = new WeakSet<Scene | SkyPlugin>();

/** Builds a sky from plugins. `attachMaterials` makes the scene's materials read it, for as long as it lasts. */
export async function buildSky(
  scene: Scene,
  listed: readonly SkyPlugin[],
  options: SkyOptions,
  attachMaterials: (frame: SceneFrame) => void,
): Promise<Sky> {
  const resolved = resolveOptions(scene, options);
  const plugins = listed.flatMap(withIncluded);
  checkFree(scene, plugins);
  const frame = new SceneFrame(scene, new Library(plugins, resolved.world.isGlobe), resolved);
  const { arena } = frame;
  for (const part of [scene, ...plugins]) {
    taken.add(part);
    arena.own({ dispose: () => taken.delete(part) });
  }

  try {
    await validateLookups(frame.gpu, frame.library);
    checkAlive(scene);
    // All must finish before a failure is cleaned up, or a slower plugin would allocate afterward.
    const attaching = [
      ...plugins.map(async (plugin) => plugin.attach(frame)),
      attachBackdrop(frame),
      attachAerialVolumes(frame),
    ];
    for (const result of await Promise.allSettled(attaching)) {
      checkAlive(scene);
      if (result.status === "rejected") throw result.reason;
      frame.answers.contributions.push(result.value ?? {});
    }
    const fault = (await Promise.all(frame.faults)).find(Boolean);
    checkAlive(scene);
    if (fault) throw new Error(fault);
    const driver = new SceneDriver(frame);
    frame.weather.timeScale = resolved.timeScale;
    frame.followCamera();
    frame.write(resolved.world.originAltitudeMeters);
    await Promise.all([...frame.quads.map((mesh) => mesh.prewarm()), driver.warmUp()]);
    checkAlive(scene);
    driver.start();
    frame.diagnosis.checks.push(() => [
      ...rivalsOf(frame),
      ...sunProblemsOf(frame),
      ...globeProblemsOf(frame),
      ...frame.answers.problems,
    ]);
    attachMaterials(frame);
    frame.diagnosis.warn();

    arena.own(serveScene(frame.lights.physical.roster, scene));
    const sky = new Sky(frame, driver, resolved.presets, listed, plugins);
    arena.own(putInService([sky, ...plugins]));
    const observer = scene.onDisposeObservable.add(() => sky.dispose());
    arena.own({ dispose: () => observer.remove(true) });
    return sky;
  } catch (error) {
    arena.dispose();
    throw error;
  }
}

function withIncluded(plugin: SkyPlugin): SkyPlugin[] {
  if (!hasMethods(plugin, "attach") || typeof plugin.name !== "string")
    throw refusal(
      "plugins",
      plugin,
      "a plugin with a `name` and an `attach` method. If it is a class, list an instance of it",
    );
  return [plugin, ...[plugin.includes ?? []].flat().flatMap(withIncluded)];
}

function checkFree(scene: Scene, plugins: readonly SkyPlugin[]): void {
  if (taken.has(scene)) throw new Error("This scene already has a sky. Dispose that one first.");
  for (const plugin of plugins) {
    const { name } = plugin;
    if (taken.has(plugin)) throw new Error(`This "${name}" plugin already serves another sky. Make a new one.`);
    if (plugins.filter((other) => other.name === name).length > 1)
      throw new Error(`The "${name}" plugin is listed twice.`);
  }
}

function checkAlive(scene: Scene): void {
  if (scene.isDisposed) throw new Error("The scene was disposed while its sky was being made.");
}
