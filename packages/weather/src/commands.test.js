// Commands in any order and at any rate, and observers that misbehave.
import { jest } from "@jest/globals";
import { SettingsError } from "@welkin/settings";
import fc from "fast-check";
import { Weather } from "./index.ts";

const ORIGIN = { x: 0, y: 0, z: 0 };
const amountsOf = (choice) => new Weather(choice).current;

function play(weather, seconds, eachFrame, rate = 60) {
  for (let frame = 0; frame < seconds * rate; frame++) {
    eachFrame(frame / rate);
    weather.advance(1 / rate);
  }
}

function thunderstorm(lightningPerMinute) {
  const weather = new Weather({ ...amountsOf("storm"), lightningPerMinute });
  const heard = [];
  const listen = () => weather.onLightningObservable.add((strike) => heard.push(strike));
  return { weather, heard, listen };
}

afterEach(() => jest.restoreAllMocks());

describe("adjust in mid-fade", () => {
  test.each([
    ["fog", "storm", 59, { baseMeters: 2000 }, "topMeters"],
    ["fog", "storm", 30, { baseMeters: 2000 }, "topMeters"],
    ["fair", "fog", 50, { topMeters: 1000 }, "baseMeters"],
  ])("from %s to %s, %i s in, takes %j, moves no %s, and ends on time", (from, to, seconds, changes, other) => {
    const weather = new Weather(from);
    weather.set(to, { seconds: 60 });
    weather.advance(seconds);
    const before = structuredClone(weather.current);
    weather.adjust(changes);
    expect(weather.current).toEqual({ ...before, ...changes, [other]: before[other] });
    weather.restore(weather.save());
    weather.advance(60 - seconds);
    expect(weather.current).toEqual({ ...amountsOf(to), ...changes });
  });

  test("a base above the present top pushes that up, and one above the last top is refused", () => {
    const weather = new Weather("fog");
    weather.set("storm", { seconds: 60 });
    weather.adjust({ baseMeters: 5000 });
    expect(weather.current).toMatchObject({ baseMeters: 5000, topMeters: 5010 });
    expect(() => weather.adjust({ baseMeters: 19_000 })).toThrow(
      /topMeters is not given, so it is \d+; expected at least 10 above/,
    );
  });
});

describe("set in every frame", () => {
  test.each([30, 144])("at %i frames a second is the same as set once", (rate) => {
    const [once, always] = [new Weather("clear"), new Weather("clear")];
    once.set("overcast", { seconds: 10 });
    for (const seconds of [5, 55]) {
      play(once, seconds, () => {}, rate);
      play(always, seconds, () => always.set("overcast", { seconds: 10 }), rate);
      expect(always.save()).toEqual(once.save());
    }
    expect(always.current).toEqual(amountsOf("overcast"));
  });

  test.each([
    ["with the time that is left", (weather, time) => weather.set("rain", { seconds: 10 - time })],
    [
      "with an amount that creeps",
      (weather, time) => weather.set({ ...amountsOf("rain"), cirrus: time / 20 }, { seconds: 10 }),
    ],
    [
      "with adjust after it",
      (weather, time) => (
        weather.set("rain", { seconds: 10 }),
        weather.adjust({ wind: [time, 0] }),
        weather.adjust({ cirrus: 1 })
      ),
    ],
    ["after another set", (weather) => (weather.set("snow", { seconds: 3 }), weather.set("rain", { seconds: 10 }))],
  ])("%s is halfway in half the time, and arrives", (_, command) => {
    const weather = new Weather("clear");
    const { cover, precipitation } = amountsOf("rain");
    play(weather, 5, (time) => command(weather, time));
    expect(weather.current.cover).toBeCloseTo(cover / 2, 6);
    play(weather, 5, (time) => command(weather, 5 + time));
    expect(weather.current).toMatchObject({
      cover: expect.closeTo(cover, 6),
      precipitation: expect.closeTo(precipitation, 6),
    });
  });

  test("is no jump where it cuts to what is there", () => {
    const weather = new Weather("clear");
    play(weather, 1, () => weather.set("rain"));
    expect(weather.jumps).toBe(1);
  });
});

test("the same weather in another time starts a new fade, and so does a fade after a cut", () => {
  const weather = new Weather("clear");
  weather.set("overcast", { seconds: 100 });
  weather.advance(10);
  weather.set("overcast", { seconds: 2 });
  weather.advance(2);
  expect(weather.current.cover).toBe(1);
  weather.set("clear", { seconds: 10 });
  weather.advance(5);
  weather.set("overcast");
  weather.set("clear", { seconds: 10 });
  expect(weather.current.cover).toBe(1);
});

