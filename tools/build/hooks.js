import { transform } from "@swc/core";
import { readFile } from "node:fs/promises";
import wgslToModule from "./wgsl.cjs";

const swcOptions = JSON.parse(await readFile(new URL("swcOptions.json", import.meta.url), "utf8"));
/** Runs the shaders as the package ships them. */
const isShipped = Boolean(process.env.WELKIN_SHORT_WGSL);

export async function load(url, context, next) {
  if (!/\.(ts|wgsl)$/.test(url)) return next(url, context);
  const text = await readFile(new URL(url), "utf8");
  const source = url.endsWith(".wgsl")
    ? wgslToModule(text, { path: url, isShipped })
    : (await transform(text, { ...swcOptions, filename: url, sourceMaps: "inline" })).code;
  return { format: "module", source, shortCircuit: true };
}
