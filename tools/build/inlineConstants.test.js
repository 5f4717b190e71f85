import inlineConstants from "./inlineConstants.js";

const IMPORT = 'import { Constants } from "@babylonjs/core/Engines/constants.js";';

test("Babylon's constants become their values, and their import goes", () => {
  const code = "const modes = [Constants.ALPHA_ADD, Constants.ALPHA_COMBINE], own = defineConstants({});";
  expect(inlineConstants(IMPORT + code)).toBe("const modes = [(1), (2)], own = defineConstants({});");
});

test("a file that needs the class, or has one of its own, stays as it is", () => {
  for (const code of [`${IMPORT} use(Constants.ALPHA_ADD, Constants[name]);`, "use(Constants.ALPHA_ADD);"])
    expect(inlineConstants(code)).toBe(code);
});

test("a constant that Babylon lacks fails the build", () => {
  expect(() => inlineConstants(`${IMPORT} use(Constants.ALPHA_TYPO);`)).toThrow("Babylon has no Constants.ALPHA_TYPO");
});
