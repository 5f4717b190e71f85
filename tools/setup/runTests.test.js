// `npm test` on made-up machines, whose PATH holds nothing but fake programs. The fake npm fails, which ends each run
// just before the long work.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

const NPM_STATUS = 7;
const folder = mkdtempSync(join(tmpdir(), "welkin-"));
afterAll(() => rmSync(folder, { recursive: true }));

const logged = (name, then = "") => `echo "${name} $*" >> "$HOME/log"; ${then}`;
const ROOT = { id: "echo 0" };
const LOADER = { ldconfig: "echo libvulkan.so.1" };
const APT = {
  "apt-get": logged("apt-get", 'case "$*" in *chromium*) : > "$HOME/bin/chromium"; esac'),
  env: 'shift; exec "$@"',
};
const MAMBA = { micromamba: logged("micromamba", '/bin/mkdir -p "$5/bin"; : > "$5/bin/deno"') };

/** `programs` are shell scripts by name. Unless they say otherwise, the user is not root and there is no Vulkan loader. */
function npmTest(programs, jestArguments = [], variables = {}) {
  const home = mkdtempSync(join(folder, "home"));
  mkdirSync(join(home, "bin"));
  writeFileSync(join(home, "log"), "");
  const all = { id: "echo 1000", ldconfig: "echo libc.so.6", npm: logged("npm", `exit ${NPM_STATUS}`), ...programs };
  for (const [name, script] of Object.entries(all))
    writeFileSync(join(home, "bin", name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  const { status, stderr } = spawnSync(process.execPath, [resolve("tools/setup/runTests.js"), ...jestArguments], {
    cwd: home,
    env: { HOME: home, PATH: join(home, "bin"), ...variables },
    encoding: "utf8",
  });
  return { status, stderr, calls: readFileSync(join(home, "log"), "utf8").split("\n").slice(0, -1) };
}

const installs = (packages) => ["apt-get -qq update", `apt-get -qq install --yes --no-install-recommends ${packages}`];
const [SETUP, SETUP_EDITORS] = ["npm run -s setup", "npm run -s setup:editors"];
const refusal = (text) => ({ status: 1, calls: [], stderr: expect.stringContaining(text) });

// Elsewhere there is no apt-get, and a browser is found off the PATH.
(process.platform === "linux" ? describe : describe.skip)("npm test", () => {
  test("as root, it installs Chromium and the Vulkan loader, and goes on", () => {
    const { status, calls } = npmTest({ ...ROOT, ...APT, ...LOADER });
    expect([status, calls]).toEqual([NPM_STATUS, [...installs("chromium libvulkan1"), SETUP_EDITORS]]);
  });

  test("it installs them through a sudo that asks for no password", () => {
    const sudo = '[ "$1" = -n ] || exit 1; shift; [ "$1" = true ] || { echo sudo >> "$HOME/log"; exec "$@"; }';
    const [update, install] = installs("chromium libvulkan1");
    expect(npmTest({ ...APT, ...LOADER, sudo }).calls).toEqual(["sudo", update, "sudo", install, SETUP_EDITORS]);
  });

  test.each([
    ["no sudo", {}],
    ["a sudo that wants a password", { sudo: "exit 1" }],
  ])("with %s, it stops before any install and gives the command", (_, programs) => {
    expect(npmTest({ ...APT, ...programs })).toEqual(refusal("sudo apt-get install chromium libvulkan1"));
  });

  test("with no apt-get, it says what to get", () => {
    expect(npmTest(ROOT)).toEqual(refusal("need Chromium or Chrome"));
  });

  test.each([
    ["fails", "exit 100", "apt-get failed"],
    ["brings no browser", "", "CHROMIUM variable"],
  ])("if apt-get %s, it stops", (_, script, text) => {
    expect(npmTest({ ...ROOT, ...APT, "apt-get": script })).toEqual(refusal(text));
  });

  test("a CHROMIUM that names nothing is refused", () => {
    expect(npmTest({}, [], { CHROMIUM: join(folder, "none") })).toEqual(refusal("CHROMIUM got"));
  });

  test("a machine that has everything installs nothing of its own", () => {
    expect(npmTest({ ...ROOT, ...APT, ...LOADER, "google-chrome": "" }).calls).toEqual([SETUP_EDITORS]);
  });

  test.each([[["tests/fog"]], [["tests/fog", "tests/clouds/light.test.js", "-t", "a box (dense"]]])(
    "%j needs neither a browser nor the editors",
    (paths) => expect(npmTest(LOADER, paths).calls).toEqual([SETUP]),
  );

  test.each([[["tests/fog", "./tests/browser"]], [["released"]], [["-t", "a link"]]])("%j needs a browser", (paths) => {
    expect(npmTest(LOADER, paths)).toEqual(refusal("need Chromium or Chrome"));
  });

  test("with no Vulkan loader, any test needs it installed, unless micromamba can bring one", () => {
    expect(npmTest(APT, ["tests/fog"])).toEqual(refusal("sudo apt-get install chromium libvulkan1"));
    expect(npmTest({ ...ROOT, ...APT, chromium: "" }).calls).toEqual([...installs("libvulkan1"), SETUP_EDITORS]);
    expect(npmTest(MAMBA, ["tests/fog"]).calls).toEqual([SETUP]);
  });

  test("the release's tests install Deno from conda-forge, or say how to get it", () => {
    const release = (programs) =>
      npmTest({ ...LOADER, chromium: "", ...programs }, ["tests/package"], { WELKIN_RELEASE: "1" });
    expect(release(MAMBA).calls).toEqual([expect.stringMatching(/^micromamba create .* -c conda-forge deno$/), SETUP]);
    expect(release({ deno: "" }).calls).toEqual([SETUP]);
    expect(release({})).toEqual(refusal("needs Deno"));
  });
});
