import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

const FOUNDATION = ["settings", "weather", "gpu", "babylon", "core"];

/** What each workspace may import. A plugin never imports another. */
const IMPORTS = {
  settings: [],
  weather: ["settings"],
  gpu: [],
  babylon: ["gpu"],
  core: ["settings", "weather", "gpu", "babylon"],
  atmosphere: FOUNDATION,
  clouds: FOUNDATION,
  fog: FOUNDATION,
  precipitation: FOUNDATION,
  materials: FOUNDATION,
  nodes: [...FOUNDATION, "materials"],
  adapters: [...FOUNDATION, "materials"],
  editor: [...FOUNDATION, "nodes"],
  inspector: FOUNDATION,
};

function forbid(files, group, message) {
  return { files, rules: { "no-restricted-imports": ["error", { patterns: [{ group, message }] }] } };
}

export default typescript.config(
  { ignores: ["dist", "out"] },
  js.configs.recommended,
  { files: ["**/*.{js,cjs}"], languageOptions: { globals: { ...globals.node, ...globals.browser, ...globals.jest } } },
  {
    files: ["**/*.ts"],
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
        ...(name === "settings" || name === "weather" ? ["@babylonjs/*"] : []),
      ],
      `The ${name} package builds on: ${allowed.join(", ") || "nothing"}.`,
    ),
  ),
  {
    // A subclass may use what it inherits, through `this` and `super`.
    files: ["packages/**/*.ts", "examples/**/*.ts"],
    ignores: ["packages/babylon/**"],
    rules: {
      "no-restricted-syntax": [
        "error",
        ...[
          "MemberExpression[object.type!=/^(ThisExpression|Super)$/] > Identifier.property[name=/^_[a-z]/i]",
          ":matches(Property, TSPropertySignature, TSMethodSignature) > Identifier.key[name=/^_[a-z]/i]",
          "Literal[value=/^_[a-z]\\w*$/i]",
        ].map((selector) => ({ selector, message: "Babylon's underscore members are for packages/babylon alone." })),
      ],
    },
  },
  forbid(["playground/**/*.ts"], ["@welkin/*", "**/packages/**"], "The playground uses the public API alone."),
  forbid(["tools/**/*.{ts,js,cjs}"], ["**/tests/**"], "The tests build on the tools, and not the other way round."),
);
