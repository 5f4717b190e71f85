import { readFileSync } from "node:fs";

const swcOptions = JSON.parse(readFileSync(new URL("tools/build/swcOptions.json", import.meta.url), "utf8"));

export default {
  testMatch: ["<rootDir>/{packages,tests,tools}/**/*.test.js"],
  modulePathIgnorePatterns: ["<rootDir>/(dist|out)/"],
  transform: { "\\.ts$": ["@swc/jest", swcOptions], "\\.wgsl$": "<rootDir>/tools/build/jestWgsl.cjs" },
  extensionsToTreatAsEsm: [".ts", ".wgsl"],
  moduleFileExtensions: ["js", "cjs", "ts", "json", "wgsl", "node"],
  testEnvironment: "<rootDir>/tests/support/environment.js",
  moduleNameMapper: { "^webgpu$": "<rootDir>/tests/support/dawn.js" },
  testEnvironmentOptions: { customExportConditions: ["welkin-source", "node"] },
  // A software GPU can take this long over its first shaders.
  testTimeout: 300_000,
  maxWorkers: 2,
  testSequencer: "<rootDir>/tests/support/sequencer.js",
  // Jest keeps each file's copy of Babylon. This also runs a single file in a worker, which Dawn cannot keep alive.
  workerIdleMemoryLimit: "1.5GB",
};
