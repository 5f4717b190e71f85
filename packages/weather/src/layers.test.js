// Layers, genera and the visibility.
import { loadPresets, WEATHER_NAMES } from "@welkin/settings";
import { Weather } from "./index.ts";
import { at, copyOf, coverOver, mean, ORIGIN, places } from "./support.js";

const LOW = { genus: "cumulus", cover: 0.2, baseMeters: 600, topMeters: 1400 };
const HIGH = { genus: "altocumulus", cover: 0.6, baseMeters: 4000, topMeters: 4300, cellMeters: 200, wind: [20, 5] };
const densities = (weather, altitude, center) =>
  places(300, altitude, 20_000, center).map((each) => weather.densityAt(each));
const change = (one, other) => mean(one.map((value, i) => Math.abs(value - other[i])));

test("each layer lies between its own heights, with clear air between, and the preset's own fields sum them up", () => {
  const weather = new Weather({ layers: [HIGH, LOW], cover: 1, cirrus: 1 });
  const amounts = [500, 800, 2500, 4150, 4400].map((altitude) => Math.sign(mean(densities(weather, altitude))));
  expect(amounts).toEqual([0, 1, 0, 1, 0]);
  expect(weather.current).toMatchObject({
    cover: expect.closeTo(0.68),
    cirrus: 0,
    baseMeters: 600,
    layers: [HIGH, LOW],
  });
  expect(new Weather(weather.current).current).toEqual(weather.current);
});

test("a layer that is given one height keeps its genus's thickness", () => {
  const heightsOf = (layer) => new Weather({ layers: [{ genus: "Cirrus", ...layer }] }).current.layers[0];
  expect(heightsOf({ baseMeters: 12_000 })).toMatchObject({ baseMeters: 12_000, topMeters: 12_200 });
  expect(heightsOf({ topMeters: 6000 })).toMatchObject({ baseMeters: 5800, topMeters: 6000 });
});

test("each layer drifts with its own wind, and two of one genus have different clouds", () => {
  const plain = { erosion: 0, variation: 0, cover: 0.5 };
  const weather = new Weather({
    wind: [0, -8],
    layers: [
      { ...LOW, ...plain },
      { ...HIGH, ...plain },
      { ...LOW, ...plain, baseMeters: 2100, topMeters: 2900 },
    ],
  });
  const [low, high] = [densities(weather, 1000), densities(weather, 4150)];
  expect(change(low, densities(weather, 2500))).toBeGreaterThan(0.3);
  weather.advance(30);
  expect(change(densities(weather, 4150, at(600, 150)), high)).toBeLessThan(1e-6);
  expect(change(densities(weather, 1000, at(0, -240)), low)).toBeLessThan(0.3 * change(densities(weather, 1000), low));
});

test("cells are as far apart as `cellMeters` says", () => {
  for (const cellMeters of [100, 350]) {
    const weather = new Weather({ layers: [{ ...HIGH, cellMeters, cells: 1, rolls: 0, erosion: 0, cover: 0.5 }] });
    const line = Array.from({ length: 20_000 }, (_, i) => weather.densityAt(at((i * cellMeters) / 10, 0, 4150)));
    // Places a tenth of a cell apart are much alike, and those a whole cell apart little more than any two.
    const [near, next, far] = [1, 10, 100].map((tenths) => change(line.slice(tenths), line));
    expect(near / far).toBeCloseTo(0.3, 0.5);
    expect(next / far).toBeGreaterThan(0.8);
  }
});

describe("cover is within 0.1 over any 60 km square", () => {
  const FLIGHT = [0, 170, 330, 500].map((km) => at(900 * km, 440 * km));
  const errorsOf = (choice, cover, measure, count = 377) =>
    FLIGHT.map((center, seed) => {
      const weather = new Weather(choice, { seed });
      weather.advance(500 * seed);
      return Math.abs(measure(weather, places(count, 0, 60_000, center)) - cover);
    });

  test.each([
    ["cumulus", 0.5],
    ["stratocumulus", 0.7],
    ["stratus", 0.3],
    ["nimbostratus", 0.6],
    ["cumulonimbus", 0.4],
    ["altocumulus", 0.5],
    ["altostratus", 0.7],
  ])("%s, where it stops half the light", (genus, cover) => {
    expect(Math.max(...errorsOf({ layers: [{ genus, cover }] }, cover, coverOver))).toBeLessThan(0.1);
  });

  test.each(["cirrus", "cirrocumulus", "cirrostratus"])("%s, where it stops any", (genus) => {
    const veiled = (weather, some) => mean(some.map((place) => Number(weather.sunColumn(place) < 0.999)));
    expect(Math.max(...errorsOf({ layers: [{ genus, cover: 0.6 }] }, 0.6, veiled, 987))).toBeLessThan(0.1);
  });

  test("a storm, as its cells come and go", () => {
    expect(Math.max(...errorsOf("storm", 0.8, coverOver, 987))).toBeLessThan(0.1);
  });

  test.each([0, 16])("storms in a wind of %d m/s are on average within 0.04", (east) => {
    const covers = Array.from({ length: 8 }, (_, seed) => {
      const weather = new Weather("storm", { seed });
      weather.adjust({ cover: 0.4, wind: [east, 0] });
      return coverOver(weather, places(377, 0, 60_000, FLIGHT[1]));
    });
    expect(Math.abs(mean(covers) - 0.4)).toBeLessThan(0.04);
  });

  test("unless `systems` asks for more", () => {
    const errors = errorsOf({ cover: 0.5, systems: 1 }, 0.5, coverOver);
    expect(errors[0]).toBeLessThan(0.1);
    expect(Math.max(...errors)).toBeGreaterThan(0.2);
  });
});

