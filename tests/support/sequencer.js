import Sequencer from "@jest/test-sequencer";

const SLOWEST = /[/\\](browser|package|render)\.test\.js$/;

/** With no times on record Jest starts the longest files first, which would leave these to run alone at the end. */
export default class extends Sequencer {
  sort(tests) {
    return super.sort(tests).sort((a, b) => SLOWEST.test(b.path) - SLOWEST.test(a.path));
  }
}
