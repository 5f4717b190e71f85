// Renders the pictures in the docs: all of them, or those that are named. It needs ImageMagick to write JPEG.

import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { photograph } from "../headless/photograph.ts";
import { Picture } from "../headless/picture.ts";
import { runTool } from "../runTool.ts";
import { findOnPath } from "../setup/findOnPath.js";
import { SHEETS } from "./sheets.ts";

const FOLDER = "docs/pictures";
/** What `measure:stability` and the benchmark rendered. Each is taken over once its measurement has run. */
const MEASURED = {
  converged: ["out/converged.png"],
  peers: ["out/bench/peers-high.png"],
};
const asJpeg = (name: string): string[] => ["-quality", "86", "-strip", `${FOLDER}/${name}.jpg`];

await runTool(async () => {
  const magick = findOnPath("magick") ?? findOnPath("convert");
  if (!magick) throw new Error("Install ImageMagick, which writes the JPEG files.");
  await mkdir(FOLDER, { recursive: true });
  const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SHEETS);
  for (const name of names) {
    const sheet = SHEETS[name];
    if (!sheet) throw new Error(`There is no picture "${name}"; expected one of ${Object.keys(SHEETS).join(", ")}.`);
    const [width, height] = sheet.size;
    const pictures: Picture[] = [];
    for (const shot of sheet.shots) {
      console.error(`${name}: ${pictures.length + 1} of ${sheet.shots.length}`);
      pictures.push(await photograph(shot, { width, height }));
    }
    const input = Picture.sheet(pictures, sheet.columns).toPng();
    execFileSync(magick, ["png:-", ...asJpeg(name)], { input });
  }
  for (const [name, files] of Object.entries(MEASURED)) {
    if (files.every((file) => existsSync(file))) execFileSync(magick, [...files, "+append", ...asJpeg(name)]);
  }
});
