import { AbstractEngine } from "@babylonjs/core/Engines/abstractEngine.js";
import { Logger } from "@babylonjs/core/Misc/logger.js";

/** What Babylon's logger is told to warn of while `run` runs. */
export async function warningsOf(run) {
  const { Warn } = Logger;
  const warnings = [];
  Logger.Warn = (message) => warnings.push(message);
  try {
    await run();
  } finally {
    Logger.Warn = Warn;
  }
  return warnings;
}

/** Runs twice, and expects one warning that names what is missing, Babylon's version and the remedy. */
export async function expectOneMiss(what, run) {
  const warnings = await warningsOf(async () => {
    await run();
    await run();
  });
  expect(warnings).toEqual([expect.stringContaining(`${what} in Babylon.js ${AbstractEngine.Version}, so `)]);
  expect(warnings[0]).toMatch(/Update Welkin, or use Babylon\.js \d/);
}

/** An object as it would be in a Babylon that had no such member. */
export function without(object, member) {
  return new Proxy(object, {
    has: (target, name) => name !== member && name in target,
    get: (target, name) => (name === member ? undefined : target[name]),
    set: (target, name, value) => name === member || Reflect.set(target, name, value),
  });
}
