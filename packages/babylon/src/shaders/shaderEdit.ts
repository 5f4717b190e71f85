import { reportMiss } from "../misses.ts";

/** A change at one site in Babylon's shader text. */
export interface ShaderEdit {
  /** A pattern, for every match, or the name of an injection point, which the text goes before. */
  readonly site: RegExp | string;
  /** For a pattern, it replaces the match: `$0` is the match, and `$1` its first group. */
  readonly text: string;
  /** What goes wrong without it. */
  readonly loss: string;
  /** Only a shader that matches this is expected to have the site. */
  readonly dueIf?: RegExp;
}

/** Makes edits in a shader whose includes are expanded, in order, and reports those whose site is not there. */
export function applyEdits(code: string, edits: readonly ShaderEdit[]): string {
  for (const edit of edits) {
    const { site, text } = edit;
    let matches = 0;
    code = code.replace(typeof site === "string" ? `#define ${site}` : new RegExp(site, "g"), (...groups: string[]) => {
      matches++;
      if (typeof site === "string") return `\n${text}\n${groups[0]}`;
      return text.replace(/\$(\d)/g, (_, index: string) => groups[Number(index)] ?? "");
    });
    if (matches === 0) reportSite(code, edit);
  }
  return code;
}

/** Reports that `code` lacks a site, if it should have it. */
export function reportSite(code: string, { site, loss, dueIf }: Omit<ShaderEdit, "text">): void {
  if (dueIf?.test(code) ?? true) reportMiss(`the shader text ${String(site)}`, loss);
}
