import { Governor } from "./governor.ts";

const BUDGET = 1000 / 60;

/** Runs for some seconds on a machine with these frame times, and returns each change with its second. */
function run(governor, seconds, timeOf) {
  const changes = [];
  for (let now = 0, frame = 0; now < 1000 * seconds; frame++) {
    const milliseconds = timeOf(governor.choice, frame);
    now += milliseconds;
    if (governor.observe(milliseconds, BUDGET)) changes.push([governor.choice, now / 1000]);
  }
  return changes;
}
const choices = (changes) => changes.map(([choice]) => choice);
const synced = (milliseconds) => BUDGET * Math.ceil(milliseconds / BUDGET);

test("it steps down within seconds to the finest level that fits", () => {
  const changes = run(new Governor(), 20, (level) => ({ low: 9, medium: 24, high: 60 })[level]);
  expect(choices(changes)).toEqual(["medium", "low"]);
  expect(changes[1][1]).toBeLessThan(3);
});

test("a machine with time to spare gets ultra, and one that just keeps up stays at high", () => {
  expect(choices(run(new Governor(), 600, (level) => ({ high: 4, ultra: 9 })[level]))).toEqual(["ultra"]);
  expect(run(new Governor(), 600, () => BUDGET)).toEqual([]);
});

test("hitches change nothing", () => {
  expect(run(new Governor(), 600, (_, frame) => (frame % 20 === 0 ? 300 : BUDGET))).toEqual([]);
});

test("on the edge between two levels, it tries the finer one at most four times in an hour", () => {
  const changes = run(new Governor(), 3600, (level) => synced({ medium: 15, high: 18 }[level]));
  expect(choices(changes).filter((choice) => choice === "high").length).toBeLessThanOrEqual(4);
  expect(changes.at(-1)[0]).toBe("medium");
});

test("it comes back up once a passing load is over", () => {
  const governor = new Governor();
  run(governor, 5, () => 50);
  expect(governor.choice).toBe("low");
  run(governor, 70, () => BUDGET);
  expect(governor.choice).toBe("high");
});
