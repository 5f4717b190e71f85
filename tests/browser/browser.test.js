// One file, so that its parts share one build of the site.
import { describeEditor } from "./editor.js";
import { describeEnvironment } from "./environment.js";
import { describeFallback } from "./fallback.js";
import { describeInspector } from "./inspector.js";
import { describePlayground } from "./playground.js";
import { Site } from "./site.js";

const site = new Site();
beforeAll(() => site.start());
afterAll(() => site.stop());

describe.each([
  ["the playground", describePlayground],
  ["the environment", describeEnvironment],
  ["a bake", describeFallback],
  ["the Node Material Editor", describeEditor],
  ["the Inspector", describeInspector],
])("%s", (_, describePart) => {
  describePart(site);
  afterEach(() => expect(site.faults.splice(0)).toEqual([]));
  afterAll(() => site.closePages());
});
