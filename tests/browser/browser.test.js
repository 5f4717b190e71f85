// One file, so that its parts share one build of the site.
import { isRelease } from "../../tools/headless/releaseTest.js";
import { describeEditor } from "./editor.js";
import { describeEnvironment } from "./environment.js";
import { describeFallback } from "./fallback.js";
import { describeInspector } from "./inspector.js";
import { describePlayground } from "./playground.js";
import { Site } from "./site.js";

const site = new Site();
beforeAll(() => site.start());
afterAll(() => site.stop());

/** Babylon's own interfaces take minutes on a software GPU, so only `test:release` drives them. */
const EDITORS = [
  ["the Node Material Editor", describeEditor],
  ["the Inspector", describeInspector],
];

describe.each([
  ["the playground", describePlayground],
  ["the environment", describeEnvironment],
  ["a bake", describeFallback],
  ...(isRelease ? EDITORS : []),
])("%s", (_, describePart) => {
  describePart(site);
  afterEach(() => expect(site.faults.splice(0)).toEqual([]));
  afterAll(() => site.closePages());
});
