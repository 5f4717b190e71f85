import { SettingsError } from "./check.ts";

const retired = new WeakSet<object>();

/** Has a sky and its plugins take calls, until the result is disposed. */
export function putInService(parts: readonly object[]): { dispose(): void } {
  for (const part of parts) retired.delete(part);
  return { dispose: () => parts.forEach((part) => retired.add(part)) };
}

/** Refuses a call to a disposed sky or to one of its plugins, which would otherwise do nothing and not say so. */
export function checkInService(part: object, call: string): void {
  if (retired.has(part))
    throw new SettingsError(`${call} cannot be used, as its sky is disposed. Make a new one with createSky.`);
}
