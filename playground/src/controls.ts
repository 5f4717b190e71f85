import { Pane } from "tweakpane";
import { SCENES, type SceneSetup, type Stage } from "./scenes/index.ts";

const WEATHERS = ["clear", "fair", "overcast", "rain", "storm", "fog", "snow"];
const QUALITIES = ["low", "medium", "high", "ultra"];
const OWN = "this scene's";

const listOf = (names: string[]): { text: string; value: string }[] =>
  names.map((name) => ({ text: name, value: name }));
const nameOf = (choice: unknown, usual: string): string =>
  typeof choice === "object" ? OWN : ((choice as string | undefined) ?? usual);

/** The panel of controls for an open scene. */
export function createControls({ sky }: Stage, name: string, setup: SceneSetup, open: (name: string) => void): Pane {
  const pane = new Pane({ title: "Welkin" });
  const scenes = Object.entries(SCENES).map(([value, { title }]) => ({ text: title, value }));
  pane.addBinding({ scene: name }, "scene", { options: scenes }).on("change", ({ value }) => open(value));

  const sun = { elevation: 38, azimuth: 125, ...setup.sun };
  const sunFolder = pane.addFolder({ title: "Sun" }).on("change", () => sky.setSun(sun));
  sunFolder.addBinding(sun, "elevation", { min: -20, max: 90, step: 0.1 });
  sunFolder.addBinding(sun, "azimuth", { min: 0, max: 360, step: 1 });

  const own = setup.options?.weather;
  const weather = { weather: nameOf(own, "fair"), seconds: 3 };
  const weatherFolder = pane.addFolder({ title: "Weather" });
  weatherFolder
    .addBinding(weather, "weather", { options: listOf([...new Set([...WEATHERS, weather.weather])]) })
    .on("change", ({ value }) => sky.weather.set(value === OWN && own ? own : value, { seconds: weather.seconds }));
  weatherFolder.addBinding(weather, "seconds", { label: "fade, s", min: 0, max: 60, step: 1 });
  weatherFolder.addBinding(sky, "timeScale", { label: "time scale", min: 0, max: 100, step: 1 });

  pane
    .addBinding({ quality: nameOf(setup.options?.quality, "high") }, "quality", { options: listOf(QUALITIES) })
    .on("change", ({ value }) => sky.setQuality(value));
  return pane;
}
