import type { Scene } from "@babylonjs/core/scene.js";
import { attachBackdrop } from "./backdrop/backdrop.ts";
import { Frame } from "./frame/frame.ts";
import type { SkyPlugin } from "./frame/plugin.ts";
import { SceneDriver } from "./frame/sceneDriver.ts";
import { resolveOptions, type SkyOptions } from "./options.ts";
import { Sky } from "./sky.ts";

/** A sky with each of its plugins under that plugin's name. */
export type SkyWith<Plugin extends SkyPlugin> = Sky & { readonly [P in Plugin as P["name"]]: P };

/** Scenes that have a sky or are getting one, and plugins that serve one. */
const taken = new WeakSet<Scene | SkyPlugin>();

/** Builds a sky from plugins. `attachMaterials` makes the scene's materials read it, until its result is disposed. */
export async function buildSky<Plugin extends SkyPlugin>(
  scene: Scene,
  plugins: readonly Plugin[],
  options: SkyOptions,
  attachMaterials: (scene: Scene) => { dispose(): void },
): Promise<SkyWith<Plugin>> {
  const resolved = resolveOptions(scene, options);
  checkFree(scene, plugins);
  const frame = new Frame(scene, resolved);
  const { arena } = frame;
  for (const part of [scene, ...plugins]) {
    taken.add(part);
    arena.own({ dispose: () => taken.delete(part) });
  }

  // All must finish before a failure is cleaned up, or a slower plugin would allocate afterward.
  const attached = await Promise.allSettled(plugins.map((plugin) => plugin.attach(frame)));
  try {
    const contributions = attached.map((result) => {
      if (result.status === "rejected") throw result.reason;
      return result.value;
    });
    const names = plugins.map(({ name }) => name);
    const backdrop = await attachBackdrop(frame, names, contributions.find(({ celestial }) => celestial)?.celestial);
    const driver = new SceneDriver(frame, [...contributions, backdrop]);
    driver.timeScale = resolved.timeScale;
    arena.own(attachMaterials(scene));
    frame.lighting.update(resolved.world.originAltitudeMeters);

    const sky = new Sky(frame, driver, resolved.presets);
    const observer = scene.onDisposeObservable.add(() => sky.dispose());
    arena.own({ dispose: () => observer.remove(true) });
    return Object.assign(sky, Object.fromEntries(plugins.map((plugin) => [plugin.name, plugin]))) as SkyWith<Plugin>;
  } catch (error) {
    arena.dispose();
    throw error;
  }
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
