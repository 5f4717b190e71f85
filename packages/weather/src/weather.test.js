import { Weather } from "./index.ts";
import { mean, ORIGIN, places, strikesOf } from "./support.js";

/** Everything that a game can see of a weather, as numbers. */
function observe(weather) {
  const answers = places(40, 1700).flatMap((place) => [
    weather.densityAt(place),
    weather.sunColumn(place),
    weather.precipitationAt(place),
  ]);
  return [...answers, weather.wind.x, weather.wind.z, weather.wetness, weather.snowCover, weather.current.cover];
}

test("a fade passes through every amount between, and an interrupted one has no jump", () => {
  const numbers = (preset) =>
    Object.values(preset).flatMap((value) => (typeof value === "object" ? numbers(value) : value));
  const evenly = (preset) => numbers({ ...preset, precipitation: 0, snow: 0, lightningPerMinute: 0 });
  const weather = new Weather({ snow: 1, precipitation: 0.5, variation: 0.5 });
  const from = evenly(weather.current);
  const to = evenly(new Weather("storm").current);
  weather.set("storm", { seconds: 10 });
  weather.advance(5);
  expect(evenly(weather.current)).toEqual(from.map((start, i) => expect.closeTo((start + to[i]) / 2, 9)));
  expect(weather.current).toMatchObject({
    precipitation: expect.closeTo(0.63),
    snow: expect.closeTo(1 / 3),
    lightningPerMinute: expect.closeTo(2.07),
  });
  const before = observe(weather);
  weather.set("clear", { seconds: 10 });
  expect(observe(weather)).toEqual(before);
  weather.advance(10);
  expect(weather.current.cover).toBe(0);
});

test("in a fade, rain waits for the clouds and ends before them, and a clear sky does not rain on its way to snow", () => {
  const weather = new Weather("clear");
  for (const name of ["storm", "clear", "snow", "clear"]) {
    const isSnowy = name === "snow" || weather.current.snow === 1;
    weather.set(name, { seconds: 100 });
    for (let second = 0; second < 100; second++) {
      weather.advance(1);
      const { cover, precipitation, snow, lightningPerMinute } = weather.current;
      if (cover < 0.2) expect(precipitation + lightningPerMinute).toBe(0);
      if (isSnowy) expect(precipitation * (1 - snow)).toBeLessThan(0.005);
    }
    expect(weather.current).toEqual(new Weather(name).current);
  }
});

test("the same seed and commands give the same weather and strikes at 30 and 144 frames a second, or in one step", () => {
  const play = (rate, seed = 7) => {
    const weather = new Weather("fair", { seed });
    const strikes = strikesOf(weather);
    const run = (seconds) => {
      for (let i = 0; i < (rate ? seconds * rate : 1); i++) weather.advance(rate ? 1 / rate : seconds);
    };
    weather.set("storm", { seconds: 40 });
    run(100);
    weather.setFocus({ x: 3000, y: 0, z: 0 });
    weather.set("snow", { seconds: 200 });
    run(60);
    expect(strikes.length).toBeGreaterThan(10);
    return [...observe(weather), ...strikes.flatMap(({ x, y, z }) => [x, y, z])];
  };
  const expected = play(30).map((value) => expect.closeTo(value, 4));
  expect(play(144)).toEqual(expected);
  expect(play(0)).toEqual(expected);
  expect(play(30, 8)).not.toEqual(expected);
});

test("a state saved in mid-fade restores exactly, on another seed too, and goes on alike", () => {
  const [original, copy] = [new Weather("rain", { seed: 3 }), new Weather("clear")];
  original.set("storm", { seconds: 100 });
  original.setGround({ snowCover: 0.3 });
  original.advance(33.3);
  copy.restore(JSON.parse(JSON.stringify(original.save())));
  expect(observe(copy)).toEqual(observe(original));
  const strikes = [original, copy].map(strikesOf);
  for (const weather of [original, copy]) weather.advance(200);
  expect(observe(copy)).toEqual(observe(original));
  expect(strikes[1]).toEqual(strikes[0]);
  expect(copy.save()).toEqual(original.save());
});

