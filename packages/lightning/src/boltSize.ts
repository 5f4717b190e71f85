import { defineConstants } from "@welkin/plugin";

const BRANCHES = 6;
const TWIGS = 2 * BRANCHES;

/** A bolt's channels are its trunk, then its branches, then their twigs. Each is a chain of `LINKS` streaks. */
export const BOLT_SIZE = defineConstants({ BRANCHES, CHANNELS: 1 + BRANCHES + TWIGS, LINKS: 96 });
