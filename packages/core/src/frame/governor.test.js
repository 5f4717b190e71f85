// The governor on the recorded frames of the benchmark's game, played back on faster GPUs.
import { readFileSync } from "node:fs";
import { loadPresets, resolveQuality } from "@welkin/settings";
import { Governor } from "./governor.ts";
import { Ladder } from "./ladder.ts";

const { rungs: RECORDED } = JSON.parse(readFileSync("packages/core/fixtures/timings.json", "utf8"));
const BUDGET = 1000 / 60;
const SHOT_SECONDS = 7;
const ladder = new Ladder();
const HIGH = ladder.start;
const MEDIUM = HIGH - 3;

/**
 * Plays the game for some seconds on a GPU that is `speed` times as fast as the recorded one. The app adds its own
 * milliseconds to the GPU, which may be a function of the second, and takes `script` on the CPU.
 */
function play(seconds, { speed, app = 0, script = 4, isSynced = false, hasTimer = false }) {
  const governor = new Governor(ladder, BUDGET);
  const frames = [];
  let [shown, late] = [0, 0];
  for (let now = 0; now < seconds; shown++) {
    const shots = RECORDED[governor.rung];
    const shot = shots[Math.floor(now / SHOT_SECONDS) % shots.length];
    const [whole, sky] = shot[shown % shot.length].map((time) => time / speed);
    let frame = Math.max(whole + (app.call?.(null, now) ?? app), script);
    if (isSynced) {
      // A browser queues a frame or two, so a slow GPU misses only some of the display's turns.
      late = Math.max(late + frame - BUDGET, 0);
      frame = BUDGET * (1 + Math.floor(late / BUDGET));
      late %= BUDGET;
    }
    now += frame / 1000;
    governor.observe({ frame, script, sky: hasTimer ? sky : undefined });
    frames.push({ now, frame, rung: governor.rung });
  }
  const after = (second) => frames.filter(({ now }) => now > second);
  const steps = frames.filter(({ rung }, i) => rung !== (frames[i - 1]?.rung ?? HIGH));
  return {
    steps,
    last: governor.rung,
    rungsAfter: (second) => [...new Set(after(second).map(({ rung }) => rung))].sort(),
    meanAfter: (second) => (1000 * (frames.at(-1).now - second)) / after(second).length,
  };
}

const MACHINES = [false, true].flatMap((isSynced) => [false, true].map((hasTimer) => ({ isSynced, hasTimer })));

describe.each(MACHINES)("synced to a display: $isSynced, with timestamps: $hasTimer", (machine) => {
  test.each([33, 36, 40, 44, 48, 55, 70])(
    "on a GPU %i times as fast it holds the budget, and does not hunt",
    (speed) => {
      const { steps, meanAfter, rungsAfter } = play(3600, { ...machine, speed });
      expect(meanAfter(10)).toBeLessThan(1.06 * BUDGET);
      expect(steps.filter(({ now }) => now > 600).length).toBeLessThanOrEqual(4);
      expect(rungsAfter(600).length).toBeLessThanOrEqual(2);
      expect(rungsAfter(0)).not.toContain(0);
    },
  );

  test("it gives up no more than it must", () => {
    expect(play(600, { ...machine, speed: 55 }).rungsAfter(0)[0]).toBe(HIGH);
    expect(play(600, { ...machine, speed: 40 }).last).toBeGreaterThanOrEqual(MEDIUM);
  });

  test("a GPU that no other rung suits gets `low` within seconds", () => {
    expect(play(60, { ...machine, speed: 15 }).rungsAfter(5)).toEqual([0]);
  });

  test("an app whose own JavaScript is over the budget keeps its sky", () => {
    expect(play(600, { ...machine, speed: 55, script: 30 }).steps).toEqual([]);
  });

  test("an app whose own passes are over the budget keeps its sky, but for one trial where there is no timer", () => {
    const { rungsAfter } = play(3600, { ...machine, speed: 150, app: 30 });
    expect(rungsAfter(machine.hasTimer ? 0 : 5)).toEqual([HIGH]);
    expect(rungsAfter(0)).not.toContain(0);
  });

  test("hitches change nothing", () => {
    const app = (now) => (now % 1 < 0.02 ? 300 : 0);
    expect(play(600, { ...machine, speed: 60, app }).rungsAfter(0)[0]).toBe(HIGH);
  });

  test("it comes back up once a passing load is over", () => {
    const { rungsAfter } = play(120, { ...machine, speed: 55, app: (now) => (now < 10 ? 6 : 0) });
    expect(rungsAfter(0)[0]).toBeLessThan(HIGH);
    expect(rungsAfter(60)[0]).toBeGreaterThanOrEqual(HIGH);
  });
});

test("a GPU with time to spare climbs to the top, where the frames show that time", () => {
  expect(play(60, { speed: 300 }).last).toBe(ladder.rungs.length - 1);
  expect(play(600, { speed: 300, isSynced: true }).steps).toEqual([]);
});

test("over `low`, every rung is a sound quality that keeps every feature and every table's size", () => {
  const high = resolveQuality("high");
  expect(ladder.rungs).toHaveLength(RECORDED.length);
  expect([ladder.rungs[0], ladder.rungs[HIGH]]).toEqual([resolveQuality("low"), high]);
  for (const rung of ladder.rungs.slice(1)) {
    const { shadowSize, panoramaWidth } = high.clouds;
    expect(resolveQuality(rung)).toMatchObject({ ...high, clouds: { shadowSize, panoramaWidth }, fog: {} });
    expect(Math.min(rung.clouds.shaftSamples, rung.fog.slices)).toBeGreaterThan(0);
  }
});

test("a user's presets stand in the ladder in place of the shipped ones of their names", async () => {
  const { quality } = await loadPresets({
    version: 1,
    quality: { Medium: { clouds: { resolutionScale: 0, steps: 20 } } },
  });
  const { rungs } = new Ladder(quality);
  expect(rungs[MEDIUM].clouds.steps).toBe(20);
  for (const rung of rungs) expect(resolveQuality(rung)).toEqual(rung);
});
