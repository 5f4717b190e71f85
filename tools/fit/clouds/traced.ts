import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";

const FOLDER = "out/heaps";

/** Keeps what the tracers give, as it takes them half an hour in all. */
export function traced(name: string, trace: () => number[][]): [radiance: number, risen: number][] {
  const file = `${FOLDER}/${name}.json`;
  mkdirSync(FOLDER, { recursive: true });
  if (!existsSync(file)) writeFileSync(file, JSON.stringify(trace()));
  return JSON.parse(readFileSync(file, "utf8")) as [number, number][];
}
