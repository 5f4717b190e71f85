import { readFileSync } from "node:fs";
import { PNG } from "pngjs";
import { triangleGltf } from "../../support/triangleGltf.js";
import { typeInInspector } from "../inspector.js";
import { eventually, keepScreenshot } from "../site.js";
import { Designer, difference, firstLink, meanColor } from "./designer.js";

const SEA = { scene: "sea", camera: { position: [0, 14, 0], heading: 262, pitch: 14 } };

/** These run in order on one page, as a visitor would go through it. */
export function describeEditors(site) {
  let designer, page;
  const blocks = () => page.locator("#graph-canvas-container > div");
  const saved = async () => {
    await page.locator("#graph-canvas").click({ position: { x: 700, y: 5 } });
    return JSON.parse(await designer.downloaded("Save"));
  };
  const dismiss = () => page.getByText("OK", { exact: true }).click();
  const changeScene = async (title) => {
    await designer.tab("Scene");
    await designer.loading(() => designer.press(title));
  };

  test("the material editor opens laid out and framed, in a sans-serif", async () => {
    ({ page } = designer = await Designer.open(site, firstLink(SEA), 1400, 1000));
    await designer.tab("Scene");
    await designer.loading(() => designer.press("Edit the material “water”"));
    const frame = await page.locator("#graph-canvas").boundingBox();
    const boxes = await blocks().evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
    expect(boxes).toHaveLength(60);
    const isInside = ({ left, top, right, bottom }) =>
      left >= frame.x - 2 &&
      top >= frame.y - 2 &&
      right <= frame.x + frame.width + 2 &&
      bottom <= frame.y + frame.height + 2;
    expect(boxes.filter((box) => !isInside(box))).toEqual([]);
    const overlap = (a, b) => a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    expect(boxes.filter((box) => boxes.some((other) => overlap(box, other)))).toEqual([]);
    expect(await page.getByText("Custom Blocks").evaluate((each) => getComputedStyle(each).fontFamily)).toMatch(
      /sans-serif$/,
    );
  });

  test("a block lands under the pointer, and Backspace deletes it only on the graph", async () => {
    const frame = await page.locator("#graph-canvas").boundingBox();
    const point = { x: frame.width - 40, y: 40 };
    await page
      .getByText("ApplyFog", { exact: true })
      .first()
      .dragTo(page.locator("#graph-canvas"), { targetPosition: point });
    const box = await page.locator(".ApplyFogBlock").boundingBox();
    expect(Math.abs(box.x + box.width / 2 - frame.x - point.x)).toBeLessThan(box.width);
    expect(Math.abs(box.y + box.height / 2 - frame.y - point.y)).toBeLessThan(box.height);
    const count = await blocks().count();

    await designer.tab("Light");
    await designer.field("Sun height").fill("385");
    await page.keyboard.press("Backspace");
    expect(await designer.field("Sun height").inputValue()).toBe("38");
    await page.getByPlaceholder("Filter").press("Backspace");
    expect(await blocks().count()).toBe(count);
    await page.locator(".ApplyFogBlock [title=ApplyFog]").click();
    await page.keyboard.press("Backspace");
    await eventually(async () => expect(await blocks().count()).toBe(count - 1));
  });

  test("a wrong or cut file gets its cause and leaves the material, and no list of engines can reload the page", async () => {
    const { blocks } = await saved();
    const toon = readFileSync("examples/toon.json");
    const load = (buffer) =>
      page.getByLabel("Load", { exact: true }).setInputFiles({ name: "mine.json", mimeType: "", buffer });
    for (const [buffer, cause] of [
      [toon.subarray(0, 2000), /Cannot load "mine.json".*cut short in line/],
      [Buffer.from('{ "weather": {} }'), /Cannot load "mine.json".*not a saved node material/],
      [
        Buffer.from(String(toon).replace("BABYLON.TransformBlock", "BABYLON.Mystery")),
        /Mystery, which is not registered/,
      ],
    ]) {
      await load(buffer);
      await page.getByText(cause).waitFor();
      await dismiss();
    }
    expect((await saved()).blocks.map(({ name }) => name)).toEqual(blocks.map(({ name }) => name));
    expect(await page.locator("#editor select", { hasText: "WebGPU" }).isVisible()).toBe(false);
    await keepScreenshot(page, "material editor");
  });

  test("an edit is still there after a change of scene, and Undo takes it back", async () => {
    const sea = async () => meanColor(await designer.picture(4), [0, 0.9, 1, 1]);
    const water = await sea();
    const buffer = readFileSync("examples/toon.json");
    await page.getByLabel("Load", { exact: true }).setInputFiles({ name: "toon.json", mimeType: "", buffer });
    await eventually(async () => expect(await blocks().count()).toBe(26));
    const toon = await eventually(async () => {
      const color = await sea();
      expect(Math.abs(color[0] - water[0])).toBeGreaterThan(30);
      return color;
    });
    await designer.tab("Scene");
    await designer.field("Keep my sky when the scene changes").check();
    await changeScene("Open sky");
    await changeScene("Sea at sunset");
    expect(Math.abs((await sea())[0] - toon[0])).toBeLessThan(15);
    for (let i = 0; i < 3; i++) await designer.loading(() => designer.press("Undo"));
    expect(Math.abs((await sea())[0] - toon[0])).toBeGreaterThan(30);
  });

  test("a saved material that is dropped shows on a ball", async () => {
    await changeScene("Open sky");
    const before = await designer.picture();
    await designer.loading(() => designer.drop({ "nodeMaterial.json": readFileSync("examples/toon.json") }));
    expect(difference(await designer.picture(), before)).toBeGreaterThan(3);
    await designer.button("Edit the material “toon”").waitFor();
    await designer.loading(() => designer.press("Discard my “toon”"));
  });

  test("the sun that the Inspector moves is the panel's and the link's, and Undo takes it back", async () => {
    await designer.loading(() => designer.press("Babylon’s Inspector"));
    await typeInInspector(page, "Elevation", "7");
    await designer.tab("Light");
    await designer.type("Sun direction", 200);
    expect((await designer.linked()).sky.sun).toEqual({ elevation: 7, azimuth: 200 });
    for (let i = 0; i < 2; i++) await designer.press("Undo");
    expect((await designer.linked()).sky.sun).toEqual({ elevation: 38, azimuth: 125 });
  });

  test("a gizmo moves a fog volume, and not the camera", async () => {
    await designer.tab("Fog");
    await designer.press("Add a bank");
    const before = await designer.linked();
    const item = (name) => page.getByRole("treeitem", { name, exact: true });
    await item("Sky").press("ArrowRight");
    await item("bank 1").first().click();
    await page.getByRole("button", { name: /^Translate/ }).click();
    const { data, width, height } = PNG.sync.read(await designer.picture(4));
    const redness = Array.from({ length: width * height }, (_, i) => data[4 * i] - data[4 * i + 1]);
    const arrow = redness.indexOf(Math.max(...redness));
    const tip = [((arrow % width) + 0.5) / width, (Math.floor(arrow / width) + 0.5) / height];
    await designer.running(() => designer.drag(page.locator("#view"), [40, 0], tip).then(() => designer.picture(2)));
    const after = await designer.linked();
    expect(after.camera).toEqual(before.camera);
    expect(after.volumes[0].position[0]).toBeGreaterThan(before.volumes[0].position[0] + 50);
  });

  test("the Inspector follows to another scene and to a model, and closes by its button", async () => {
    const { text, bytes } = triangleGltf("shape.bin");
    await changeScene("Orbit");
    await page.getByText("Elevation", { exact: true }).waitFor();
    await designer.loading(() => designer.drop({ "shape.gltf": text, "shape.bin": bytes }));
    await page.getByText("Elevation", { exact: true }).waitFor();
    await page
      .locator("#inspector")
      .getByRole("button", { name: /^Close/ })
      .click();
    await eventually(async () =>
      expect(await designer.button("Babylon’s Inspector").getAttribute("aria-pressed")).toBe("false"),
    );
  });
}
