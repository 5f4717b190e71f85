// The manual's commands that bake and render a saved look. Each compiles a sky anew, for which CI has no time.
import { LEAN, Rig } from "../support/rig.js";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { releaseTest } from "../../tools/headless/releaseTest.js";
import { examplesIn } from "../support/manual.js";

const folder = mkdtempSync(join(tmpdir(), "welkin-"));
afterAll(() => rmSync(folder, { recursive: true }));

releaseTest("a saved look goes through the manual's commands, at a smaller size", async () => {
  const { sky } = await Rig.create({ sky: { quality: LEAN, weather: "clear" } });
  sky.setSun({ elevation: 20, azimuth: 290 });
  writeFileSync(join(folder, "look.json"), JSON.stringify(sky.save()));

  const { code } = examplesIn("sh").find(({ page }) => page === "docs/stills.md");
  for (const line of code.trim().split("\n")) {
    const small = `--size ${line.includes(".png") ? "16x16" : 32}`;
    const command = `${line.replace(/\w+\.\w+/g, (name) => join(folder, name))} ${small}`;
    expect(spawnSync(command, { shell: true, encoding: "utf8" })).toMatchObject({ status: 0 });
  }
  expect(readdirSync(folder)).toEqual(expect.arrayContaining(["sky.env", "sky.hdr", "sea.png"]));
  expect(JSON.parse(readFileSync(join(folder, "sun.json")))).toMatchObject({ elevation: expect.closeTo(20) });
});
