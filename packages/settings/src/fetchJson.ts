import { SettingsError } from "./check.ts";

/** Reads a JSON file. Rejects with a `SettingsError` that says what was being loaded, from where, and the cause. */
export async function fetchJson(url: string | URL, what: string, mostCharacters: number): Promise<unknown> {
  try {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`the server answered ${response.status} ${response.statusText}`);
    return parseJson(await response.text(), mostCharacters);
  } catch (cause) {
    const address = /^(data|blob):/.test(String(url)) ? "the given text" : String(url).slice(0, 200);
    throw new SettingsError(`Cannot load ${what} from ${address}: ${(cause as Error).message}.`, { cause });
  }
}

function parseJson(text: string, mostCharacters: number): unknown {
  if (text.length > mostCharacters) throw new Error(`the file is over ${mostCharacters} characters long`);
  if (text.trimStart().startsWith("<")) throw new Error("it is an HTML page, not JSON; check the address");
  if (text.includes("\0")) throw new Error("it is not UTF-8 text; save it as UTF-8");
  try {
    return JSON.parse(text);
  } catch (cause) {
    // Not every JavaScript engine turns the position into a line.
    const reason = (cause as Error).message.replace(
      /at position (\d+)$/,
      (_, position: string) => `in line ${text.slice(0, Number(position)).split("\n").length}`,
    );
    throw new Error(`it is not valid JSON, which takes no comments or trailing commas: ${reason}`, { cause });
  }
}
