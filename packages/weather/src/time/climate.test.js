// Weather that changes by itself.
import { loadPresets, resolveClimate } from "@welkin/settings";
import { Weather } from "../index.ts";
import { copyOf, mean } from "../support.js";
import { FIRST_CALENDAR, timeOfDay } from "./calendar.ts";
import { drawSpell } from "./spells.ts";

const DAY_SECONDS = 86_400;
const [JANUARY, JULY] = [Date.UTC(2030, 0, 1), Date.UTC(2030, 6, 1)];

/** The weather of each hour in 40 days of ten years, with its time of day. It draws the spells, and skips their ticks. */
function hoursOf(name, milliseconds, latitude = 45) {
  const spells = resolveClimate(name, {});
  const calendar = { ...FIRST_CALENDAR, milliseconds, latitude, longitude: 100 };
  return Array.from({ length: 10 }, (_, seed) => {
    const climate = { spells, index: -1, draws: 0, due: 0 };
    return Array.from({ length: 40 * 24 }, (_, hour) => {
      while (climate.due <= 3600 * hour) {
        const { index, seconds } = drawSpell(climate, calendar, seed);
        Object.assign(climate, { index, draws: climate.draws + 1, due: climate.due + seconds });
      }
      const { name, weather } = spells[climate.index];
      return { ...weather, name, hour: 24 * timeOfDay(calendar, milliseconds + 3.6e6 * hour) };
    });
  }).flat();
}
const fraction = (hours, test) => mean(hours.map((each) => Number(test(each))));
const isWet = ({ precipitation }) => precipitation > 0;
const isSnowing = ({ precipitation, snow }) => precipitation * snow > 0;

function changesOf(weather) {
  const changes = [];
  weather.onChangeObservable.add(({ name }) => changes.push(name));
  return changes;
}

test("each climate has its own character, and its seasons follow the hemisphere", () => {
  const [temperate, desert, tropical] = ["temperate", "desert", "tropical"].map((name) => hoursOf(name, JULY));
  expect([temperate, desert, tropical].map((hours) => fraction(hours, isSnowing))).toEqual([0, 0, 0]);
  expect(fraction(desert, isWet)).toBeLessThan(0.02);
  expect(mean(desert.map(({ cover }) => cover))).toBeLessThan(0.2);
  for (const hours of [temperate, tropical]) expect(fraction(hours, isWet)).toBeCloseTo(0.15, 0.7);
  expect(fraction(hoursOf("tropical", JANUARY), isWet)).toBeLessThan(0.4 * fraction(tropical, isWet));
  expect(fraction(hoursOf("temperate", JULY, -45), isSnowing)).toBeGreaterThan(0.03);
  const polar = hoursOf("arctic", JANUARY);
  expect(fraction(polar, isSnowing)).toBe(fraction(polar, isWet));
  expect(fraction(polar, isWet)).toBeGreaterThan(0.1);
});

test("thunder comes in the afternoon and fog by dawn, by the local sun, and a clear sky never turns straight to rain", () => {
  const hours = hoursOf("temperate", JULY);
  const isLate = ({ hour }) => hour > 11 && hour < 23;
  expect(
    fraction(
      hours.filter(({ lightningPerMinute }) => lightningPerMinute > 0),
      isLate,
    ),
  ).toBeGreaterThan(0.85);
  expect(
    fraction(
      hours.filter(({ name }) => name === "fog"),
      isLate,
    ),
  ).toBeLessThan(0.15);
  expect(hours.filter(({ name }, i) => i % 960 > 0 && name === "rain" && hours[i - 1].name === "clear")).toEqual([]);
});

test("a climate fades from one weather to the next, announces each, and is the same in any steps and after a save", () => {
  const start = (seed) => {
    const weather = new Weather("fair", { seed });
    weather.setTime(new Date(JULY), { latitude: 45, longitude: 0, rate: 144 });
    weather.setClimate("temperate");
    return weather;
  };
  const [whole, stepped, other] = [start(1), start(1), start(2)];
  const changes = [whole, stepped, other].map(changesOf);
  const seconds = (3 * DAY_SECONDS) / 144;
  const covers = Array.from({ length: 4 * seconds }, () => (stepped.advance(0.25), stepped.current.cover));
  for (const each of [whole, other]) each.advance(seconds);
  expect(changes[0].length).toBeGreaterThan(8);
  expect([changes[1], stepped.save()]).toEqual([changes[0], whole.save()]);
  expect(changes[2]).not.toEqual(changes[0]);
  expect(Math.max(...covers.slice(1).map((cover, i) => Math.abs(cover - covers[i])))).toBeLessThan(0.1);

  const copy = copyOf(whole);
  for (const each of [whole, copy]) each.advance(600);
  expect(copy.save()).toEqual(whole.save());
});

test("a weather that the game sets holds for some hours, and null ends the climate where it is", () => {
  const weather = new Weather();
  weather.setClimate({ spells: { clear: { hours: 0.1 }, rain: { hours: 0.1 } } });
  const changes = changesOf(weather);
  weather.set("snow");
  weather.advance(7200);
  expect([changes, weather.current.snow]).toEqual([[], 1]);
  weather.advance(7200);
  expect(weather.current.snow).toBe(0);
  weather.setClimate(null);
  changes.length = 0;
  weather.advance(7200);
  expect(changes).toEqual([]);
});

test("a file's climate may use its weathers and genera, and runs on a server that lacks the file", async () => {
  const presets = await loadPresets({
    genera: { ash: { type: 0 } },
    weather: { ashfall: { layers: [{ genus: "ash", cover: 1 }], visibilityMeters: 500 } },
    climates: { volcano: { spells: { ashfall: {} } } },
  });
  const weather = new Weather("clear", { presets });
  weather.setClimate("volcano");
  const server = copyOf(weather);
  server.advance(100);
  expect(server.current).toMatchObject({ cover: 1, visibilityMeters: 500 });
});

test.each([
  ["mild", 'climate got "mild"; expected one of "temperate", "desert", "tropical", "arctic"'],
  [{ spells: {} }, "climate.spells got 0; expected from 1 to 64 spells"],
  [{ spells: { sunny: {} } }, 'climate.spells.sunny.weather got "sunny"'],
  [{ spells: { rain: { after: ["fog"] } } }, 'climate.spells.rain.after got "fog"; expected one of "rain"'],
  [{ spells: { rain: { seasons: [1, 1] } } }, "climate.spells.rain.seasons"],
])("a bad climate is refused with its path (%#)", (climate, message) => {
  expect(() => new Weather().setClimate(climate)).toThrow(message);
});
