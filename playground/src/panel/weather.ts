import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import type { FolderApi } from "tweakpane";
import type { Session } from "../playground.ts";

const WEATHERS = [
  ...["clear", "fair", "overcast", "rain", "storm", "fog", "snow"],
  ...["wispy", "veiled", "mackerel", "layered", "watery", "cloudy", "drizzle", "downpour", "showers"],
];

const AMOUNTS = [
  ["cover", "cover", 1],
  ["type", "stratus to storm", 2],
  ["cirrus", "cirrus", 1],
  ["precipitation", "precipitation", 1],
] as const;

/** The options of a list: the shipped presets, and then the user's. */
export function listOf(shipped: readonly string[], own: object): { text: string; value: string }[] {
  return Array.from(new Set([...shipped, ...Object.keys(own)]), (name) => ({ text: name, value: name }));
}

export function addWeather(folder: FolderApi, { sky, view, setup, presets, camera }: Session): void {
  const { weather } = sky;
  const fade = { seconds: 3 };
  const options = [{ text: "this scene's", value: "" }, ...listOf(WEATHERS, presets.weather)];
  folder.addBinding(view, "weather", { options }).on("change", ({ value }) => {
    weather.setFocus(camera.position);
    weather.set(presets.weather[value] ?? (value || setup.options?.weather) ?? "fair", fade);
  });
  folder.addBinding(fade, "seconds", { label: "fade, s", min: 0, max: 60, step: 1 });

  // The sliders follow a fade. That also reports a change, which must not be taken for the user's.
  let isFollowing = false;
  const sliders = AMOUNTS.map(([name, label, max]) => {
    const amount = {
      get value(): number {
        return weather.current[name];
      },
      set value(next: number) {
        if (!isFollowing) weather.adjust({ [name]: next });
      },
    };
    return folder.addBinding(amount, "value", { label, min: 0, max, format: (value: number) => value.toFixed(2) });
  });
  const timer = setInterval(() => {
    if (!folder.element.isConnected) return clearInterval(timer);
    isFollowing = true;
    sliders.forEach((slider, i) => {
      slider.refresh();
      // Under layers, the clouds' own amounts only sum them up.
      slider.disabled = weather.current.layers !== undefined && AMOUNTS[i]![0] !== "precipitation";
    });
    isFollowing = false;
  }, 250);

  folder.addBinding(sky, "timeScale", { label: "time scale", min: 0, max: 100, step: 1 });
  folder.addButton({ title: "Lightning" }).on("click", () => {
    const ahead = camera.getDirection(Vector3.Forward()).scaleInPlace(4000).addInPlace(camera.position);
    const heightMeters = weather.current.baseMeters + 400;
    if (sky.globe) sky.globe.positionAt({ ...sky.globe.placeAt(ahead), heightMeters }, ahead);
    else ahead.y = heightMeters;
    sky.clouds.flash(ahead, { hasBolt: true });
  });
}
