import type { WeatherPreset } from "@welkin/settings";

/** Writes the weather that lies `share` of the way from one to the other into `result`, allocating nothing. */
export function blendToRef(from: WeatherPreset, to: WeatherPreset, share: number, result: WeatherPreset): void {
  blendTree(from as unknown as Tree, to as unknown as Tree, share, result as unknown as Tree);
}

interface Tree {
  [key: string]: number | Tree;
}

function blendTree(from: Tree, to: Tree, share: number, result: Tree): void {
  for (const key in to) {
    const start = from[key];
    const end = to[key];
    if (typeof end === "number") result[key] = (start as number) * (1 - share) + end * share;
    else blendTree(start as Tree, end as Tree, share, result[key] as Tree);
  }
}
