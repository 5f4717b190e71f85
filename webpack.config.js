import { readdirSync } from "node:fs";
import { resolve } from "node:path";

const here = (path) => resolve(import.meta.dirname, path);

const shared = {
  resolve: { conditionNames: ["welkin-source", "..."] },
  module: {
    rules: [
      // `tsc` checks the types, so the loader only strips them.
      { test: /\.tsx?$/, loader: "ts-loader", options: { transpileOnly: true, ignoreDiagnostics: [5096] } },
      { test: /\.ts$/, include: here("packages"), enforce: "pre", loader: here("tools/build/inlineConstants.js") },
      { test: /\.wgsl$/, loader: here("tools/build/wgslLoader.cjs") },
    ],
  },
  stats: "errors-warnings",
};

/** The package's subpaths, and the workspaces behind them. Each becomes one file, which a bundler can drop whole. */
const ENTRY_POINTS = readdirSync(here("packages/sky/src")).map((file) => file.replace(".ts", ""));
const WORKSPACES = readdirSync(here("packages")).filter((name) => name !== "sky" && !name.includes("."));

function external({ request, contextInfo }, done) {
  const isEntryPoint = contextInfo.issuer.replaceAll("\\", "/").includes("/packages/sky/");
  if (request.startsWith("@welkin/")) return done(null, `./${request.replace("@welkin/", "welkin-")}.js`);
  if (isEntryPoint && request.startsWith("./")) return done(null, request.replace(/\.ts$/, ".js"));
  return /^(@babylonjs|astronomy-engine|metar-taf-parser|react|suncalc|valibot)/.test(request)
    ? done(null, request)
    : done();
}

const library = {
  ...shared,
  name: "library",
  mode: "none",
  target: "es2022",
  entry: Object.fromEntries([
    ...ENTRY_POINTS.map((name) => [name, here(`packages/sky/src/${name}.ts`)]),
    ...WORKSPACES.map((name) => [`welkin-${name}`, here(`packages/${name}/src/index.ts`)]),
  ]),
  externals: [external],
  externalsType: "module",
  experiments: { outputModule: true },
  optimization: { concatenateModules: true, usedExports: true, sideEffects: true },
  output: { path: here("dist"), filename: "[name].js", library: { type: "module" }, module: true, clean: true },
};

/** For a page that has Babylon as the global `BABYLON`, such as Babylon's own Playground. */
const script = {
  ...shared,
  name: "script",
  mode: "production",
  entry: here("packages/sky/global.ts"),
  externals: [({ request }, done) => (request.startsWith("@babylonjs/core") ? done(null, "BABYLON") : done())],
  performance: false,
  output: { path: here("dist"), filename: "welkin.global.js", library: { name: "WELKIN", type: "self" } },
  dependencies: ["library"],
};

/** The Inspector can open these, but the playground has nothing for them to edit. */
const OTHER_EDITORS = Object.fromEntries(
  ["gui", "node-geometry", "node-particle", "node-render-graph"].map((name) => [`@babylonjs/${name}-editor`, false]),
);

const playground = {
  ...shared,
  name: "playground",
  resolve: {
    ...shared.resolve,
    modules: ["node_modules", here("playground/editors/node_modules")],
    fallback: OTHER_EDITORS,
  },
  experiments: { css: true },
  cache: { type: "filesystem" },
  entry: { playground: here("playground/src/main.tsx"), benchmark: here("playground/src/benchmark/main.tsx") },
  devtool: false,
  performance: false,
  output: { path: here("out/playground"), clean: true },
  module: {
    rules: [
      ...shared.module.rules,
      { test: /\.(html|jpg)$/, type: "asset/resource", generator: { filename: "[name][ext]" } },
    ],
  },
  devServer: { host: "localhost", static: false, hot: false },
};

export default [library, script, playground];
