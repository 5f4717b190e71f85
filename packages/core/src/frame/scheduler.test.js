import { Revision, Scheduler } from "./scheduler.ts";

const CALM = { sky: false, world: false, screen: false };
const CUT = { sky: true, world: true, screen: true };

/** Tasks that say what a test tells them to, once. Each frame returns the work done, as "name first+count". */
function setUp(options) {
  const lights = new Revision();
  const tasks = {};
  let [log, verdicts] = [[], {}];
  for (const [name, { inputs = [], ...rest }] of Object.entries(options)) {
    tasks[name] = {
      ...rest,
      get inputs() {
        return inputs.map((input) => tasks[input] ?? input);
      },
      update: () => verdicts[name] ?? "same",
      encode: (_, { first, count, isReset, isDraft }) =>
        log.push(`${name} ${first}+${count}${isDraft ? " draft" : isReset ? " reset" : ""}`),
    };
  }
  const scheduler = new Scheduler(Object.values(tasks), new Map([["lights", lights]]));
  const frame = (said = {}, cuts = CALM) => {
    [log, verdicts] = [[], said];
    scheduler.plan(null, cuts);
    scheduler.encode(null);
    return log.join(", ");
  };
  return { frame, lights, first: frame() };
}

test("everything runs whole in the first frame, in the order of the stages, and then rests", () => {
  const { first, frame } = setUp({ late: { stage: "draw" }, early: { steps: 4 } });
  expect([first, frame(), frame({}, CUT)]).toEqual(["early 0+4 reset, late 0+1 reset", "", ""]);
});

test("a change is worked off in steps, and reaches those who depend on it when the round ends", () => {
  const { frame, lights } = setUp({
    table: { inputs: ["lights"], steps: 5, stepsPerFrame: 2 },
    user: { inputs: ["table"] },
  });
  lights.changes++;
  expect([frame(), frame(), frame(), frame()]).toEqual(["table 0+2", "table 2+2", "table 4+1, user 0+1", ""]);
});

test("a change in the middle of a round earns a whole round after it", () => {
  const { frame } = setUp({ a: { steps: 2 } });
  expect([frame({ a: "changed" }), frame({ a: "changed" }), frame(), frame(), frame()]).toEqual([
    "a 0+1",
    "a 1+1",
    "a 0+1",
    "a 1+1",
    "",
  ]);
});

test("a task takes its rounds and no more", () => {
  const { frame } = setUp({ a: { rounds: 3 } });
  expect([frame(), frame(), frame()]).toEqual(["a 0+1", "a 0+1", ""]);
});

test("a cut finishes what is stale at once, and resets histories of its kind", () => {
  const { frame } = setUp({ a: { steps: 3 }, world: { history: "world" }, screen: { history: "screen" } });
  frame({ a: "changed" });
  expect(frame({}, { ...CALM, screen: true })).toBe("a 1+1, screen 0+1 reset");
  expect(frame({}, CUT)).toBe("a 0+3 reset, world 0+1 reset, screen 0+1 reset");
});

test("a reset passes down a chain, and to nothing else", () => {
  const { frame } = setUp({ a: {}, b: { inputs: ["a"] }, c: { inputs: ["b"], steps: 2 }, other: {} });
  expect(frame({ a: "reset" })).toBe("a 0+1 reset, b 0+1 reset, c 0+2 reset");
});

test("a task that is off does nothing, tells its readers once, and comes back whole", () => {
  const { frame } = setUp({ a: { steps: 2 }, b: { inputs: ["a"] } });
  expect([frame({ a: "off" }), frame({ a: "off" }), frame()]).toEqual(["b 0+1", "", "a 0+2 reset, b 0+1"]);
});

test("tasks that depend on each other run once a frame", () => {
  const { frame } = setUp({ a: { inputs: ["b"] }, b: { inputs: ["a"] } });
  expect([frame(), frame()]).toEqual(["a 0+1, b 0+1", "a 0+1, b 0+1"]);
});

test("an unknown stage or input is refused with what would do", () => {
  expect(() => setUp({ a: { stage: "clouds" } })).toThrow(/stage got "clouds"; expected one of tables, air/);
  expect(() => setUp({ a: { inputs: ["sun"] } })).toThrow(/inputs got "sun"; expected "lights"/);
});

test("a task that drafts gets one frame for that, and then a whole round at its usual pace", () => {
  const { first, frame } = setUp({ a: { steps: 2, drafts: true }, user: { inputs: ["a"] } });
  expect([first, frame(), frame(), frame()]).toEqual(["a 0+2 draft, user 0+1 reset", "a 0+1", "a 1+1, user 0+1", ""]);
});

test("a cut leaves the refinement of a draft alone unless its inputs changed, and settling does it all at once", () => {
  const { frame } = setUp({ a: { steps: 4, drafts: true } });
  const settling = { ...CUT, isSettling: true };
  expect([frame({}, CUT), frame({ a: "changed" }, CUT), frame({}, settling), frame()]).toEqual([
    "a 0+1",
    "a 0+4 draft",
    "a 0+4 reset",
    "",
  ]);
});
