// Writes the cloud field's TypeScript from its WGSL.

import { writeFile } from "node:fs/promises";
import { runTool } from "../runTool.ts";
import { generateField, OUTPUT } from "./field.ts";

await runTool(async () => writeFile(OUTPUT, await generateField()));
