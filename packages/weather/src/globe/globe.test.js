import { Weather } from "../weather.ts";
import { copyOf, mean, strikesOf } from "../support.js";

const WGS84 = { globe: { ellipsoid: "wgs84" }, rightHanded: true };
const DEGREE_METERS = (6_360_000 * Math.PI) / 180;
const CUMULUS = { cover: 0.4, type: 1, baseMeters: 1500, topMeters: 3200, extinctionPerMeter: 0.075, wind: [10, 0] };

/** A position some meters east and north of a place. */
function near({ globe }, place, east, north, heightMeters = 0) {
  const [start, axes] = [globe.positionAt(place), globe.axesAt(place)];
  const moved = (axis) => start[axis] + east * axes.east[axis] + north * axes.north[axis];
  return globe.positionAt({ ...globe.placeAt({ x: moved("x"), y: moved("y"), z: moved("z") }), heightMeters });
}

/** A weather with the same cover all over its globe. */
function even(options, preset = CUMULUS) {
  const weather = new Weather(preset, { globe: true, ...options });
  weather.setMap({ layer: 0, width: 1, height: 1, cover: [CUMULUS.cover] });
  return weather;
}

const spread = (i, side) => [side * (((i * 0.7548777) % 1) - 0.5), side * (((i * 0.5698403) % 1) - 0.5)];

describe("the helpers", () => {
  test("give WGS 84's own coordinates", () => {
    const { globe } = new Weather("clear", WGS84);
    // The worked example of EPSG's guidance note 7-2.
    const place = { latitude: 53 + 48 / 60 + 33.82 / 3600, longitude: 2 + 7 / 60 + 46.38 / 3600, heightMeters: 73 };
    const { x, y, z } = globe.positionAt(place);
    expect(Math.hypot(x - 3_771_793.968, y - 140_253.342, z - 5_124_304.349)).toBeLessThan(0.01);
  });

  test.each([WGS84, { globe: true }, { globe: true, metersPerUnit: 1000, planetRadiusKm: 3 }])(
    "go there and back in %j",
    (options) => {
      const { globe } = new Weather("clear", options);
      for (const [latitude, longitude, heightMeters] of [
        [0, 0, 0],
        [45, 179.99, 2],
        [-89.99, -120, 8000],
        [12, -60, 4e7],
      ]) {
        const back = globe.placeAt(globe.positionAt({ latitude, longitude, heightMeters }));
        expect(back.latitude).toBeCloseTo(latitude, 8);
        expect(back.longitude).toBeCloseTo(longitude, 8);
        expect(back.heightMeters).toBeCloseTo(heightMeters, 3);
      }
    },
  );

  test("name what is wrong", () => {
    const weather = new Weather("clear", { globe: true });
    expect(() => new Weather("clear", { globe: "wgs84" })).toThrow(
      'options.globe got "wgs84"; expected true, false or { ellipsoid: "wgs84" }',
    );
    expect(() => new Weather("clear", { globe: { ellipsoid: "grs80" } })).toThrow(
      'options.globe.ellipsoid got "grs80"',
    );
    expect(() => weather.globe.positionAt({ latitude: 120, longitude: 0 })).toThrow("place.latitude got 120");
    expect(() => weather.setMap({ layer: 0, width: 8193, height: 1, cover: [] })).toThrow("map.width got 8193");
    expect(() => new Weather().setMap({ layer: 0, width: 1, height: 1, cover: [1] })).toThrow("map.center");
    expect(new Weather().globe).toBeUndefined();
  });
});

test.each([0, 30, 45, 70, 90])("on WGS 84 a layer's base is at its altitude to a meter, at latitude %d", (latitude) => {
  const weather = new Weather({ cover: 1, baseMeters: 9000, topMeters: 10_000, variation: 0, erosion: 0 }, WGS84);
  const densityAt = (heightMeters) =>
    weather.densityAt(weather.globe.positionAt({ latitude, longitude: 77, heightMeters }));
  expect([8999.5, 9000.5].map(densityAt)).toEqual([0, 1]);
});

