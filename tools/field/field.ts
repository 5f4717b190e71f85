// What the weather's queries take from the cloud field's WGSL.

import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { format, resolveConfig } from "prettier";
import { compile } from "./compile.ts";
import { readModules } from "./source.ts";

const FOLDER = fileURLToPath(new URL("../../packages/weather/src/field/", import.meta.url));
export const OUTPUT = `${FOLDER}field.generated.ts`;

const HEADER =
  "// Generated from the WGSL in globe/, noise/, place/ and shape/ by `npm run field`. Edit that, and not this file.\n";

const EXPORTS = [
  ...["CELLS_ACROSS", "SYSTEM_METERS", "TOWER_METERS", "UNBOUNDED_METERS", "PATTERN_CELLS", "CALM_FRACTION"],
  ...["StormCell", "LayerTerms", "ZoneTerms"],
  ...["withThreshold", "withZone", "groundWithZone", "zoneWeightAt", "mapCoordinates", "withMap"],
  ...["inField", "sampleLocale", "sampleColumn", "sampleShape", "densityOf", "meanDensity", "sheetFill", "erodedVoxel"],
  "opennessOf",
  ...["FormTerms", "formReach", "formRoom", "formShape"],
  ...["STORM_METERS", "STORM_SEAM", "TangentTerms", "siteAt", "charted", "seamReachOf", "localeOf"],
  ...["SYSTEM_ROWS", "systemTexel", "systemsAt", "systemWeights", "withSystems"],
  ...["globeMapCoordinates", "withGlobeMap", "mapWeight", "weightsUnderMap"],
  ...["fieldTexel", "billowTexel", "detailTexel", "stormTexel", "patternTexel", "cellSite"],
];
const INPUTS = ["LayerTerms", "StormCell", "ZoneTerms", "VoxelGrid", "FormTerms", "TangentTerms", "Charts"];

/** What `OUTPUT` should hold. */
export async function generateField(): Promise<string> {
  const files = readdirSync(FOLDER, { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".wgsl"));
  const code = compile(readModules(files.sort().map((name) => FOLDER + name)), { exports: EXPORTS, inputs: INPUTS });
  return format(HEADER + code, { ...(await resolveConfig(OUTPUT)), filepath: OUTPUT });
}
