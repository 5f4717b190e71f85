export const capitalized = (text: string): string => text.replace(/^./, (letter) => letter.toUpperCase());

export const distanceText = (meters: number): string =>
  meters < 1000 ? `${Math.round(meters)} m` : `${Number((meters / 1000).toFixed(meters < 100_000 ? 1 : 0))} km`;

export function hourText(hour: number): string {
  const minutes = Math.min(Math.round(60 * hour), 24 * 60 - 1);
  return [Math.floor(minutes / 60), minutes % 60].map((part) => String(part).padStart(2, "0")).join(":");
}

/** Entries of a list whose labels are their names. */
export const namedOptions = (names: readonly string[]): Record<string, string> =>
  Object.fromEntries(names.map((name) => [name, capitalized(name)]));
