// Regions, fronts and maps.
import { Weather } from "../index.ts";
import { at, copyOf, coverOver, mean, ORIGIN, places, strikesOf } from "../support.js";

const FAR = at(0, 50_000);
const STORM = { center: FAR, radiusMeters: 5000, edgeMeters: 1000, weather: "storm" };
const FROM_WEST = { seconds: 600, front: { fromAzimuth: 270, metersPerSecond: 15 } };
const coverAround = (weather, center, side = 4000) => coverOver(weather, places(100, 0, side, center));
const readingsAt = (weather, some) =>
  some.flatMap((each) => [
    weather.sunColumn(each),
    weather.precipitationAt(each),
    weather.wetnessAt(each),
    weather.visibilityMetersAt(each),
  ]);

describe("a region", () => {
  test("of storm is dark, rains, wets and flashes there alone, and leaves nothing once it is disposed", () => {
    const [weather, plain] = [new Weather("fair"), new Weather("fair")];
    const region = weather.addRegion(STORM);
    const strikes = strikesOf(weather);
    for (const each of [weather, plain]) each.advance(600);
    expect([coverAround(weather, FAR), weather.precipitationAt(FAR), weather.wetnessAt(FAR)]).toEqual([1, 1, 1]);
    expect(weather.visibilityMetersAt(FAR)).toBeLessThan(6000);
    expect(Math.abs(strikes.length - 80)).toBeLessThanOrEqual(1);
    expect(Math.max(...strikes.map(({ x, z }) => Math.hypot(x, z - FAR.z)))).toBeLessThan(5000);
    expect(readingsAt(weather, places(100))).toEqual(readingsAt(plain, places(100)));
    region.dispose();
    expect(readingsAt(weather, [FAR])).toEqual(readingsAt(plain, [FAR]));
    expect(() => (region.strength = 1)).toThrow("region.strength cannot be set, as its handle is disposed");
  });

  test("of clear sky in a storm has no cloud, rain or lightning", () => {
    const weather = new Weather("storm");
    weather.addRegion({ center: ORIGIN, radiusMeters: 5000, weather: "clear" });
    const strikes = strikesOf(weather);
    weather.advance(600);
    expect([coverAround(weather, ORIGIN), weather.precipitationAt(ORIGIN), weather.wetnessAt(ORIGIN)]).toEqual([
      0, 0, 0,
    ]);
    expect(strikes.length).toBeGreaterThan(70);
    expect(Math.min(...strikes.map(({ x, z }) => Math.hypot(x, z)))).toBeGreaterThan(5000);
  });

  test("gives way across its edge, by its strength, and to a later one", () => {
    const weather = new Weather("clear");
    const region = weather.addRegion({ center: ORIGIN, radiusMeters: 2000, edgeMeters: 2000, weather: "snow" });
    expect([2000, 3000, 4000].map((x) => weather.snowCoverAt(at(x)))).toEqual([1, 0.5, 0]);
    region.strength = 0.25;
    expect(weather.snowCoverAt(ORIGIN)).toBe(0.25);
    weather.addRegion({ center: ORIGIN, radiusMeters: 100, weather: "rain" });
    expect([weather.snowCoverAt(ORIGIN), weather.wetnessAt(ORIGIN)]).toEqual([0, 1]);
  });

  test("moves in meters a second along the scene's axes, and the ground dries behind it", () => {
    const weather = new Weather("clear", { metersPerUnit: 10, rightHanded: true });
    const region = weather.addRegion({ center: ORIGIN, radiusMeters: 500, weather: "rain", velocity: [0, 20] });
    weather.advance(500);
    expect(region.center).toEqual(at(0, 1000));
    expect([1000, 800].map((z) => weather.precipitationAt(at(0, z)))).toEqual([0.55, 0]);
    const [ahead, under, behind, longAgo] = [1200, 1000, 800, 0].map((z) => weather.wetnessAt(at(0, z)));
    expect([ahead, under, behind > 0.5 && behind < 1, longAgo]).toEqual([0, 1, true, 0]);
    region.velocity = [10, 0];
    weather.advance(100);
    expect(region.center).toEqual(at(100, 1000));
  });

  test("that differs from the weather only in cover takes no deck of its own", () => {
    const weather = new Weather("fair");
    weather.addRegion({ center: ORIGIN, radiusMeters: 20_000, weather: { ...weather.current, cover: 0.8 } });
    const before = places(200, 1900, 20_000).map((each) => weather.densityAt(each));
    expect(weather.cloudscape.decks).toHaveLength(1);
    weather.set("storm", { seconds: 100 });
    expect(weather.cloudscape.decks).toHaveLength(2);
    expect(places(200, 1900, 20_000).map((each) => weather.densityAt(each))).toEqual(
      before.map((value) => expect.closeTo(value, 9)),
    );
  });

  test("is one of up to 32, each of which keeps its own heights", () => {
    const weather = new Weather("clear");
    const bases = Array.from({ length: 32 }, (_, i) => 300 + 150 * i);
    for (const [i, baseMeters] of bases.entries()) {
      const layers = [
        { genus: i % 2 ? "stratus" : "altostratus", baseMeters, topMeters: baseMeters + 400, variation: 0 },
      ];
      weather.addRegion({ center: at(30_000 * i), radiusMeters: 5000, weather: { layers } });
    }
    const isCloud = (i, above) => weather.densityAt(at(30_000 * i, 0, bases[i] + above)) > 0;
    expect(bases.map((_, i) => [-100, 200, 500].map((above) => isCloud(i, above)))).toEqual(
      Array(32).fill([false, true, false]),
    );
    expect(() => weather.addRegion(STORM)).toThrow("cannot add more than 32 regions");
  });
});

