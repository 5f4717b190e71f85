import { loadPresets, Weather } from "babylon-welkin/weather";
import { released, releasedText } from "./files.js";
import { nearly, readingsOf } from "./readings.js";

test("the release's presets file loads with every field as it was, given or left to its default", async () => {
  const loaded = released("presets.loaded.json");
  const presets = await loadPresets(`data:application/json,${encodeURIComponent(releasedText("presets.json"))}`);
  expect(presets).toMatchObject({ quality: loaded.quality, weather: loaded.weather });
  for (const [name, amounts] of Object.entries(loaded.weather))
    expect(new Weather(name, { presets }).current).toMatchObject(nearly(amounts));
});

test("presets that the release loaded, and an app then stored, still serve as the option", () => {
  const presets = released("presets.loaded.json");
  expect(new Weather("mackerel", { presets }).current).toMatchObject(nearly(presets.weather.mackerel));
});

describe.each(Object.entries(released("weather.json")))("saved in mid-fade: %s", (_, { options, saved, steps }) => {
  test.each([
    ["as it was saved", () => saved],
    ["saved once more", (weather) => (weather.restore(saved), JSON.parse(JSON.stringify(weather.save())))],
  ])("%s, it carries on with the release's amounts, wind, ground and clock", (_, read) => {
    const weather = new Weather("clear", options);
    weather.restore(read(new Weather("fog", options)));
    for (const { advance, readings } of steps) {
      weather.advance(advance);
      expect(readingsOf(weather)).toMatchObject(nearly(readings));
    }
  });
});

test("a version 1 save opens with its streets and anvils along its own wind", () => {
  const [{ saved }] = Object.values(released("weather.json"));
  const weather = new Weather();
  weather.restore(saved);
  const { windX, windZ } = weather.save().tick.totals;
  expect(Math.hypot(windX, windZ)).toBeGreaterThan(0);
  expect([windX, windZ]).toEqual(saved.fade.to.wind);
});
