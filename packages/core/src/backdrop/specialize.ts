/** The fields of `welkin` that stay at zero without a plugin, and that switch whole effects off. */
const SWITCHES = {
  clouds: {
    rectangles: ["cloudImage", "cloudPanorama", "cloudShadows", "lightShafts"],
    numbers: ["cloudCover", "shadowCeiling"],
  },
  fog: { rectangles: [], numbers: ["hazeExtinction", "froxelCount", "viewDistance"] },
};

/** Turns the tests of what missing plugins would write into constants, so that the compiler drops the code behind them. */
export function specialized(code: string, plugins: readonly string[]): string {
  let text = code;
  for (const [plugin, { rectangles, numbers }] of Object.entries(SWITCHES)) {
    if (plugins.includes(plugin)) continue;
    for (const field of rectangles)
      text = text.replace(new RegExp(`\\w*isPublished\\(welkin\\.${field}\\)`, "g"), "false");
    for (const field of numbers) text = text.replace(new RegExp(`welkin\\.${field}(?= ?[<>]=? ?0)`, "g"), "0.");
  }
  return text;
}
