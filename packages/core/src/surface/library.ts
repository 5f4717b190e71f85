import { link, type Shader } from "@welkin/gpu";
import surface from "../shaders/surface.wgsl";

/** The names that users call. They keep their spelling, as do names that start with "welkin". */
const PUBLIC = /^(welkin|Welkin|apply[A-Z]|sunVisibility$|skyRadiance$|waterWind$)/;

let plainLibrary: string | undefined;

/** The WGSL that materials include, with whatever is built on it. */
export function surfaceLibrary(...extensions: Shader[]): string {
  return extensions.length > 0 ? materialCode(surface, ...extensions) : (plainLibrary ??= materialCode(surface));
}

/** Links shaders for use in a material. */
export function materialCode(...shaders: Shader[]): string {
  // Babylon's materials can fill all twelve uniform buffers, while storage buffers have a limit of their own.
  const code = link(...shaders).replace("var<uniform> welkin:", "var<storage,read> welkin:");
  // WGSL has one namespace, which the library shares with Babylon's code and the user's.
  const declared = Array.from(code.matchAll(/^(?:fn|const|struct) (\w+)/gm), (match) => match[1] as string);
  const hidden = new Set(declared.filter((name) => !PUBLIC.test(name)));
  return code.replace(/\w+/g, (word) => (hidden.has(word) ? `welkin_${word}` : word));
}
