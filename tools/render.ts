// Renders a playground scene to a PNG file, or bakes its sky, with no browser.

import { toEnv, toHdr, type BakedPanorama } from "babylon-welkin/bake";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname, extname } from "node:path";
import { parseArgs } from "node:util";
import { findScene, SCENES, type SceneSetup } from "../playground/src/scenes/index.ts";
import { bakeScene } from "./headless/bakeScene.ts";
import { photograph } from "./headless/photograph.ts";
import { readSavedSky } from "./headless/savedSky.ts";
import { runTool } from "./runTool.ts";

const USAGE = `Usage: npm run render -- <scene> [options]
       npm run render -- --sky look.json --out sky.hdr

  --out FILE              a .png of the scene, or its sky baked to an .hdr or an .env; out/<scene>.png unless given
  --sky FILE              a look from sky.save(), which the other flags change; the scene is then "sky" unless given
  --size WIDTHxHEIGHT     of a .png; 960x540 unless given
  --size WIDTH            of an .hdr, 2048 unless given; of an .env's cube, 256 unless given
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
  sky: text,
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
type Flags = Partial<Record<Exclude<keyof typeof FLAGS, "help">, string>>;

/** Those of `toEnv`, which would refuse another only after the bake. */
const CUBE_SIDES = [32, 64, 128, 256, 512];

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

function report(step: string): void {
  console.error(`${(performance.now() / 1000).toFixed(1)} s: ${step}`);
}

function refuseFlags(values: Flags, flags: readonly (keyof Flags)[], reason: string): void {
  const given = flags.find((flag) => values[flag] !== undefined);
  if (given) throw new Error(`--${given} cannot be used ${reason}.`);
}

async function setupOf(name: string, values: Flags): Promise<SceneSetup> {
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
  if (values.sky) {
    refuseFlags(values, ["seed"], "with --sky, which has its own");
    const [restore, { build, sun, options }] = [await readSavedSky(values.sky), setup];
    setup.build = async (stage) => {
      await build?.(stage);
      const { sky } = stage;
      restore(sky);
      if (values.sun) sky.setSun(sun!);
      if (values.weather) sky.weather.set(options.weather!);
      if (values.quality) sky.setQuality(options.quality!);
    };
  }
  return setup;
}

async function renderPng(setup: SceneSetup, values: Flags): Promise<Uint8Array> {
  const [width, height] = numbers("size", values.size ?? "960x540", "WIDTHxHEIGHT").map((side) =>
    whole("size", side, 8192),
  );
  const frames = whole("frames", Number(values.frames ?? 1), 1e6);
  return (await photograph(setup, { width: width!, height: height!, frames, onProgress: report })).toPng();
}

/** Prints the sun as JSON. */
async function bake(setup: SceneSetup, values: Flags, width: number): Promise<BakedPanorama> {
  refuseFlags(values, ["look", "frames"], "for a bake, which sees all around and converges by itself");
  let tenths = 0;
  const onProgress = (fraction: number): void => {
    if (Math.floor(10 * fraction) > tenths) report(`baked ${10 * (tenths = Math.floor(10 * fraction))}%`);
  };
  report("building the scene");
  const panorama = await bakeScene(setup, { width, onProgress });
  console.log(JSON.stringify(panorama.sun));
  return panorama;
}

async function renderHdr(setup: SceneSetup, values: Flags): Promise<Uint8Array> {
  const { size = "2048" } = values;
  const [width = NaN, height = width / 2, ...rest] = size.split(/[x×]/i).map(Number);
  if (!(width >= 8 && width <= 8192 && Number.isInteger(height) && width === 2 * height) || rest.length > 0)
    throw new Error(`--size got "${size}"; expected an even width from 8 to 8192, with a height of half that or none.`);
  return toHdr(await bake(setup, values, width));
}

async function renderEnv(setup: SceneSetup, values: Flags): Promise<Uint8Array> {
  const size = Number(values.size ?? 256);
  if (!CUBE_SIDES.includes(size))
    throw new Error(`--size got "${values.size}"; expected one of ${CUBE_SIDES.join(", ")}.`);
  return toEnv(await bake(setup, values, 4 * size), { size });
}

const FORMATS = new Map([
  [".png", renderPng],
  [".hdr", renderHdr],
  [".env", renderEnv],
]);

await runTool(async () => {
  const { values, positionals } = parseArgs({ allowPositionals: true, options: FLAGS });
  const [name = values.sky && "sky"] = positionals;
  if (values.help) return console.log(USAGE);
  if (!name || positionals.length > 1) throw new Error(USAGE);
  const out = values.out ?? `out/${name}.png`;
  const render = FORMATS.get(extname(out).toLowerCase() || ".png");
  if (!render) throw new Error(`--out got "${out}"; expected a .png, an .hdr or an .env.`);

  const setup = await setupOf(name, values);
  await mkdir(dirname(out), { recursive: true });
  await writeFile(out, await render(setup, values));
  report(`wrote ${out}`);
});
