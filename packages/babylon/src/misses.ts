import { AbstractEngine } from "@babylonjs/core/Engines/abstractEngine.js";
import { Logger } from "@babylonjs/core/Misc/logger.js";

/** The Babylon.js that the tests run on. */
export const TESTED_VERSION = "9.29.0";

/** Something of Babylon's that Welkin relies on and did not find. */
export interface Miss {
  readonly problem: string;
  readonly remedy: string;
}

const found = new Map<string, Miss>();

/** Every miss so far. They are faults of the loaded Babylon, so they outlive any scene. */
export function misses(): Miss[] {
  return [...found.values()];
}

/** Warns, once for each `what`, that it is not there. `loss` says what goes wrong without it. Returns the warning. */
export function reportMiss(what: string, loss: string): string {
  const problem = `Welkin does not find ${what} in Babylon.js ${AbstractEngine.Version}, so ${loss}.`;
  const remedy = `Update Welkin, or use Babylon.js ${TESTED_VERSION}, which this Welkin is tested with.`;
  const message = `${problem} ${remedy}`;
  if (!found.has(what)) {
    found.set(what, { problem, remedy });
    Logger.Warn(message);
  }
  return message;
}

/** Whether an instance of Babylon's class `kind` has a member. Reports a miss if not. */
export function has(owner: object, kind: string, member: string, loss: string): boolean {
  if (member in owner) return true;
  reportMiss(`${kind}.${member}`, loss);
  return false;
}

/** For members that nothing can stand in for: reports a miss, and throws it too. */
export function demand(owner: object, kind: string, members: readonly string[], loss: string): void {
  for (const member of members) if (!(member in owner)) throw new Error(reportMiss(`${kind}.${member}`, loss));
}
