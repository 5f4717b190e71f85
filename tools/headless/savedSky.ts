import { Logger } from "@babylonjs/core/Misc/logger.js";
import { parseJson } from "@welkin/settings";
import type { Sky } from "babylon-welkin";
import { readFile } from "node:fs/promises";

/** Far more than any look, and so a sign of the wrong file. */
const MOST_CHARACTERS = 100_000_000;

/** Reads a file of what `sky.save()` returned, and gives a function that restores it. The errors of both name the file. */
export async function readSavedSky(path: string): Promise<(sky: Sky) => void> {
  const refuse = (cause: unknown): never => {
    throw new Error(`Cannot load a sky from ${path}: ${(cause as Error).message}`, { cause });
  };
  const saved = await readFile(path)
    .then((bytes) => parseJson(new TextDecoder().decode(bytes), MOST_CHARACTERS) as object)
    .catch(refuse);
  return (sky) => {
    // It warns of a plugin that only one of the two skies has.
    Logger.LogLevels = Logger.ErrorLogLevel | Logger.WarningLogLevel;
    try {
      sky.restore(saved);
    } catch (cause) {
      refuse(cause);
    } finally {
      Logger.LogLevels = Logger.ErrorLogLevel;
    }
  };
}
