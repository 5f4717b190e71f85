// The other tests run the shaders as they are written, and the package ships them shortened.
import { execFileSync } from "node:child_process";
import { mean } from "../support/measures.js";

function draw(WELKIN_SHORT_WGSL) {
  const output = execFileSync(
    process.execPath,
    ["--conditions=welkin-source", "--import", "./tools/build/register.js", "tests/package/drawEverything.js"],
    { encoding: "utf8", stdio: "pipe", env: { ...process.env, WELKIN_SHORT_WGSL } },
  );
  return JSON.parse(output.trim().split("\n").at(-1));
}

test("the shortened shaders draw the same pixels", () => {
  const [written, short] = [draw(""), draw("1")];
  expect(short.characters).toBeLessThan(0.9 * written.characters);
  for (const picture of written.pictures) expect(mean(picture)).toBeGreaterThan(0.001);
  expect(short.pictures).toEqual(written.pictures);
});
