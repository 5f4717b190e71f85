import { isRelease, releaseTest } from "./headless/releaseTest.js";
import { LEAN, Rig } from "./headless/rig.js";
import { GetEnvInfo } from "@babylonjs/core/Misc/environmentTextureTools.js";
import { HDRTools } from "@babylonjs/core/Misc/HighDynamicRange/hdr.js";
import { bakePanorama, toHdr } from "babylon-welkin/bake";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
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

// Each run of the command compiles a sky anew, so most are left to `npm run test:release`.
describe("a saved look", () => {
  const look = join(folder, "look.json");
  let saved, panorama;
  beforeAll(async () => {
    const { sky } = await Rig.create({ sky: { quality: LEAN, weather: "clear", sunIntensity: 3, atmosphere: "mars" } });
    sky.setSun({ elevation: 20, azimuth: 290 });
    saved = sky.save();
    panorama = await bakePanorama(sky, { width: 64 });
    Rig.closeAll();
    // As Windows' editors save it.
    writeFileSync(look, `\ufeff${JSON.stringify(saved, null, 2).replaceAll("\n", "\r\n")}`);
  });

  test("is baked to the .hdr that its own sky gives, and its sun is printed", () => {
    const out = join(folder, "look.hdr");
    const { status, stdout, stderr } = render("--sky", look, "--out", out, "--size", "64");
    expect([status, stderr]).toEqual([0, expect.stringContaining("baked 100%")]);
    expect(JSON.parse(stdout)).toMatchObject({ elevation: expect.closeTo(20), azimuth: expect.closeTo(290) });
    const [written, expected] = [readFileSync(out), toHdr(panorama)].map((bytes) =>
      HDRTools.RGBE_ReadPixels(bytes, HDRTools.RGBE_ReadHeader(bytes)),
    );
    expect(written).toEqual(expected);
  });

  releaseTest("is baked to an .env, under the sun of a flag", () => {
    const out = join(folder, "look.env");
    expect(render("--sky", look, "--out", out, "--size", "32", "--sun", "50,10").status).toBe(0);
    expect(GetEnvInfo(readFileSync(out))).toMatchObject({ width: 32, sun: { elevation: expect.closeTo(50) } });
  });

  releaseTest("is rendered to a .png", () => {
    const out = join(folder, "look.png");
    expect(render("--sky", look, "--out", out, "--size", "16x16").status).toBe(0);
    const [red, , blue] = PNG.sync.read(readFileSync(out)).data;
    expect(red).toBeGreaterThan(blue);
  });

  test.each([
    ["cut short", (text) => text.slice(0, 100), /damaged.json: it is cut short/],
    ["of a newer format", (text) => text.replace('"version":1', '"version":9'), /damaged.json: saved.version got 9/],
  ])("that is %s is refused with its name and the cause", (_, damage, message) => {
    const damaged = join(folder, "damaged.json");
    writeFileSync(damaged, damage(JSON.stringify(saved)));
    expect(render("--sky", damaged, "--out", join(folder, "none.hdr"))).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(message),
    });
  });
});

// Each compiles its materials in a process of its own, for which CI has no time.
if (isRelease) {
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
  [["sky", "--out", "sky.exr"], /--out got "sky.exr"; expected a .png, an .hdr or an .env/],
  [["sky", "--out", join(folder, "sky.hdr"), "--size", "64x64"], /--size got "64x64"; expected an even width/],
  [["sky", "--weather", "sunny"], /weather got "sunny"; expected one of "clear"/],
])("%j is refused with what would do", (flags, message) => {
  expect(render(...flags)).toMatchObject({ status: 1, stderr: expect.stringMatching(message) });
});
