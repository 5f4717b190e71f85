import { isRecord, refusal } from "@welkin/settings";

/** Refuses what would be taken apart without an error, as a Promise is. What the two hold is checked later. */
export function checkArguments(plugins: unknown, options: unknown): void {
  if (!Array.isArray(plugins)) throw refusal("plugins", plugins, "a list of plugins, which may be empty");
  if (!isRecord(options)) throw refusal("options", options, 'an object, such as { weather: "fair" }');
}
