import { loadPresets, type Presets } from "babylon-welkin";

export const NO_PRESETS: Presets = { version: 1, quality: {}, weather: {} };

/** Checks the text of a presets file, which may be empty. */
export function readPresets(text: string): Promise<Presets> {
  const url = URL.createObjectURL(new Blob([text.trim() || "{}"]));
  return loadPresets(url).finally(() => URL.revokeObjectURL(url));
}