describe("the clouds", () => {
  const SEEDS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
  const PLACES = {
    "within a ring": { latitude: 21, longitude: 30 },
    "on a seam": { latitude: 46, longitude: 100 },
    "on the equator at the antimeridian": { latitude: 0, longitude: 180 },
    "in the last ring": { latitude: 79, longitude: 180 },
    "on the edge of a cap": { latitude: -80, longitude: 50 },
    "on the north pole": { latitude: 90, longitude: 0 },
    "on the south pole": { latitude: -90, longitude: 0 },
  };

  /** How often a place is in cloud, and how often that differs from a place some meters east, and north. */
  function texture(densityAt, side = 100_000) {
    const samples = Array.from({ length: 2500 }, (_, i) => {
      // A strip, so that a seam fills it.
      const [east, north] = spread(i, side).map((meters, axis) => meters * [4, 0.05][axis]);
      return [
        [0, 0],
        [250, 0],
        [0, 250],
      ].map(([x, z]) => densityAt(east + x, north + z, i % SEEDS.length) > 0);
    });
    return [
      mean(samples.map(([here]) => here)),
      ...[1, 2].map((i) => mean(samples.map((each) => each[0] !== each[i]))),
    ];
  }
  const flat = SEEDS.map((seed) => new Weather(CUMULUS, { seed }));
  const usual = texture((x, z, i) => flat[i].densityAt({ x, y: 1800, z }), 600_000);
  const round = SEEDS.map((seed) => even({ seed }));

  test.each(Object.entries(PLACES))("have a flat world's cover and sizes %s", (_, place) => {
    const [cover, east, north] = texture((x, z, i) => round[i].densityAt(near(round[i], place, x, z, 1800)));
    expect(Math.abs(cover - usual[0])).toBeLessThan(0.06);
    expect(Math.abs(east / north - 1)).toBeLessThan(0.25);
    expect(Math.abs(east / usual[1] - 1)).toBeLessThan(0.25);
  });

  test("do not line their edges up along seams in a storm, whose cells are the widest", () => {
    const storms = SEEDS.map((seed) => even({ seed }, "storm"));
    /** How often cloud ends within 3 km from south to north, on parallels that lie this far apart. */
    const edgesEvery = (degrees) =>
      mean(
        Array.from({ length: 3000 }, (_, i) => {
          const storm = storms[i % SEEDS.length];
          const place = { latitude: ((degrees * i) % 118) - 58, longitude: 0.117 * i };
          const isCloud = (north) => storm.densityAt(near(storm, place, 0, north, 4000)) > 0;
          return isCloud(-1500) !== isCloud(1500);
        }),
      );
    expect(Math.abs(edgesEvery(2) / edgesEvery(Math.SQRT2) - 1)).toBeLessThan(0.25);
  });

  test.each([
    ["the antimeridian", 6360, (along, step) => ({ latitude: along, longitude: 180 * Math.sign(step) - step })],
    ["the middle of a seam", 6360, (along, step) => ({ latitude: 46 + step, longitude: along })],
    ["the edge of a cap", 6360, (along, step) => ({ latitude: 80 + step, longitude: along })],
    ["a small planet's equator", 4, (along, step) => ({ latitude: step, longitude: 2 * along })],
  ])("do not break at %s", (_, planetRadiusKm, placeOf) => {
    const sized = even({ planetRadiusKm });
    const pairs = Array.from({ length: 400 }, (_, i) =>
      [-1e-8, 1e-8].map((step) =>
        sized.densityAt(sized.globe.positionAt({ ...placeOf(0.44 * (i - 200), step), heightMeters: 1800 })),
      ),
    );
    expect(mean(pairs.map(([one]) => one > 0))).toBeGreaterThan(0.1);
    expect(Math.max(...pairs.map(([one, other]) => Math.abs(one - other)))).toBeLessThan(0.01);
  });

  test.each([false, true])("drift east in a west wind wherever they are, with rightHanded %s", (rightHanded) => {
    const moving = even({ rightHanded });
    // Fast, so that the clouds have little time to change on the way.
    moving.adjust({ wind: [30, 0] });
    for (const place of [
      { latitude: -35, longitude: 150 },
      { latitude: 61, longitude: -100 },
    ]) {
      const shadeOf = (east) =>
        Array.from(
          { length: 150 },
          (_, i) => moving.sunColumn(near(moving, place, spread(i, 9000)[0] + east, spread(i, 9000)[1])) < 0.5,
        );
      const before = shadeOf(0);
      moving.advance(20);
      const agreement = (east) => mean(shadeOf(east).map((isShaded, i) => isShaded === before[i]));
      expect(agreement(600)).toBeGreaterThan(0.9);
      expect(agreement(-600)).toBeLessThan(0.75);
    }
  });

  test("gather in systems that leave the mean cover, and the focus, as they were asked for", () => {
    const varied = new Weather(CUMULUS, { globe: true });
    const coverAt = (place, count) =>
      mean(Array.from({ length: count }, (_, i) => varied.sunColumn(near(varied, place, ...spread(i, 30_000))) < 0.5));
    const places = Array.from({ length: 120 }, (_, i) => ({
      latitude: (180 / Math.PI) * Math.asin((i + 0.5) / 60 - 1),
      longitude: (137.5 * i) % 360,
    }));
    const covers = places.map((place) => coverAt(place, 16));
    expect(Math.abs(mean(covers) - CUMULUS.cover)).toBeLessThan(0.08);
    expect(mean(covers.map((cover) => cover < 0.1))).toBeGreaterThan(0.1);
    expect(mean(covers.map((cover) => cover > 0.8))).toBeGreaterThan(0.05);
    const clearest = places[covers.indexOf(0)];
    varied.setFocus(varied.globe.positionAt(clearest));
    expect(Math.abs(coverAt(clearest, 300) - CUMULUS.cover)).toBeLessThan(0.1);
  });
});

