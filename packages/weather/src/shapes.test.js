import { Weather } from "./index.ts";
import { mean } from "./support.js";

const CUMULUS = { cover: 0.3, type: 1, baseMeters: 1500, topMeters: 3200 };
const SIDE = 60;

/** At each point of a square grid at one height, moved by some meters. */
function densities(weather, y, meters, [east, north] = [0, 0]) {
  return Array.from({ length: SIDE ** 2 }, (_, i) => {
    return weather.densityAt({ x: east + meters * (i % SIDE), y, z: north + meters * Math.floor(i / SIDE) });
  });
}

const slice = (...where) => densities(...where).map((density) => density > 0);

/** The fraction of the cloud in one slice that the other has too. */
const kept = (one, other) => mean(other.filter((_, i) => one[i]));

test("cumulus grows and dissolves in a quarter of an hour, under a steady cover", () => {
  const weather = new Weather({ ...CUMULUS, wind: [0, 0] });
  const first = slice(weather, 1800, 700);
  weather.advance(5);
  expect(kept(first, slice(weather, 1800, 700))).toBeGreaterThan(0.9);
  weather.advance(900);
  const later = slice(weather, 1800, 700);
  expect(kept(first, later)).toBeLessThan(0.35);
  expect(Math.abs(mean(later) - mean(first))).toBeLessThan(0.04);
});

test.each([0, 50, 125, 260])("a strong wind toward %i° lines cumulus up in streets along it", (degrees) => {
  const [east, north] = [Math.sin, Math.cos].map((part) => part((degrees * Math.PI) / 180));
  const alongOverAcross = (speed) => {
    const weather = new Weather({ ...CUMULUS, wind: [speed * east, speed * north] });
    const [here, along, across] = [0, [east, north], [north, -east]].map((way) =>
      slice(weather, 1800, 1300, way ? way.map((part) => 2200 * part) : undefined),
    );
    return kept(here, along) / kept(here, across);
  };
  expect(alongOverAcross(18)).toBeGreaterThan(2);
  expect(alongOverAcross(2)).toBeLessThan(1.4);
});

test("a new wind moves no cloud at once, and a restored weather has the streets that were forming", () => {
  const weather = new Weather({ ...CUMULUS, wind: [18, 0] });
  const before = slice(weather, 1800, 700);
  weather.set({ ...CUMULUS, wind: [0, 18] });
  expect(slice(weather, 1800, 700)).toEqual(before);
  weather.advance(200);
  const other = new Weather("clear");
  other.restore(JSON.parse(JSON.stringify(weather.save())));
  expect(slice(other, 1800, 700)).toEqual(slice(weather, 1800, 700));
});

test("an anvil trails downwind of its tower", () => {
  const layers = [{ genus: "cumulonimbus", cover: 0.15 }];
  const weather = new Weather({ layers, wind: [15, 0], instability: 0.8 });
  const towers = slice(weather, 6000, 2000);
  const anvilAt = (east) => kept(towers, slice(weather, 8500, 2000, [east, 0]));
  expect(anvilAt(8000)).toBeGreaterThan(0.5);
  expect(anvilAt(8000)).toBeGreaterThan(2 * anvilAt(-8000));
});

describe.each([
  [1, 0],
  [0, -1],
])("a storm that moves %i east and %i north", (east, north) => {
  const layers = [{ genus: "cumulonimbus", cover: 0.2, baseMeters: 1000, topMeters: 10_000 }];
  const weather = new Weather({ layers, wind: [15 * east, 15 * north], instability: 0.9, precipitation: 0.8 });
  // Away from the focus, which has a storm of its own.
  const at = (y, downwind = 0) => [y, 1000, [40_000 + east * downwind, 40_000 + north * downwind]];
  const without = (cloud, other) => cloud.map((isCloud, i) => isCloud && !other[i]);

  test("has a shelf before its towers, and not behind them", () => {
    const shelves = without(slice(weather, ...at(1350)), slice(weather, ...at(3200)));
    const towersAt = (downwind) => kept(shelves, slice(weather, ...at(3200, downwind)));
    expect(towersAt(-3000)).toBeGreaterThan(0.4);
    expect(towersAt(3000)).toBeLessThan(0.15);
  });

  test("has an anvil of thin fibers, which rise downwind", () => {
    const anvils = without(slice(weather, ...at(8800)), slice(weather, ...at(6000)));
    const inAnvils = (...where) => densities(weather, ...at(...where)).filter((_, i) => anvils[i]);
    const here = inAnvils(8800);
    const changeOver = (rise) => mean(inAnvils(8800 + rise, 265).map((density, i) => Math.abs(density - here[i])));
    expect(mean(here)).toBeLessThan(0.2);
    expect(changeOver(-60)).toBeGreaterThan(1.5 * changeOver(60));
  });
});
