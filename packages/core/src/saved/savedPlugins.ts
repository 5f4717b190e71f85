import { Logger } from "@babylonjs/core/Misc/logger.js";
import { check, hasMethods, isRecord, record, SettingsError } from "@welkin/settings";
import type { SkyPlugin } from "../api/plugin.ts";

type Settable = SkyPlugin & { readonly settings: object; set(changes: unknown): void };
type ByName = Readonly<Record<string, unknown>>;

const isSettable = (plugin: SkyPlugin): plugin is Settable => isRecord(plugin.settings) && hasMethods(plugin, "set");

export function savePlugins(plugins: readonly SkyPlugin[]): ByName {
  return Object.fromEntries(plugins.filter(isSettable).map(({ name, settings }) => [name, settings]));
}

/** Gives every plugin its saved settings, or throws and leaves them all as they were. */
export function restorePlugins(plugins: readonly SkyPlugin[], saved: ByName, path: string): void {
  const settable = plugins.filter(isSettable);
  const held = settable.filter(({ name }) => Object.hasOwn(saved, name));
  for (const plugin of held) {
    const place = `${path}.${plugin.name}`;
    const settings = check(record("an object of settings"), saved[plugin.name], place);
    plugin.checkSettings?.(settings, place);
  }
  setOrUndo(
    held.filter((plugin) => !plugin.checkSettings),
    saved,
    path,
  );
  for (const plugin of held) if (plugin.checkSettings) plugin.set(saved[plugin.name]);

  for (const name of Object.keys(saved))
    if (!held.some((plugin) => plugin.name === name))
      Logger.Warn(`Welkin leaves out ${path}.${name}: this sky has no plugin of that name that takes settings.`);
  for (const plugin of settable)
    if (!held.includes(plugin))
      Logger.Warn(`Welkin finds no ${path}.${plugin.name}, so that plugin keeps the settings that it has.`);
}

/** For plugins that can tell only by trying. */
function setOrUndo(plugins: readonly Settable[], saved: ByName, path: string): void {
  const before = JSON.parse(JSON.stringify(savePlugins(plugins))) as ByName;
  for (const [index, plugin] of plugins.entries()) {
    try {
      plugin.set(saved[plugin.name]);
    } catch (cause) {
      for (const tried of plugins.slice(0, index + 1)) tried.set(before[tried.name]);
      throw new SettingsError(`${path}.${plugin.name} was refused: ${(cause as Error).message}`, { cause });
    }
  }
}