test.each([
  [(weather) => weather.restore({ ...weather.save(), version: 3 }), /saved\.version got 3/],
  [(weather) => weather.restore({ ...weather.save(), seconds: 1e9 }), /times and counts unchanged/],
  [(weather) => weather.restore(JSON.stringify(weather.save())), /saved got ".*expected an object/],
  [(weather) => weather.adjust({ topMeters: 100 }), /weather\.topMeters got 100/],
  [(weather) => weather.set("rain", { second: 5 }), /options\.second is not a known setting/],
  [(weather) => weather.setGround({ wetness: 2 }), /ground\.wetness got 2; expected "auto", or a number/],
  [(weather) => weather.setFocus({ x: NaN, y: 0, z: 0 }), /position\.x got NaN/],
  [(weather) => weather.advance(-1), /seconds got -1/],
])("a bad command is refused, and changes nothing (%#)", (command, message) => {
  const weather = new Weather("storm");
  const before = weather.save();
  expect(() => command(weather)).toThrow(message);
  expect(weather.save()).toEqual(before);
});

test("clouds drift with the wind, and reversing it after ten hours moves none of them", () => {
  const weather = new Weather({ cover: 0.5, variation: 0, erosion: 0, wind: [10, -4] });
  const shade = (east, north) =>
    places(200, 0).map(({ x, z }) => weather.sunColumn({ x: x + east, y: 0, z: z + north }));
  const before = shade(0, 0);
  weather.advance(20);
  const change = (after) => mean(after.map((value, i) => Math.abs(value - before[i])));
  expect(change(shade(200, -80))).toBeLessThan(0.25 * change(shade(0, 0)));
  weather.advance(36_000);
  const late = shade(0, 0);
  weather.adjust({ wind: [-10, 4] });
  expect(shade(0, 0)).toEqual(late);
});

test("the wind holds its heading in stable air, and veers at the same speed in unstable air", () => {
  const headings = (instability) => {
    const weather = new Weather({ wind: [12, 5], instability });
    return Array.from({ length: 60 }, () => {
      weather.advance(10);
      expect(Math.hypot(weather.wind.x, weather.wind.z)).toBeCloseTo(13);
      return Math.atan2(weather.wind.z, weather.wind.x);
    });
  };
  expect(new Set(headings(0)).size).toBe(1);
  expect(Math.max(...headings(1)) - Math.min(...headings(1))).toBeGreaterThan(0.4);
});

test("a cell towers, then rains, keeps its anvil as the tower goes, and is gone", () => {
  const weather = new Weather({
    cover: 0.2,
    type: 2,
    baseMeters: 1000,
    topMeters: 9000,
    precipitation: 1,
    instability: 1,
  });
  const grid = places(1500, 0, 100_000).filter(({ x, z }) => Math.hypot(x, z) > 10_000);
  const history = Array.from({ length: 90 }, () => {
    weather.advance(30);
    return grid.map((place) => ({
      tower: weather.densityAt({ ...place, y: 3000 }) > 0,
      anvil: weather.densityAt({ ...place, y: 7500 }) > 0,
      rain: weather.precipitationAt(place) > 0.5,
    }));
  });
  // Around each onset of rain: how often there is a tower and an anvil overhead, this many steps later.
  const onsets = history.flatMap((now, time) =>
    time > 10 && time < 60
      ? now.flatMap(({ rain }, i) => (rain && !history[time - 1][i].rain ? [{ time, i }] : []))
      : [],
  );
  const fraction = (part, later) => mean(onsets.map(({ time, i }) => history[time + later][i][part]));
  expect(onsets.length).toBeGreaterThan(50);
  expect(fraction("tower", -10)).toBeLessThan(0.2);
  expect(fraction("tower", 4)).toBeGreaterThan(0.5);
  expect(fraction("anvil", 4)).toBeGreaterThan(0.5);
  expect(fraction("rain", 24)).toBeLessThan(0.1);
  expect(fraction("anvil", 24)).toBeLessThan(0.2);
});

test("precipitation is the preset's at the focus, even in stable air, showery in a storm, and absent above", () => {
  const [rain, storm] = [new Weather("rain"), new Weather("storm")];
  expect(new Set(places(100, 0).map((place) => rain.precipitationAt(place)))).toEqual(
    new Set([rain.current.precipitation]),
  );
  expect(rain.precipitationAt({ ...ORIGIN, y: 3000 })).toBe(0);
  expect(new Weather("fair").precipitationAt(ORIGIN)).toBe(0);
  const dry = places(100, 0).filter((place) => storm.precipitationAt(place) === 0);
  expect(dry.length).toBeGreaterThan(30);
  expect(storm.precipitationAt(ORIGIN)).toBe(1);
  storm.setFocus(dry[0]);
  expect(storm.precipitationAt(dry[0])).toBe(1);
  expect(storm.sunColumn(dry[0])).toBe(0);
});

test("showers at the focus fall from a cloud on any seed, and a clear region there has none", () => {
  for (let seed = 0; seed < 30; seed++) {
    const weather = new Weather("showers", { seed });
    expect(weather.precipitationAt(ORIGIN)).toBeGreaterThan(0);
    expect(weather.sunColumn(ORIGIN)).toBeLessThan(0.05);
    weather.addRegion({ weather: "clear", center: ORIGIN, radiusMeters: 30_000 });
    expect(weather.sunColumn(ORIGIN)).toBe(1);
  }
});

test("a cell's core is a shaft of rain that is far denser than the same weather's steady rain", () => {
  const storm = new Weather("storm");
  const thickest = Math.min(...places(1000, 0).map((place) => storm.visibilityMetersAt(place)));
  expect(thickest).toBeLessThan(0.5 * storm.visibilityMetersAt(ORIGIN));
  expect(thickest).toBeLessThan(3000);
});

test("lightning strikes at the preset's rate, from cloud, with thunder that takes 3 seconds a kilometer", () => {
  const weather = new Weather("storm");
  const strikes = strikesOf(weather);
  const shades = [];
  weather.onLightningObservable.add(({ position }) => shades.push(weather.sunColumn({ ...position, y: 0 })));
  for (let second = 0; second < 1800; second++) weather.advance(1);
  expect(Math.abs(strikes.length - 30 * weather.current.lightningPerMinute)).toBeLessThanOrEqual(1);
  expect(mean(shades)).toBeLessThan(0.03);
  for (const { x, y, z, hasBolt, thunderSeconds } of strikes)
    expect(thunderSeconds).toBeCloseTo(Math.hypot(x, hasBolt ? 0 : y, z) / 343);
  strikes.length = 0;
  weather.adjust({ lightningPerMinute: 0 });
  weather.advance(600);
  expect(strikes).toEqual([]);
});

test("rain soaks the ground, snow covers it, a thaw wets it, dry air dries it, and the game can hold either", () => {
  const weather = new Weather("clear");
  const after = (name, seconds) => {
    weather.set(name, { seconds: 1 });
    weather.advance(seconds);
    return [weather.wetness, weather.snowCover];
  };
  expect(after("rain", 20)).toEqual([expect.closeTo(0.4, 1), 0]);
  expect(after("rain", 100)).toEqual([expect.closeTo(1), 0]);
  expect(after("snow", 900)).toEqual([0, expect.closeTo(1)]);
  expect(after("clear", 300)).toEqual([expect.closeTo(0.8), expect.closeTo(0.5, 1)]);
  expect(after("clear", 900)).toEqual([0, 0]);
  weather.setGround({ wetness: 0.25, snowCover: 0.5 });
  expect(after("rain", 900)).toEqual([0.25, 0.5]);
  weather.setGround({ wetness: "auto" });
  expect(after("rain", 900)).toEqual([expect.closeTo(1), 0.5]);
});

test("adjust drives one amount and lets the others fade on", () => {
  const weather = new Weather("clear");
  weather.set("overcast", { seconds: 10 });
  weather.advance(2);
  weather.adjust({ precipitation: 0.4 });
  weather.advance(3);
  expect(weather.current).toMatchObject({ precipitation: 0.4, cover: expect.closeTo(0.5) });
});

test("visibility falls from clear air through rain and fog to the inside of a cloud", () => {
  const at = (name, y = 2) => new Weather(name).visibilityMetersAt({ ...ORIGIN, y });
  expect(at("clear")).toBeGreaterThan(100_000);
  expect(at("rain")).toBeGreaterThan(1000);
  expect(at("rain")).toBeLessThan(6000);
  expect(at("fog")).toBeLessThan(1000);
  expect(at({ cover: 1, variation: 0, extinctionPerMeter: 0.05 }, 2000)).toBeCloseTo(60, 0);
});

test("a world in kilometers, raised and right-handed, has the same weather", () => {
  const plain = new Weather("fair");
  const other = new Weather(
    { ...plain.current, wind: [8, -3] },
    { metersPerUnit: 1000, originAltitudeMeters: 500, rightHanded: true },
  );
  for (const weather of [plain, other]) weather.advance(100);
  for (const { x, y, z } of places(200, 1900)) {
    expect(other.densityAt({ x: x / 1000, y: (y - 500) / 1000, z: -z / 1000 })).toBeCloseTo(
      plain.densityAt({ x, y, z }),
    );
  }
});
