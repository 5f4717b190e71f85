import type { Session } from "../playground.ts";
import { dateOf } from "../view.ts";

/** A value as source code. Everything that the user typed passes through here, so it stays a string. */
function literal(value: unknown): string {
  const rounded = (_: string, part: unknown): unknown =>
    typeof part === "number" ? Number(part.toPrecision(4)) : part;
  return JSON.stringify(value, rounded, 2)
    .replace(/^(\s*)"(\w+)":/gm, "$1$2:")
    .replace(/\[[-\d\s,.e]+\]/g, (numbers) => numbers.replace(/\s+/g, "").replaceAll(",", ", "));
}

/** The calls that give another scene this sky. */
export function codeFor({ sky, view, setup, presets }: Session): string {
  const { elevation, azimuth, latitude, longitude, byClock } = view.light;
  const options = {
    ...setup.options,
    quality: presets.quality[view.quality] ?? view.quality,
    weather: sky.weather.current,
    timeScale: sky.timeScale,
  };
  const light = byClock
    ? [`sky.setTime(new Date(${literal(dateOf(view.light))}), ${literal({ latitude, longitude })});`]
    : [
        `sky.setSun(${literal({ elevation, azimuth })});`,
        ...(setup.moon ? [`sky.setMoon(${literal(setup.moon)});`] : []),
      ];
  return [
    'import { createSky } from "babylon-welkin";',
    "",
    `const sky = await createSky(scene, ${literal(options)});`,
    ...light,
    "",
  ].join("\n");
}
