import { findConstant } from "./constants.ts";

export const percent = (fraction: number): string => `${(100 * fraction).toFixed(2)}%`;
export const rounded = (value: number): number => +value.toPrecision(3);

/** The largest in size. */
export const worst = (errors: readonly number[]): number => Math.max(...errors.map(Math.abs));
export const rms = (errors: readonly number[]): number => Math.hypot(...errors) / Math.sqrt(errors.length);

/** Prints the values in use beside those found, with what `errorOf` says of each. All go in the order of `names`. */
export function report(names: string[], found: number[], errorOf: (values: number[]) => string): void {
  const line = (values: number[]): string => `${values.map(rounded).join(", ")}  (${errorOf(values)})`;
  console.log(`${names.join(", ")}\n  found   ${line(found)}`);
  console.log(`  in use  ${line(names.flatMap((name) => findConstant(name)))}`);
}
