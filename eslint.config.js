import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";
import { noInternal } from "./tools/lint/noInternal.js";

const FOUNDATION = ["settings", "weather", "gpu", "babylon", "core"];
const FEATURES = ["atmosphere", "celestial", "clouds", "environment", "fog", "interiors", "lightning", "precipitation"];

/** What each workspace may import. A feature knows the frame by the published API alone, and no other feature. */
const IMPORTS = {
  settings: [],
  weather: ["settings"],
  metar: ["settings"],
  stars: ["celestial"],
  gpu: [],
  babylon: ["gpu"],
  core: ["settings", "weather", "gpu", "babylon"],
  plugin: ["gpu", "core"],
  ...Object.fromEntries(FEATURES.map((name) => [name, ["plugin", "settings", "weather", "babylon"]])),
  materials: FOUNDATION,
  nodes: [...FOUNDATION, "materials"],
  adapters: [...FOUNDATION, "materials"],
  editor: [...FOUNDATION, "nodes"],
  inspector: FOUNDATION,
  bake: ["settings", "gpu", "core"],
};

/** A subclass may use what it inherits, through `this` and `super`. */
const UNDERSCORES = [
  "MemberExpression[object.type!=/^(ThisExpression|Super)$/] > Identifier.property[name=/^_[a-z]/i]",
  ":matches(Property, TSPropertySignature, TSMethodSignature) > Identifier.key[name=/^_[a-z]/i]",
  "Literal[value=/^_[a-z]\\w*$/i]",
].map((selector) => ({ selector, message: "Babylon's underscore members are for packages/babylon alone." }));

const OPEN_LOOPS = {
  selector: "WhileStatement, DoWhileStatement, ForStatement[update=null], ForStatement[test=null]",
  message: "A loop in a frame counts to a bound. Work that goes on until something holds is the scheduler's.",
};

function forbid(files, group, message) {
  return { files, rules: { "no-restricted-imports": ["error", { patterns: [{ group, message }] }] } };
}

export default typescript.config(
  { ignores: ["dist", "out"] },
  js.configs.recommended,
  { files: ["**/*.{js,cjs}"], languageOptions: { globals: { ...globals.node, ...globals.browser, ...globals.jest } } },
  {
    files: ["**/*.{ts,tsx}"],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },
  ...Object.entries(IMPORTS).map(([name, allowed]) =>
    forbid(
      [`packages/${name}/src/**/*.ts`],
      [
        "@welkin/*",
        "babylon-welkin",
        ...allowed.map((other) => `!@welkin/${other}`),
        ...(["settings", "weather", "metar"].includes(name) ? ["@babylonjs/*"] : []),
      ],
      `The ${name} package builds on: ${allowed.join(", ") || "nothing"}.`,
    ),
  ),
  {
    files: ["packages/**/*.ts", "examples/**/*.ts"],
    ignores: ["packages/babylon/**"],
    rules: { "no-restricted-syntax": ["error", ...UNDERSCORES] },
  },
  {
    files: ["core", "gpu", ...FEATURES].map((name) => `packages/${name}/src/**/*.ts`),
    rules: { "no-restricted-syntax": ["error", ...UNDERSCORES, OPEN_LOOPS] },
  },
  {
    files: ["examples/**/*.ts", ...FEATURES.map((name) => `packages/${name}/src/**/*.ts`)],
    plugins: { welkin: { rules: { "no-internal": noInternal } } },
    rules: { "welkin/no-internal": "error" },
  },
  forbid(["{playground,examples}/**/*.{ts,tsx}"], ["@welkin/*", "**/packages/**"], "This uses the public API alone."),
  forbid(["tools/**/*.{ts,js,cjs}"], ["**/tests/**"], "The tests build on the tools, and not the other way round."),
);