describe("places", () => {
  const AIRPORTS = [
    { latitude: 51.48, longitude: -0.46 },
    { latitude: -17.76, longitude: 179.99 },
    { latitude: -90, longitude: 0 },
  ];

  test.each(AIRPORTS)("a region is a disc at its own place, %j, in a save too", (place) => {
    const weather = new Weather("clear", WGS84);
    for (const each of AIRPORTS)
      weather.addRegion({
        center: weather.globe.positionAt(each),
        radiusMeters: 20_000,
        edgeMeters: 1000,
        weather: each === place ? "rain" : "fog",
      });
    for (const each of [weather, copyOf(weather, WGS84)]) {
      const rainAt = (east, north) => each.precipitationAt(near(each, place, east, north));
      expect([rainAt(19_800, 0), rainAt(0, -19_800), rainAt(-21_200, 0), rainAt(0, 21_200)]).toEqual([
        0.55, 0.55, 0, 0,
      ]);
      expect(each.wetnessAt(each.globe.positionAt(place))).toBe(1);
      for (const other of AIRPORTS)
        if (other !== place) expect(each.visibilityMetersAt(each.globe.positionAt(other))).toBeLessThan(2000);
    }
  });

  test("a region moves north and east, over the antimeridian", () => {
    const weather = new Weather("clear", { globe: true });
    const center = weather.globe.positionAt({ latitude: 0, longitude: 179.95 });
    const region = weather.addRegion({ center, radiusMeters: 1000, weather: "rain", velocity: [20, 10] });
    weather.advance(1000);
    const { latitude, longitude } = weather.globe.placeAt(region.center);
    expect(latitude).toBeCloseTo(10_000 / DEGREE_METERS, 4);
    expect(longitude).toBeCloseTo(-180.05 + 20_000 / DEGREE_METERS, 4);
  });

  test("a region keeps its course, however often it is written to", () => {
    const weather = new Weather("clear", { globe: true });
    const options = {
      center: weather.globe.positionAt({ latitude: 60, longitude: 0 }),
      radiusMeters: 1000,
      weather: "clear",
      velocity: [20, 5],
    };
    const [left, touched] = [weather.addRegion(options), weather.addRegion(options)];
    for (let hour = 0; hour < 6; hour++) {
      weather.advance(3600);
      touched.strength = 1;
    }
    for (const axis of ["x", "y", "z"]) expect(touched.center[axis]).toBeCloseTo(left.center[axis], 1);
  });

  test("a front comes from its azimuth at the focus, and lightning strikes around there", () => {
    const weather = new Weather("clear", { globe: true });
    const place = { latitude: -33, longitude: 151 };
    weather.setFocus(weather.globe.positionAt(place));
    weather.set("rain", { seconds: 600, front: { fromAzimuth: 270, metersPerSecond: 20 } });
    weather.advance(300);
    expect([-7000, 7000].map((east) => weather.precipitationAt(near(weather, place, east, 0)))).toEqual([0.55, 0]);
    const strikes = strikesOf(weather);
    weather.set("storm");
    weather.advance(120);
    expect(strikes.length).toBeGreaterThan(5);
    for (const strike of strikes) {
      expect(Math.abs(weather.globe.placeAt(strike).longitude - place.longitude)).toBeLessThan(0.13);
      expect(strike.thunderSeconds).toBeLessThan(35);
    }
  });

  test("a global map has its rows from the north and its columns from 180° west, up to 8,192 × 4,096", () => {
    const weather = new Weather("overcast", WGS84);
    const [width, height] = [8192, 4096];
    const map = weather.setMap({ layer: 0, width, height, cover: new Uint8Array(width * height) });
    map.paint({ x: 6143, y: 1023, width: 2, height: 2, cover: [1, 1, 1, 1] });
    const sunAt = (latitude, longitude) => weather.sunColumn(weather.globe.positionAt({ latitude, longitude }));
    expect(sunAt(45, 90)).toBeLessThan(0.05);
    expect([sunAt(45.07, 90), sunAt(44.93, 90), sunAt(-45, 90), sunAt(45, -90)]).toEqual([1, 1, 1, 1]);
  });

  test("a map with a center covers its meters there", () => {
    const weather = new Weather("overcast", { globe: true });
    const place = { latitude: 60, longitude: 180 };
    weather.setMap({
      layer: 0,
      width: 1,
      height: 1,
      cover: [0],
      center: weather.globe.positionAt(place),
      sizeMeters: 20_000,
    });
    const isSunny = (east, north) => weather.sunColumn(near(weather, place, east, north)) > 0.9;
    expect([isSunny(9500, 0), isSunny(-9500, 9500), isSunny(11_500, 0), isSunny(0, -11_500)]).toEqual([
      true,
      true,
      false,
      false,
    ]);
  });
});
