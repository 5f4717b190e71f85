// The timings as a table, with a column for each shot.
import type { Timed, Timings } from "./measure.ts";
import { skyMilliseconds, skyPassOf } from "./passClock.ts";

/** Each row's figures, by shot. */
export type Report = Record<string, Record<string, number>>;

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
const mean = (frames: readonly Timed[], of: (frame: Timed) => number): number => sum(frames.map(of)) / frames.length;
const median = (values: readonly number[]): number => [...values].sort((a, b) => a - b)[(values.length - 1) >> 1]!;

function columnOf({ withSky, withoutSky }: Timings[string], labels: readonly string[]): Record<string, number> {
  const [whole, bare] = [mean(withSky, (frame) => frame.whole), mean(withoutSky, (frame) => frame.whole)];
  const wholes = withSky.map((frame) => frame.whole);
  const passes = labels.map((label) => mean(withSky, (frame) => frame.passes.get(label) ?? 0));
  const scriptOf = (frames: readonly Timed[]): number => median(frames.map(({ script }) => script));
  return {
    "GPU frame, ms": whole,
    "With no sky, ms": bare,
    "Welkin's share, %": 100 * (1 - bare / whole),
    "Slowest frame, ms": Math.max(...wholes),
    "Slowest over the median": Math.max(...wholes) / median(wholes),
    "JavaScript, ms": scriptOf(withSky),
    "JavaScript with no sky, ms": scriptOf(withoutSky),
    "Surfaces, sky pixels, rain and copies, ms": whole - bare - mean(withSky, skyMilliseconds),
    ...Object.fromEntries(labels.map((label, i) => [`${skyPassOf(label)}, ms`, passes[i]!])),
  };
}

export function reportOf(timings: Timings): Report {
  const totals = new Map<string, number>();
  for (const { passes } of Object.values(timings).flatMap(({ withSky }) => withSky))
    for (const [label, time] of passes) if (skyPassOf(label)) totals.set(label, (totals.get(label) ?? 0) + time);
  const labels = [...totals].sort((a, b) => b[1] - a[1]).map(([label]) => label);

  const report: Report = {};
  for (const [shot, own] of Object.entries(timings))
    for (const [row, value] of Object.entries(columnOf(own, labels)))
      (report[row] ??= {})[shot] = Number(value.toPrecision(3));
  return report;
}

export function markdownOf(report: Report): string {
  const shots = Object.keys(Object.values(report)[0]!);
  const rows = Object.entries(report).map(([name, figures]) => [name, ...Object.values(figures)]);
  const widths = [Math.max(...Object.keys(report).map((name) => name.length)), ...shots.map((shot) => shot.length)];
  const padded = (cell: string | number, i: number): string =>
    String(cell)[i === 0 ? "padEnd" : "padStart"](widths[i]!);
  const rule = widths.map((width, i) => (i === 0 ? "" : ":").padStart(width, "-"));
  return [["", ...shots], rule, ...rows].map((cells) => `| ${cells.map(padded).join(" | ")} |`).join("\n");
}