describe("a front", () => {
  test("starts with no jump, comes from its side, takes its seconds at the focus, and ends everywhere", () => {
    const weather = new Weather("fair");
    const before = readingsAt(weather, places(50));
    weather.set("rain", FROM_WEST);
    expect(readingsAt(weather, places(50))).toEqual(before);
    weather.advance(300);
    expect(weather.current.cover).toBeCloseTo(0.625);
    const sides = [at(-15_000), at(15_000)];
    expect(sides.map((each) => coverAround(weather, each, 15_000))).toEqual([1, expect.closeTo(0.25, 0.6)]);
    expect(sides.map((each) => weather.precipitationAt(each))).toEqual([0.55, 0]);
    expect(sides.map((each) => Math.round(weather.wetnessAt(each)))).toEqual([1, 0]);
    weather.advance(300 + 15_000 / 15);
    expect([weather.precipitationAt(sides[1]), weather.precipitationAt(at(25_000))]).toEqual([0.55, 0]);
    weather.advance(30_000);
    expect([weather.precipitationAt(at(1e7)), weather.save().fade.fronts]).toEqual([0.55, []]);
  });

  test("opens no gap between two overcasts", () => {
    const weather = new Weather("overcast");
    weather.set("snow", FROM_WEST);
    weather.advance(300);
    expect(coverAround(weather, ORIGIN, 8000)).toBeGreaterThan(0.95);
  });

  test("can be repeated, followed by others, and faded out, all with no jump", () => {
    const weather = new Weather("layered");
    const line = Array.from({ length: 30 }, (_, i) => at(2000 * i - 20_000));
    const commands = [
      ["rain", FROM_WEST],
      ["rain", FROM_WEST],
      ["cloudy", FROM_WEST],
      ["storm", { seconds: 500 }],
      ["wispy", FROM_WEST],
      ["clear", { seconds: 200 }],
    ];
    const counts = commands.map(([name, options]) => {
      const before = readingsAt(weather, line);
      weather.set(name, options);
      expect(readingsAt(weather, line)).toEqual(before.map((value) => expect.closeTo(value, 6)));
      weather.advance(250);
      return weather.save().fade.fronts.length;
    });
    expect(counts).toEqual([1, 1, 2, 2, 3, 0]);
    expect(() => weather.set("rain", { front: FROM_WEST.front })).toThrow("options.seconds got undefined");
  });

  test("brings its lightning on its own side first", () => {
    const weather = new Weather("fair");
    const strikes = strikesOf(weather);
    weather.set("storm", FROM_WEST);
    weather.advance(280);
    expect(strikes.length).toBeGreaterThan(10);
    expect(mean(strikes.map(({ x }) => x))).toBeLessThan(-3000);
  });
});

