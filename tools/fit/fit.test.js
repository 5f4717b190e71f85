import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compile } from "./compute.ts";
import { findConstant } from "./constants.ts";
import { fitModel } from "./leastSquares.ts";
import { withConstant } from "./scan.ts";

test("a constant is read from its one definition, in TypeScript or WGSL", () => {
  const folder = mkdtempSync(join(tmpdir(), "welkin-"));
  try {
    writeFileSync(join(folder, "a.wgsl"), "// const TINT = 9;\nconst TINT = vec3f(0.5, 2., 1e-3);\nconst TWICE = 1.0;");
    writeFileSync(
      join(folder, "b.ts"),
      "const CURVE: Curve = [[-18, -8], [45, 1_000]];\nconst ALL = {\n  /** 3 */\n  LOSS: 0.16,\n  TWICE: 2, SUM: 1 / 24 };",
    );
    expect(findConstant("TINT", folder)).toEqual([0.5, 2, 0.001]);
    expect(findConstant("CURVE", folder)).toEqual([-18, -8, 45, 1000]);
    expect(findConstant("LOSS", folder)).toEqual([0.16]);
    expect(() => findConstant("TWICE", folder)).toThrow("a.wgsl and b.ts");
    expect(() => findConstant("SUM", folder)).toThrow("plain numbers");
    expect(() => findConstant("GONE", folder)).toThrow("no file");
  } finally {
    rmSync(folder, { recursive: true });
  }
});

test("least squares finds the parameters that made the data", async () => {
  const model = ([gain, rate]) => [0, 1, 2, 3].map((x) => gain * Math.exp(-rate * x));
  const data = model([30, 0.4]);
  const [gain, rate] = await fitModel((values) => model(values).map((value, i) => value - data[i]), [10, 1]);
  expect(gain).toBeCloseTo(30, 3);
  expect(rate).toBeCloseTo(0.4, 3);
});

test("a shader takes another value for a constant while it is set, and a constant that no shader has is an error", async () => {
  const code = `const GAIN=2.;
var<storage, read_write> results: array<f32>;
@compute @workgroup_size(1)
fn main() { results[0] = GAIN; }`;
  const read = async () => (await (await compile({ code, imports: [] }))({}, 1, 1))[0];
  expect(await withConstant("GAIN", 5, read)).toBe(5);
  expect(await read()).toBe(2);
  await expect(withConstant("GONE", 5, read)).rejects.toThrow("GONE");
});

test("every constant in the README's table is in the source", () => {
  const table = readFileSync(new URL("README.md", import.meta.url), "utf8");
  const names = table.match(/(?<=`)[A-Z][A-Z_]+(?=`)/g);
  expect(names).toContain("RIM_LOSS");
  for (const name of names) expect(findConstant(name).length).toBeGreaterThan(0);
});