test("in any sequence of commands no fade jumps, adjust takes at once, and the state can be saved", () => {
  const oneOf = fc.constantFrom;
  const command = fc.oneof(
    fc.tuple(fc.constant("set"), oneOf("clear", "fair", "storm", "fog"), fc.record({ seconds: oneOf(0, 1, 10, 10) })),
    fc.tuple(
      fc.constant("adjust"),
      oneOf({ baseMeters: 0.1 }, { baseMeters: 2000.1 }, { topMeters: 1000.7 }, { cirrus: 1 }),
    ),
    fc.tuple(fc.constant("advance"), oneOf(0, 0.01, 3, 9.9)),
  );
  const property = fc.property(fc.array(command, { minLength: 20, maxLength: 20 }), (commands) => {
    const weather = new Weather("fog");
    for (const [name, value, options] of commands) {
      const [before, saved] = [structuredClone(weather.current), weather.save()];
      const { baseMeters, topMeters } = { ...saved.fade.to, ...(name === "adjust" && value) };
      if (topMeters < baseMeters + 10) {
        expect(() => weather.adjust(value)).toThrow(SettingsError);
        expect(weather.save()).toEqual(saved);
        continue;
      }
      weather[name](value, options);
      if (name === "adjust") expect(weather.current).toMatchObject({ cover: before.cover, ...value });
      if (options?.seconds > 0) expect(weather.current).toEqual(before);
      new Weather().restore(weather.save());
    }
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

describe("an observer of lightning", () => {
  test("that throws is logged, and the others hear every strike", () => {
    const logged = jest.spyOn(console, "error").mockImplementation(() => {});
    const { weather, heard, listen } = thunderstorm(8);
    const fault = new Error("no such sound");
    weather.onLightningObservable.add(() => {
      throw fault;
    });
    listen();
    weather.advance(120);
    expect(heard).toHaveLength(16);
    expect(logged.mock.calls).toEqual(Array(16).fill([expect.stringMatching(/onLightningObservable threw/), fault]));
  });

  test("that steps the weather leaves the strikes in their order", () => {
    const [plain, hurried] = [thunderstorm(8), thunderstorm(8)];
    const observer = hurried.weather.onLightningObservable.add(() => {
      observer.remove();
      hurried.weather.advance(60);
    });
    for (const { listen } of [plain, hurried]) listen();
    plain.weather.advance(120);
    hurried.weather.advance(60);
    expect(hurried.heard).toHaveLength(16);
    expect(hurried.heard).toEqual(plain.heard);
  });

  test("that causes a strike for each one is stopped, and told so", () => {
    const logged = jest.spyOn(console, "error").mockImplementation(() => {});
    const { weather, heard, listen } = thunderstorm(0);
    listen();
    weather.onLightningObservable.add(() => weather.strike(ORIGIN, false));
    weather.strike(ORIGIN, false);
    weather.advance(1);
    expect(heard).toHaveLength(102);
    expect(logged.mock.calls).toEqual([[expect.stringMatching(/causes an event for each one/)]]);
  });

  test("that is removed by another hears no more, and one that clears the sky ends the storm", () => {
    const { weather, heard, listen } = thunderstorm(60);
    weather.onLightningObservable.add(() => (listener.remove(), weather.set("clear")));
    const listener = listen();
    play(weather, 60, () => {}, 10);
    expect([heard, weather.save().strikes, weather.current]).toEqual([[], 1, amountsOf("clear")]);
  });
});

test("a frame of 1,600 s places eight strikes, and leaves the state that short frames do, to the last bit", () => {
  const [fast, slow, unheard] = [thunderstorm(120), thunderstorm(120), thunderstorm(120)];
  for (const { weather } of [fast, slow, unheard]) weather.set({ ...weather.current, snow: 1 }, { seconds: 1000 });
  for (const { listen } of [fast, slow]) listen();
  const [placed, placedUnheard] = [fast, unheard].map(({ weather }) => jest.spyOn(weather.cloudscape, "update"));
  fast.weather.step(1600);
  unheard.weather.advance(1600);
  for (let i = 0; i < 1600; i++) slow.weather.step(1);
  // The field is brought up to date for each strike that is placed, and once at the end.
  expect([placed.mock.calls.length, placedUnheard.mock.calls.length]).toEqual([9, 1]);
  expect(slow.heard).toHaveLength(3200);
  expect(fast.heard).toEqual(slow.heard.slice(0, 8));
  for (const { weather } of [fast, unheard]) expect(weather.save()).toEqual(slow.weather.save());
});

test("advance announces the first 10,000 strikes, and counts the rest", () => {
  const { weather, heard, listen } = thunderstorm(120);
  listen();
  weather.advance(1e5);
  expect([heard.length, weather.save().strikes]).toEqual([10_000, 200_000]);
});

describe.each(["clear", "storm"])("under a %s sky", (name) => {
  test.each(["densityAt", "sunColumn", "precipitationAt", "visibilityMetersAt", "setFocus"])(
    "%s refuses what is no position",
    (query) => {
      const weather = new Weather(name);
      for (const [position, message] of [
        [[0, 2, 0], "position got [0,2,0]; expected a Vector3, or an object with x, y and z."],
        [undefined, "position got undefined"],
        [null, "position got null"],
        [5, "position got 5"],
        [Promise.resolve(ORIGIN), "position got a Promise"],
        [{ x: 0, y: 0 }, "position.z got undefined"],
        [{ ...ORIGIN, y: NaN }, "position.y got NaN"],
        [{ ...ORIGIN, x: "1" }, 'position.x got "1"'],
        [{ ...ORIGIN, z: Infinity }, "position.z got Infinity"],
      ]) {
        expect(() => weather[query](position)).toThrow(message);
      }
    },
  );

  test("sunColumn refuses what is no direction", () => {
    const weather = new Weather(name);
    expect(() => weather.sunColumn(ORIGIN, [0, 1, 0])).toThrow("towardLight got [0,1,0]");
    expect(() => weather.sunColumn(ORIGIN, ORIGIN)).toThrow("towardLight got a length of 0");
  });
});
