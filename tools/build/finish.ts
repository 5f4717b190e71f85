// The last step of the build: makes the type declarations stand alone, and writes the JSON Schemas.

import { readdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join, relative } from "node:path";
import { JSON_SCHEMAS } from "./jsonSchemas.ts";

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

for (const [name, schema] of Object.entries(JSON_SCHEMAS))
  await writeFile(`dist/${name}.schema.json`, JSON.stringify(schema, null, 2));
