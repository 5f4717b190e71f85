import { Weather } from "./index.ts";

test("a fade passes through the weathers between, and an interrupted one has no jump", () => {
  const weather = new Weather("clear");
  weather.set("overcast", { seconds: 10 });
  weather.advance(5);
  expect(weather.current.cover).toBeCloseTo(0.5);
  weather.set("clear", { seconds: 10 });
  expect(weather.current.cover).toBeCloseTo(0.5);
  weather.advance(10);
  expect(weather.current.cover).toBe(0);
});

test("the air drifts by the integral of the wind, at any frame rate", () => {
  const driftAt = (rate) => {
    const weather = new Weather({ wind: [10, 0] });
    weather.set({ wind: [-10, 4] }, { seconds: 20 });
    for (let i = 0; i < 30 * rate; i++) weather.advance(1 / rate);
    return [weather.drift.x, weather.drift.z, weather.wind.x];
  };
  for (const rate of [30, 144]) expect(driftAt(rate)).toEqual([expect.closeTo(-100, 6), expect.closeTo(80, 6), -10]);
});