describe("a map", () => {
  const MAP = { layer: 0, width: 4, height: 4, center: at(1000, 2000), sizeMeters: 40_000 };
  /** Cloud in the north-west alone. */
  const cover = [1, 1, 0, 0, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
  const QUARTERS = [at(-14_000, 17_000), at(16_000, 17_000), at(-14_000, -13_000), at(16_000, -13_000)];
  const quartersOf = (weather) => QUARTERS.map((center) => coverAround(weather, center));

  test.each([
    ["an array", { cover }],
    [
      "an image",
      {
        cover: { width: 4, height: 4, data: Uint8ClampedArray.from(cover.flatMap((each) => [255, 0, 0, 255 * each])) },
      },
    ],
  ])("from %s sets the cover, north first, holds against the wind, and leaves the rest", (_, source) => {
    const weather = new Weather("fair");
    weather.setMap({ ...MAP, ...source });
    weather.advance(3000);
    expect(quartersOf(weather)).toEqual([1, 0, 0, 0]);
    expect(coverAround(weather, at(80_000), 40_000)).toBeCloseTo(0.25, 0.7);
  });

  test("can be repainted in part, replaced and disposed", () => {
    const weather = new Weather("clear");
    const map = weather.setMap({ ...MAP, cover });
    map.paint({ x: 2, y: 2, width: 2, height: 2, cover: [1, 1, 1, 1] });
    expect(quartersOf(weather)).toEqual([1, 0, 0, 1]);
    expect(() => map.paint({ x: 3, width: 2, height: 1, cover: [1, 1] })).toThrow("patch.x got 3");
    weather.setMap({ ...MAP, cover: cover.toReversed() });
    expect(() => map.paint({ width: 1, height: 1, cover: [1] })).toThrow("was replaced");
    map.dispose();
    expect(quartersOf(weather)).toEqual([0, 0, 0, 1]);
    weather.maps[0].dispose();
    expect(quartersOf(weather)).toEqual([0, 0, 0, 0]);
  });

  test("sets its own layer alone, and lies under regions", () => {
    const weather = new Weather({ layers: [{ genus: "stratus" }, { genus: "altostratus" }] });
    weather.setMap({ ...MAP, layer: 1, cover });
    weather.addRegion({ center: QUARTERS[0], radiusMeters: 1000, weather: "clear" });
    const isCloud = (center, y) => weather.densityAt({ ...center, y }) > 0;
    expect([
      isCloud(QUARTERS[3], 400),
      isCloud(QUARTERS[3], 4500),
      isCloud(at(-9000, 12_000), 4500),
      isCloud(QUARTERS[0], 4500),
    ]).toEqual([true, false, true, false]);
  });

  test.each([
    [{ cover: cover.slice(1) }, "map.cover has 15 values; expected 16, for 4 × 4"],
    [{ cover: cover.with(5, 255) }, "map.cover.5 got 255; expected a number from 0 to 1"],
    [{ cover, width: 2049 }, "map.width got 2049; expected a whole number from 1 to 2048"],
    [{ cover, layer: 4 }, "map.layer got 4"],
    [{ cover, center: undefined }, "map.center got undefined"],
    [{ cover: "clouds.png" }, 'map.cover got "clouds.png"; expected an array'],
  ])("that is bad is refused with its path, and the old one stays (%#)", (changes, message) => {
    const weather = new Weather();
    const map = weather.setMap({ ...MAP, cover });
    expect(() => weather.setMap({ ...MAP, ...changes })).toThrow(message);
    expect(weather.maps).toEqual([map]);
  });
});

describe("all of it together", () => {
  function build() {
    const weather = new Weather("layered", { seed: 5 });
    weather.addRegion({ ...STORM, center: at(9000), velocity: [-5, 3] });
    weather.setMap({ layer: 1, width: 2, height: 1, cover: [0.1, 0.9], center: ORIGIN, sizeMeters: [50_000, 30_000] });
    weather.set("showers", FROM_WEST);
    return weather;
  }

  test("is the same at any frame rate", () => {
    const [slow, fast] = [1, 900].map((steps) => {
      const weather = build();
      const strikes = strikesOf(weather);
      for (let i = 0; i < steps; i++) weather.advance(450 / steps);
      return [...readingsAt(weather, places(40)), ...strikes.map(({ x }) => x)];
    });
    expect(fast).toEqual(slow.map((value) => expect.closeTo(value, 4)));
  });

  test("is saved, and a damaged save changes nothing", () => {
    const weather = build();
    weather.advance(200);
    const copy = copyOf(weather);
    const strikes = [weather, copy].map(strikesOf);
    for (const each of [weather, copy]) each.advance(200);
    expect([readingsAt(copy, places(40)), strikes[1], copy.save()]).toEqual([
      readingsAt(weather, places(40)),
      strikes[0],
      weather.save(),
    ]);
    const damaged = build().save();
    damaged.maps[0].cover = "AA";
    expect(() => copy.restore(damaged)).toThrow('saved.maps.0.cover got "AA"; expected 2 bytes in base64');
    expect(copy.save()).toEqual(weather.save());
  });
});
