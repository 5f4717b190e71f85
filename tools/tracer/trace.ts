// Traces a stored table again, and prints how far the results lie from the stored ones.

import { writeFile } from "node:fs/promises";
import { parseArgs } from "node:util";
import { mean, relativeError } from "../measure/measures.ts";
import { runTool } from "../runTool.ts";
import { retrace, TABLES } from "./tables.ts";

const PATHS = 1_000_000;
const USAGE = `Usage: npm run trace -- <table> [options]

  --paths N   for each ray and channel; ${PATHS} unless given
  --rows N    only the first N rays of each set
  --write     stores the results in the table

Tables: ${Object.keys(TABLES).join(", ")}`;

const [text, flag] = [{ type: "string" }, { type: "boolean" }] as const;
const FLAGS = { paths: text, rows: text, write: flag, help: flag };

function wholeNumber(name: string, value: string | undefined): number | undefined {
  if (value === undefined) return undefined;
  if (/^\d{1,9}$/.test(value) && Number(value) >= 1) return Number(value);
  throw new Error(`--${name} got "${value}"; expected a whole number from 1 to 999999999.`);
}

const percent = (fraction: number): number => +(100 * fraction).toFixed(2);

await runTool(async () => {
  const { values, positionals } = parseArgs({ options: FLAGS, allowPositionals: true });
  if (values.help) return console.log(USAGE);
  const [table] = positionals;
  if (table === undefined || positionals.length > 1) throw new Error(USAGE);
  const paths = wholeNumber("paths", values.paths) ?? PATHS;
  const { sets, text } = retrace(table, { paths, rows: wholeNumber("rows", values.rows) });

  const summary = sets.map(({ name, stored, traced }) => {
    const changes = traced.map(({ radiance }, i) => relativeError(radiance, stored[i]!.radiance));
    const change = { "mean change %": percent(mean(changes)), "worst change %": percent(Math.max(...changes)) };
    const noise = percent(mean(traced.map((result) => result.noise!)));
    return [name, { rays: traced.length, "mean noise %": noise, ...change }] as const;
  });
  console.table(Object.fromEntries(summary));
  if (values.write) await writeFile(TABLES[table]!, text);
});
