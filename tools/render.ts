// Renders a playground scene to a PNG file, with no browser.

import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { parseArgs } from "node:util";
import { findScene, SCENES, type SceneSetup } from "../playground/src/scenes/index.ts";
import { photograph } from "./headless/photograph.ts";
import { runTool } from "./runTool.ts";

const USAGE = `Usage: npm run render -- <scene> [options]

  --out FILE              out/<scene>.png unless given
  --size WIDTHxHEIGHT     960x540 unless given
  --frames N              frames to draw after the sky has settled
  --sun ELEVATION,AZIMUTH in degrees; write a negative one as --sun=-4,270
  --look PITCH,HEADING    in degrees
  --at X,Y,Z              the camera's place, in meters
  --weather NAME          a preset's name, or a preset as JSON
  --quality NAME          likewise
  --seed N                which sky
  --model FILE            a .glb or .gltf file, in place of the scene's own geometry
  --model-scale N         meters for each of its units

Scenes: ${Object.keys(SCENES).join(", ")}`;

const text = { type: "string" } as const;
const FLAGS = {
  out: text,
  size: text,
  frames: text,
  sun: text,
  look: text,
  at: text,
  weather: text,
  quality: text,
  seed: text,
  model: text,
  "model-scale": text,
  help: { type: "boolean" },
} as const;

function numbers(flag: string, value: string, form: string): [number, number, number] {
  const parts = value.split(/[,x×]/i).map((part) => (part.trim() === "" ? NaN : Number(part)));
  if (parts.length !== form.split(/[,x]/).length || !parts.every(Number.isFinite)) {
    throw new Error(`--${flag} got "${value}"; expected ${form}.`);
  }
  return parts as [number, number, number];
}

function whole(flag: string, value: number, most: number): number {
  if (Number.isInteger(value) && value >= 1 && value <= most) return value;
  throw new Error(`--${flag} got ${value}; expected a whole number from 1 to ${most}.`);
}

const preset = (value: string): string | object =>
  value.trimStart().startsWith("{") ? (JSON.parse(value) as object) : value;

await runTool(async () => {
  const { values, positionals } = parseArgs({ allowPositionals: true, options: FLAGS });
  const [name] = positionals;
  if (values.help) return console.log(USAGE);
  if (!name || positionals.length > 1) throw new Error(USAGE);

  const base = findScene(name);
  const setup = { ...base, options: { ...base.options }, camera: { ...base.camera } } satisfies SceneSetup;
  if (values.sun) {
    const [elevation, azimuth] = numbers("sun", values.sun, "ELEVATION,AZIMUTH");
    setup.sun = { elevation, azimuth };
  }
  if (values.look) [setup.camera.pitch, setup.camera.heading] = numbers("look", values.look, "PITCH,HEADING");
  if (values.at) setup.camera.position = numbers("at", values.at, "X,Y,Z");
  if (values.weather) setup.options.weather = preset(values.weather);
  if (values.quality) setup.options.quality = preset(values.quality);
  if (values.seed) [setup.options.seed] = numbers("seed", values.seed, "N");
  if (values.model) {
    const { withModel } = await import("./headless/model.ts");
    setup.build = withModel(
      values.model,
      await readFile(values.model),
      numbers("model-scale", values["model-scale"] ?? "1", "N")[0],
    );
  }

  const [width, height] = numbers("size", values.size ?? "960x540", "WIDTHxHEIGHT").map((side) =>
    whole("size", side, 8192),
  );
  const frames = whole("frames", Number(values.frames ?? 1), 1e6);
  const out = values.out ?? `out/${name}.png`;
  await mkdir(dirname(out), { recursive: true });
  const onProgress = (step: string): void => console.error(`${(performance.now() / 1000).toFixed(1)} s: ${step}`);
  const picture = await photograph(setup, { width: width as number, height: height as number, frames, onProgress });
  await writeFile(out, picture.toPng());
  onProgress(`wrote ${out}`);
});
