import { readFileSync } from "node:fs";

const swcOptions = JSON.parse(readFileSync(new URL("tools/build/swcOptions.json", import.meta.url), "utf8"));

export default {
  testMatch: ["<rootDir>/{packages,tests,tools}/**/*.test.js"],
  modulePathIgnorePatterns: ["<rootDir>/(dist|out)/"],
  transform: { "\\.ts$": ["@swc/jest", swcOptions], "\\.wgsl$": "<rootDir>/tools/build/jestWgsl.cjs" },
  extensionsToTreatAsEsm: [".ts", ".wgsl"],
  moduleFileExtensions: ["js", "cjs", "ts", "json", "wgsl", "node"],
  testEnvironmentOptions: { customExportConditions: ["welkin-source", "node"] },
  // A software GPU can take this long over its first shaders.
  testTimeout: 300_000,
  // Dawn loads once in a process, so each file gets a new worker.
  maxWorkers: 2,
  workerIdleMemoryLimit: 2,
};
