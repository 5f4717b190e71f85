// The last step of the build: makes the type declarations stand alone, and writes the presets' JSON Schema.

import { toJsonSchema } from "@valibot/to-json-schema";
import { qualitySchema, weatherSchema } from "@welkin/settings";
import { readdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join, relative } from "node:path";

const TYPES = "dist/types";

for (const name of await readdir(TYPES, { recursive: true })) {
  if (!name.endsWith(".d.ts")) continue;
  const path = join(TYPES, name);
  const toRoot = relative(dirname(path), TYPES).replaceAll("\\", "/");
  const text = (await readFile(path, "utf8"))
    .replace(/"@welkin\/(\w+)"/g, `"${toRoot}/$1/src/index.js"`)
    .replace(/\.ts"/g, '.js"')
    .replace(/^(?:import|export) .*\.wgsl";\n/gm, "");
  await writeFile(path, text);
}

/** Every field of a preset may be left out, so nothing is required. The rules between fields have no JSON form. */
function presetsOf(schema: Parameters<typeof toJsonSchema>[0]): object {
  const text = JSON.stringify(toJsonSchema(schema, { errorMode: "ignore" }), (key, value: unknown) =>
    key === "required" || key === "$schema" ? undefined : value,
  );
  return { type: "object", additionalProperties: JSON.parse(text) as object };
}

const schema = {
  $schema: "http://json-schema.org/draft-07/schema#",
  title: "Welkin presets",
  type: "object",
  properties: {
    $schema: { type: "string" },
    version: { const: 1 },
    quality: presetsOf(qualitySchema),
    weather: presetsOf(weatherSchema),
  },
  additionalProperties: false,
};
await writeFile("dist/presets.schema.json", JSON.stringify(schema, null, 2));
