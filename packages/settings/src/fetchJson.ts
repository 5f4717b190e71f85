import { SettingsError } from "./check.ts";

/** A string, a number or a literal, or else in its group a trailing comma or a word that JSON does not have. */
const TOKEN = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"|-?\d[\d.eE+-]*|(?:true|false|null)\b|(,(?=\s*[\]}])|[^\s{}[\]:,]{1,20})/g;

/** Reads a JSON file. Rejects with a `SettingsError` that says what was being loaded, from where, and the cause. */
export async function fetchJson(url: string | URL, what: string, mostCharacters: number): Promise<unknown> {
  try {
    if (/^\s*\{/.test(String(url))) throw new Error("it is JSON, not an address; pass it through JSON.parse first");
    const response = await fetch(url);
    if (!response.ok) throw new Error(`the server answered ${response.status} ${response.statusText}`);
    return parseJson(await response.text(), mostCharacters);
  } catch (cause) {
    const address = /^(data:|blob:|\s*\{)/.test(String(url)) ? "the given text" : String(url).slice(0, 200);
    throw new SettingsError(`Cannot load ${what} from ${address}: ${(cause as Error).message}.`, { cause });
  }
}

/** Throws the cause as the end of a sentence. */
export function parseJson(text: string, mostCharacters: number): unknown {
  if (text.length > mostCharacters) throw new Error(`the file is over ${mostCharacters} characters long`);
  if (text.trim() === "") throw new Error("the file is empty");
  if (text.trimStart().startsWith("<")) throw new Error("it is an HTML page, not JSON; check the address");
  if (text.includes("\0")) throw new Error("it is not UTF-8 text; save it as UTF-8");
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new Error(explain(text, (cause as Error).message), { cause });
  }
}

/** Each JavaScript engine has its own words for text that ends early, and not every one turns a position into a line. */
function explain(text: string, message: string): string {
  const lineAt = (position: number): number => text.slice(0, position).split("\n").length;
  const end = text.trimEnd().length;
  if (/end of (JSON|data)|EOF|unterminated/i.test(message) || Number(/at position (\d+)/.exec(message)?.[1]) >= end)
    return `it is cut short in line ${lineAt(end)}, before its JSON is complete; save or copy it again`;
  // For a stray word or comma, V8 gives no position.
  for (const { 1: stray, index } of text.matchAll(TOKEN)) {
    if (!stray) continue;
    const rule =
      stray === "," ? "trailing commas" : /^-?\.\d/.test(stray) ? "number without its 0" : "comments or bare words";
    return `it is not valid JSON, which takes no ${rule}: line ${lineAt(index)} has a stray ${stray}`;
  }
  const reason = message.replace(/at position (\d+)$/, (_, position: string) => `in line ${lineAt(Number(position))}`);
  return `it is not valid JSON: ${reason}`;
}
