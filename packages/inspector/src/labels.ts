// A setting's name ends in its unit, so its label can be made from that. This serves a stranger's plugin too.

const UNITS = [
  ["PerMeter", "/m"],
  ["PerKm", "/km"],
  ["PerMinute", "/min"],
  ["PerSecond", "/s"],
  ["Meters", "m"],
  ["Km", "km"],
  ["Kelvin", "K"],
  ["Ev", "EV"],
] as const;

const CHANNELS = ["red", "green", "blue"];
const PARTS: Readonly<Record<string, readonly string[]>> = {
  wind: ["along x", "along z"],
  exposureLimits: ["least", "most"],
};

/** "fogFalloffMeters" gives "Fog falloff" in "m". */
export function labelOf(key: string): { label: string; unit?: string } {
  const [suffix, unit] = UNITS.find(([ending]) => key.endsWith(ending)) ?? ["", key === "wind" ? "m/s" : undefined];
  const words = key
    .slice(0, key.length - suffix.length)
    .replace(/^is(?=[A-Z])/, "")
    .replace(/(?<=.)[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
  return { label: words.replace(/^./, (letter) => letter.toUpperCase()), ...(unit && { unit }) };
}

/** The name of one number in a setting that is a list of them. */
export function partOf(key: string, index: number, length: number): string {
  return (PARTS[key] ?? (length === 3 ? CHANNELS : []))[index] ?? String(index + 1);
}
