import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PNG } from "pngjs";

const folder = mkdtempSync(join(tmpdir(), "welkin-"));
afterAll(() => rmSync(folder, { recursive: true }));

function render(...flags) {
  const node = ["--conditions=welkin-source", "--import", "./tools/build/register.js"];
  return spawnSync(process.execPath, [...node, "tools/render.ts", ...flags], { encoding: "utf8" });
}

test("it renders a scene with the flags given, and shows progress", () => {
  const out = join(folder, "new folder", "dusk.png");
  const { status, stderr } = render(
    "sky",
    "--out",
    out,
    "--size",
    "40x24",
    "--frames",
    "2",
    "--sun=-4,0",
    "--weather",
    "clear",
    "--quality",
    "low",
  );
  expect([status, stderr]).toEqual([0, expect.stringContaining("frame 2 of 2")]);
  const { width, height, data } = PNG.sync.read(readFileSync(out));
  expect([width, height]).toEqual([40, 24]);
  expect(data[2]).toBeGreaterThan(data[0]);
  expect(data[2]).toBeLessThan(130);
});

// Each compiles its materials in a process of its own, for which CI has no time.
if (process.env.WELKIN_RELEASE) {
  test.each(["mountains", "forest", "street", "campfire"])("the %s scene renders", (scene) => {
    const out = join(folder, `${scene}.png`);
    expect(render(scene, "--out", out, "--size", "48x28", "--weather", "clear", "--quality", "medium").status).toBe(0);
    const reds = PNG.sync.read(readFileSync(out)).data.filter((_, i) => i % 4 === 0);
    expect(Math.max(...reds) - Math.min(...reds)).toBeGreaterThan(100);
  });
}

test.each([
  [["moon"], /no scene "moon"; expected one of mountains/],
  [["sky", "--size", "big"], /--size got "big"; expected WIDTHxHEIGHT/],
  [["sky", "--weather", "sunny"], /weather got "sunny"; expected one of "clear"/],
])("%j is refused with what would do", (flags, message) => {
  expect(render(...flags)).toMatchObject({ status: 1, stderr: expect.stringMatching(message) });
});