describe("a fade between any two weathers", () => {
  const shadeOf = (weather) => places(60).map((place) => weather.sunColumn(place));

  test("starts from what is there, goes by small steps, and ends as a cut would, however it is interrupted", () => {
    const weather = new Weather("clear");
    weather.adjust({ wind: [0, 0] });
    for (const [i, name] of WEATHER_NAMES.entries()) {
      const before = shadeOf(weather);
      weather.set(name, { seconds: 0.1 });
      expect(shadeOf(weather)).toEqual(before);
      weather.advance(0.001);
      expect(change(shadeOf(weather), before)).toBeLessThan(0.01);
      weather.advance(i % 3 === 2 ? 0.1 : 0.05);
      expect(copyOf(weather).current).toEqual(weather.current);
      expect(() => new Weather(weather.current)).not.toThrow();
      if (i % 3 === 2) expect(weather.current).toEqual(new Weather(name).current);
    }
  });

  test("from one overcast to another of other cells opens no gap to speak of", () => {
    const weather = new Weather("overcast");
    weather.set("watery", { seconds: 4 });
    for (let i = 0; i < 4; i++) {
      weather.advance(1);
      expect(coverOver(weather, places(200))).toBeGreaterThan(0.95);
    }
  });

  test("keeps a layer that both have, wherever it stands in their lists", () => {
    const weather = new Weather({ layers: [{ ...HIGH, wind: undefined, erosion: 0 }] });
    const before = densities(weather, 4150);
    weather.set({ layers: [LOW, ...weather.current.layers] }, { seconds: 10 });
    weather.advance(5);
    expect(densities(weather, 4150)).toEqual(before);
  });

  test("that is set again in every frame still arrives", () => {
    const weather = new Weather("storm");
    for (let i = 0; i < 101; i++) {
      weather.set({ layers: [LOW, HIGH] }, { seconds: 10 });
      weather.advance(0.1);
    }
    expect(weather.current.layers).toMatchObject([LOW, HIGH]);
  });
});

test("adjust takes new layers at once, in mid-fade too, and refuses a field that only sums them up", () => {
  const weather = new Weather("overcast");
  weather.set("layered", { seconds: 100 });
  weather.advance(30);
  weather.adjust({ layers: [HIGH] });
  expect(weather.current.layers).toMatchObject([HIGH]);
  expect(() => weather.adjust({ cover: 0.2 })).toThrow("weather.cover cannot be adjusted in a weather that has layers");
});

test("rain falls from the deepest layer, and not above it", () => {
  const weather = new Weather({ precipitation: 0.5, layers: [{ genus: "cirrus" }, { genus: "nimbostratus" }, LOW] });
  expect([0, 3000, 8000].map((y) => weather.precipitationAt(at(0, 0, y)))).toEqual([0.5, 0, 0]);
});

test("a genus of one's own serves in a file's weathers, and their save opens without the file", async () => {
  const presets = await loadPresets({
    genera: { billows: { sheet: 1, rolls: 0.9, cellMeters: 300, baseMeters: 3000, topMeters: 3200 } },
    weather: { waves: { layers: [{ genus: "billows", cover: 0.5 }] } },
  });
  const weather = new Weather("waves", { presets });
  expect(weather.current.layers).toMatchObject([{ rolls: 0.9, cover: 0.5 }]);
  expect(densities(copyOf(weather), 3100)).toEqual(densities(weather, 3100));
});

test.each([
  [Array(5).fill(LOW), "weather.layers.length got 5; expected at most 4 layers"],
  [[LOW, { genus: "cumulous" }], 'weather.layers.1.genus got "cumulous"; expected one of "cumulus", '],
  [[{ cover: 1 }], "weather.layers.0.genus got undefined"],
  [[{ ...LOW, topMeters: 605 }], "weather.layers.0.topMeters got 605; expected at least 10 above"],
  [[{ genus: "cirrus", baseMeters: NaN }], "weather.layers.0.baseMeters got NaN"],
  [[{ ...LOW, celMeters: 9 }], "weather.layers.0.celMeters is not a known setting"],
  [LOW, "weather.layers got an object; expected a list"],
])("bad layers are refused with their path (%#)", (layers, message) => {
  expect(() => new Weather({ layers })).toThrow(message);
});

describe("visibilityMeters", () => {
  test.each([
    [50, {}, 0],
    [8000, {}, 0],
    [100_000, {}, 0],
    [2000, { precipitation: 0.7, cover: 1, baseMeters: 3000, topMeters: 4000 }, 1600],
  ])("of %i is what the query gives at the ground", (visibilityMeters, more, originAltitudeMeters) => {
    const weather = new Weather({ cover: 0, visibilityMeters, ...more }, { originAltitudeMeters });
    expect(weather.visibilityMetersAt(ORIGIN) / visibilityMeters).toBeCloseTo(1, 6);
    expect(weather.current.visibilityMeters).toBe(visibilityMeters);
  });

  test("holds as the rain is adjusted, fades by degrees, and gives way to fog that is set by hand", () => {
    const weather = new Weather({ visibilityMeters: 3000 });
    weather.adjust({ precipitation: 0.6 });
    expect(weather.visibilityMetersAt(ORIGIN)).toBeCloseTo(3000);
    weather.set({ visibilityMeters: 1000 }, { seconds: 10 });
    weather.advance(5);
    expect(weather.visibilityMetersAt(ORIGIN) / 1500).toBeCloseTo(1, 1);
    weather.adjust({ look: { fogPerMeter: 0 } });
    weather.advance(5);
    expect(weather.visibilityMetersAt(ORIGIN)).toBeGreaterThan(50_000);
  });
});
