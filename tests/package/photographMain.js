// Draws the playground's main scene, and writes it to the PNG file that it is given.
import { photograph } from "../../tools/headless/photograph.ts";
import { writeFileSync } from "node:fs";
import process from "node:process";
import { SCENES } from "../../playground/src/scenes/index.ts";

const picture = await photograph(SCENES.mountains, { width: 96, height: 54, frames: 4 });
writeFileSync(process.argv[2], picture.toPng());
process.exit();
