// Reads the values in use from the source, so that no tool holds a copy that could go stale.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const PACKAGES = fileURLToPath(new URL("../../packages", import.meta.url));
const COMMENT = /\/\/.*|\/\*[^]*?\*\//g;
const NUMBER = /(?<![\w.])-?\d[\d_]*(?:\.\d*)?(?:e[-+]?\d+)?/g;

/** The numbers that a TypeScript or WGSL constant is written with, in their order. It may be an object's property. */
export function findConstant(name: string, folder = PACKAGES): number[] {
  const definition = new RegExp(`\\bconst ${name}(?:: [^=]+)? = |[{,]\\s*${name}: `, "g");
  const found = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => /\.(ts|wgsl)$/.test(file) && !/node_modules|\.generated\./.test(file))
    .flatMap((file) => {
      const source = readFileSync(join(folder, file), "utf8").replace(COMMENT, "");
      return Array.from(source.matchAll(definition), (match) => {
        const text = firstExpression(source.slice(match.index + match[0].length));
        return { file, text, numbers: (text.match(NUMBER) ?? []).map((each) => Number(each.replaceAll("_", ""))) };
      });
    })
    .filter(({ numbers }) => numbers.length > 0);
  const [only] = found;
  if (!only || found.length > 1) {
    const files = found.map(({ file }) => file).join(" and ") || "no file";
    throw new Error(`${name} is defined in ${files}; expected one definition under ${folder}.`);
  }
  if (/[*/]|[\d)]\s*[-+]/.test(only.text)) throw new Error(`${name} is "${only.text}"; expected plain numbers.`);
  return only.numbers;
}

function firstExpression(source: string): string {
  let nesting = 0;
  for (const { 0: mark, index } of source.matchAll(/[,;()[\]{}]/g)) {
    if ("([{".includes(mark)) nesting++;
    else if (nesting === 0) return source.slice(0, index).trim();
    else if (")]}".includes(mark)) nesting--;
  }
  return source;
}
