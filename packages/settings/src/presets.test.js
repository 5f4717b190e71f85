import { createServer } from "node:http";
import { loadPresets, resolveQuality, resolveWeather, SettingsError } from "./index.ts";

const FILE = {
  version: 1,
  quality: { handheld: { clouds: { steps: 32 } } },
  weather: { "grå dag": { cover: 0.9, wind: [1, 2] } },
};
const TEXT = JSON.stringify(FILE, null, 2);

let server;
let answer;
beforeAll(
  () =>
    new Promise(
      (resolve) => (server = createServer((_, response) => answer(response)).listen(0, "127.0.0.1", resolve)),
    ),
);
afterAll(() => new Promise((resolve) => server.close(resolve).closeAllConnections()));

function loadServed(body, status = 200) {
  answer = (response) => response.writeHead(status).end(body);
  return loadPresets(`http://127.0.0.1:${server.address().port}/presets.json`);
}

test("every shipped preset passes its schema, and the qualities rise in cost", () => {
  const steps = ["low", "medium", "high", "ultra"].map((name) => resolveQuality(name).clouds.steps);
  expect(steps).toEqual([...new Set(steps)].sort((a, b) => a - b));
  for (const name of ["clear", "fair", "overcast", "rain", "storm", "fog", "snow"])
    expect(resolveWeather(name).topMeters).toBeGreaterThan(0);
});

test("missing fields take defaults, and a name works in any letter case", async () => {
  const { quality, weather } = await loadPresets(FILE);
  expect(quality.handheld).toEqual({
    ...resolveQuality("high"),
    clouds: { ...resolveQuality("high").clouds, steps: 32 },
  });
  expect(resolveWeather("Grå Dag", { weather })).toMatchObject({ cover: 0.9, look: { haze: 1, fogPerMeter: 0 } });
});

test.each([
  ["a byte-order mark", `\uFEFF${TEXT}`],
  ["CRLF line ends", TEXT.replaceAll("\n", "\r\n")],
  [
    "a $schema line and another key order",
    JSON.stringify({ weather: FILE.weather, $schema: "schema.json", quality: FILE.quality }),
  ],
])("a file with %s loads like a clean one", async (_, body) => {
  expect(await loadServed(body)).toEqual(await loadPresets(FILE));
});

test.each([
  ["a trailing comma", TEXT.replace("32", "32,"), 200, /not valid JSON.*trailing commas/],
  ["NaN", TEXT.replace("32", "NaN"), 200, /not valid JSON.*line 6 has a stray N/],
  ["a number with no 0", TEXT.replace("32", ".6"), 200, /without its 0: line 6 has a stray .6/],
  ["a bare word", '{ "weather": {\n"a":\nrain } }', 200, /bare words: line 3 has a stray rain/],
  ["a comma that ends a list", '{ "a": [1],\n"b": [12, 3,],\n"c": 1 }', 200, /trailing commas: line 2/],
  ["a comment", '{ "a": "b//",\n// c\n"d": 1 }', 200, /comments.*line 2/],
  ["a missing comma", '{ "a": 1\n"b": 2 }', 200, /not valid JSON.*line 2/],
  ["an HTML page", "<!doctype html><p>Home", 200, /HTML page/],
  ["a 404", "", 404, /presets\.json: the server answered 404/],
  ["UTF-16", Buffer.from(`\uFEFF${TEXT}`, "utf16le"), 200, /save it as UTF-8/],
  ["a huge file", " ".repeat(2e6), 200, /over 1000000 characters/],
])("%s gets a message with the cause", async (_, body, status, message) => {
  await expect(loadServed(body, status)).rejects.toThrow(message);
});

test.each([
  [{ weather: { a: { cover: "0.5" } } }, 'presets.weather.a.cover got "0.5"; expected a number from 0 to 1.'],
  [{ weather: { a: { covr: 1 } } }, /presets\.weather\.a\.covr is not a known setting; expected .*cover/],
  [
    { weather: { a: { baseMeters: 5000 } } },
    "presets.weather.a.topMeters is not given, so it is 3200; expected at least 10 above baseMeters, which is 5000.",
  ],
  [
    { quality: { a: { clouds: { blockSize: 3 } } } },
    "presets.quality.a.clouds.blockSize got 3; expected one of 1, 2, 4.",
  ],
  [{ version: 2 }, /presets\.version got 2/],
  [[], /presets got \[\]; expected an object/],
])("%j is refused with its path", async (file, message) => {
  await expect(loadPresets(file)).rejects.toThrow(SettingsError);
  await expect(loadPresets(file)).rejects.toThrow(message);
});

test("a weather that was read from a sky opens without the presets that it came from", async () => {
  const genera = { billows: { sheet: 1, rolls: 0.8 } };
  const { weather } = await loadPresets({ genera, weather: { waves: { layers: [{ genus: "billows" }] } } });
  expect(resolveWeather(weather.waves)).toEqual(weather.waves);
  expect(() => resolveWeather({ layers: [{ genus: "billows", cover: 1 }] })).toThrow('genus got "billows"');
});

test("an unknown name is answered with the known ones", () => {
  expect(() => resolveQuality("hihg")).toThrow('quality got "hihg"; expected one of "low", "medium", "high", "ultra".');
  expect(() => resolveWeather("constructor")).toThrow(/weather got "constructor"/);
});

test.each(["Storm", "storm", "STORM"])(
  'a user\'s "Storm" replaces the shipped one when asked for as %s',
  async (name) => {
    const { weather } = await loadPresets({ weather: { Storm: { cover: 0.123 } } });
    expect(resolveWeather(name, { weather }).cover).toBe(0.123);
  },
);

test.each(["constructor", "__proto__", "prototype", "toString"])(
  "%s is a name like any other, and no setting",
  async (name) => {
    const text = `{ "weather": { "${name}": { "cover": 0.123 } }, "quality": { "${name}": { "clouds": { "steps": 17 } } } }`;
    const { weather, quality } = await loadPresets(JSON.parse(JSON.stringify(await loadServed(text))));
    expect([resolveWeather(name, { weather }).cover, resolveQuality(name, quality).clouds.steps]).toEqual([0.123, 17]);
    expect(() => resolveWeather(name)).toThrow(`weather got "${name}"; expected one of "clear"`);
    expect(() => resolveWeather(JSON.parse(`{ "${name}": { "cover": 1 } }`))).toThrow(`weather.${name} is not a known`);
  },
);

test("a file that is cut short anywhere, or empty, says so", async () => {
  for (let length = 1; length < TEXT.length; length++) {
    const part = TEXT.slice(0, length);
    const line = part.trimEnd().split("\n").length;
    await expect(loadPresets(`data:,${encodeURIComponent(part)}`)).rejects.toThrow(`cut short in line ${line},`);
  }
  await expect(loadServed("")).rejects.toThrow("the file is empty");
  await expect(loadPresets(TEXT)).rejects.toThrow("it is JSON, not an address");
});
