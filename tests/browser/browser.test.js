// One file, so that its parts share one build of the site.
import { isRelease } from "../../tools/headless/releaseTest.js";
import { describeEditor } from "./editor.js";
import { describeEnvironment } from "./environment.js";
import { describeFallback } from "./fallback.js";
import { describeInspector } from "./inspector.js";
import { describeManual, writeExamples } from "./manual.js";
import { describeBenchmark } from "./playground/benchmark.js";
import { describeDesigning } from "./playground/designing.js";
import { describeEditors } from "./playground/editors.js";
import { describeExports } from "./playground/exports.js";
import { describeKeeping } from "./playground/keeping.js";
import { describeScenes } from "./playground/scenes.js";
import { Site } from "./site.js";

const site = new Site();
beforeAll(() => {
  if (isRelease) writeExamples();
  return site.start();
});
afterAll(() => site.stop());

/** These take minutes on a software GPU, so only `test:release` drives them. */
const SLOW = [
  ["the playground's places and exports", describeExports],
  ["the playground's scenes", describeScenes],
  ["the editors in the playground", describeEditors],
  ["the Node Material Editor", describeEditor],
  ["the Inspector", describeInspector],
  ["the benchmark's page", describeBenchmark],
  ["the manual's examples", describeManual],
];

describe.each([
  ["designing in the playground", describeDesigning],
  ["what the playground keeps", describeKeeping],
  ["the environment", describeEnvironment],
  ["a bake", describeFallback],
  ...(isRelease ? SLOW : []),
])("%s", (_, describePart) => {
  describePart(site);
  afterEach(() => expect(site.faults.splice(0)).toEqual([]));
  afterAll(() => site.closePages());
});
