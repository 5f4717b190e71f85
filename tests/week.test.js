// A week of a climate, with a camera that flies on and on.
import { LEAN, Rig } from "./support/rig.js";
import { Weather } from "babylon-welkin/weather";
import { meterMemory } from "../tools/bench/meters.js";
import { census, liveHeapBytes } from "./support/census.js";
import { grayDifference } from "./support/measures.js";

const DAYS = 7;
/** Each frame takes a real second, in which the clock and the weather run this many. */
const RATE = 1200;
const DAY_FRAMES = 86_400 / RATE;
/** It ends some 900 km from the origin. */
const FRAME_METERS = 1800;
const START = new Date("2031-07-01T12:00:00Z");
const PLACE = { latitude: 46, longitude: 0 };
const QUALITY = { ...LEAN, clouds: { ...LEAN.clouds, steps: 32, lapseBlockSize: 4 }, fog: { rows: 8, slices: 8 } };

const open = (options) =>
  Rig.create({ width: 32, height: 18, hdr: false, sky: { quality: QUALITY, seed: 11 }, ...options });

test("memory stays flat, the clocks keep time, and the picture is that of a new sky in the same place", async () => {
  let memory;
  const rig = await open({ prepare: ({ engine }) => (memory = meterMemory(engine._device)) });
  const { sky, scene } = rig;
  const addBall = (to) => (to.card(300, to.matte()).position.y = -1250);
  addBall(rig);
  sky.setTime(START, { ...PLACE, rate: RATE });
  sky.weather.setClimate("temperate");
  sky.timeScale = RATE;
  const server = new Weather();
  server.restore(sky.weather.save());
  server.setTime(START, { ...PLACE, rate: 1 });
  const spells = [];
  sky.weather.onChangeObservable.add(({ name }) => spells.push(name));
  rig.engine.getDeltaTime = () => 1000;

  const days = [];
  const fly = (to, frame) =>
    to
      .stand(0.8 * FRAME_METERS * frame, 400 + 300 * Math.sin(frame / 9), 0.6 * FRAME_METERS * frame)
      .look(10, 3 * frame);
  for (let day = 0; day < DAYS; day++) {
    let mostBytes = 0;
    await rig.draw(DAY_FRAMES, (frame) => {
      fly(rig, day * DAY_FRAMES + frame + 1);
      server.advance(RATE);
      mostBytes = Math.max(mostBytes, memory.read().bytes);
    });
    days.push({
      mostBytes,
      heap: await liveHeapBytes(),
      census: await census(scene),
      saved: JSON.stringify(sky.save()).length,
    });
  }
  memory.stop();

  expect(new Set(spells).size).toBeGreaterThan(4);
  // By the third day it has had every kind of cloud, whose noises it keeps.
  const [early, last] = [days[2], days.at(-1)];
  expect(last.mostBytes).toBeLessThan(1.05 * Math.max(...days.slice(0, 3).map(({ mostBytes }) => mostBytes)));
  expect(last.heap - early.heap).toBeLessThan(2e6);
  expect(last.saved).toBeLessThan(2 * early.saved);
  expect(last.census).toEqual(days[0].census);

  expect(sky.time - START).toBe(DAYS * 86_400_000);
  expect(sky.weather.save().seconds).toBeCloseTo(DAYS * 86_400, 3);
  expect(sky.weather.save().climate).toEqual(server.save().climate);
  // Fair weather shows how far the air has drifted, whichever the week ends with.
  const shadesOf = (weather) => {
    const copy = new Weather();
    copy.restore(weather.save());
    copy.set("fair");
    return Array.from({ length: 40 }, (_, i) => copy.sunColumn({ x: 900 * i, y: 0, z: 0 }));
  };
  expect(Math.min(...shadesOf(server))).toBeLessThan(0.5);
  expect(shadesOf(sky.weather)).toEqual(shadesOf(server).map((shade) => expect.closeTo(shade, 2)));

  sky.timeScale = 0;
  sky.setTime(sky.time, PLACE);
  const fresh = await open();
  addBall(fresh);
  fly(fresh, DAYS * DAY_FRAMES).sky.restore(sky.save());
  expect(grayDifference(await rig.settled(), await fresh.settled())).toBeLessThan(1);
});
