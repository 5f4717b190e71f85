import { releaseTest } from "../../../tools/headless/releaseTest.js";
import { triangleGltf } from "../../support/triangleGltf.js";
import { colorFractions, eventually, keepScreenshot } from "../site.js";
import { Designer, difference, firstLink } from "./designer.js";

/** These run in order on one page, as a visitor would go through it. */
export function describeKeeping(site) {
  let designer, page;
  const blue = async () => colorFractions(await designer.picture()).blue;
  const editor = () => page.getByLabel("Presets as JSON");
  const errors = () => page.getByRole("list", { name: "Errors" }).getByRole("listitem").allTextContents();
  const marks = () => page.locator(".cm-lintRange-error").allTextContents();
  const openPresets = async () => {
    await designer.tab("Scene");
    await designer.press("Edit presets as JSON");
  };
  const savedPresets = async () => String(await designer.downloaded("Save"));

  test("each error in the presets is marked at its place, with its cause", async () => {
    ({ page } = designer = await Designer.open(site, firstLink()));
    await designer.press("Overcast");
    await openPresets();
    await editor().fill(
      '{ "weather": {\n"a": { "cover": .6 },\n"b": { "cover": some },\n"c": { "wind": [12, 3,] }\n} }',
    );
    await eventually(async () => expect(await marks()).toEqual([".6", "some", ","]));
    expect(await errors()).toEqual(
      [/^Line 2: .*write 0\.6/, /^Line 3: some is a bare word/, /^Line 4: .*no comma/].map((each) =>
        expect.stringMatching(each),
      ),
    );

    await editor().fill(
      '{ "weather": {\n"a.b": { "baseMeters": 4000 },\n"b": { "covr": 1,\n"snow": 7 },\n"c": { "layers": [{ "genus": "x" }] }\n} }',
    );
    await eventually(async () => expect(await marks()).toEqual(["4000", '"covr"', "7", '"x"']));
    expect((await errors())[0]).toMatch(/^Line 2: .*topMeters is not given/);
    await keepScreenshot(page, "presets");
  });

  test("keys and names are completed, and what is right joins the weathers without changing the sky", async () => {
    await editor().fill('{ "genera": { "billows": {} }, "weather": { "mine": { "layers": [{ "cover": 0,\n}] } } }');
    await editor().press("ArrowUp");
    await editor().press("End");
    for (const [typed, option] of [
      ['"gen', "genus"],
      ['"bil', "billows"],
    ]) {
      await page.keyboard.type(typed);
      await page.getByRole("option", { name: option }).click();
    }
    await eventually(async () => expect(await errors()).toEqual([]));
    expect(JSON.parse(await savedPresets()).weather.mine.layers).toEqual([{ cover: 0, genus: "billows" }]);
    expect(await blue()).toBeLessThan(0.01);
    await designer.tab("Weather");
    await designer.press("Mine");
    expect(await blue()).toBeGreaterThan(0.9);
  });

  test("typed presets are one undo away after a drop, a reload loses nothing, and the design file holds it all", async () => {
    await designer.press("Mackerel");
    await openPresets();
    await editor().fill('{ "weather": half done');
    await designer.drop({ "Other.JSON": '\uFEFF{\r\n"weather": {}\r\n}' }, ".panel");
    await designer.notice("Undo brings them back");
    expect(await savedPresets()).toBe('{\n"weather": {}\n}');
    await designer.press("Undo");
    await eventually(async () => expect(await editor().textContent()).toBe('{ "weather": half done'));

    await designer.tab("Light");
    await designer.type("Brightness", 2);
    const [design, picture] = [await designer.linked(), await designer.settledPicture()];
    await designer.reload();
    expect(await designer.linked()).toEqual(design);
    expect(difference(await designer.settledPicture(), picture)).toBeLessThan(3);

    const file = await designer.downloaded("Design file");
    await designer.press("Undo");
    expect((await designer.linked()).picture.exposure).toBe(1.4);
    await designer.loading(() => designer.drop({ "design.json": file }));
    expect(await designer.linked()).toEqual(design);
  });

  test("the sky file goes out and comes back, and a damaged file or link gets its cause and changes nothing", async () => {
    const file = await designer.downloaded("Sky file");
    const link = await designer.copied("link");
    await designer.tab("Weather");
    await designer.press("Overcast");
    const before = await designer.linked();
    for (const [files, cause] of [
      [{ "sky.json": file.subarray(0, 900) }, /"sky.json": it is cut short/],
      [{ "sky.json": String(file).replace('"elevation": 38', '"elevation": "38"') }, /saved.sun.elevation got "38"/],
      [{ "sky.json": Buffer.from(String(file), "utf16le") }, /not UTF-8/],
      [{ "notes.docx": "x" }, /"notes.docx"; expected a .glb/],
      [{ "cover.png": "x" }, /not a picture/],
    ]) {
      await designer.drop(files);
      await designer.notice(cause);
    }
    for (const [hash, cause] of [
      [firstLink({ scene: "<b>x" }), 'There is no scene "<b>x"'],
      [new URL(link).hash.slice(0, 200), "This link is cut short"],
    ]) {
      await page.evaluate((hash) => (location.hash = hash), hash);
      await designer.notice(cause);
    }
    expect(await designer.linked()).toEqual(before);
    await designer.drop({ "sky (1).json": file });
    await designer.notice("Opened the sky");
    expect(String(await designer.downloaded("Sky file"))).toBe(String(file));
  });

  // These two compile every shader again, which takes a minute each on a software GPU.
  releaseTest(
    "a bad model gets a plain cause, and a good one shows under the same sky, from which Back returns",
    async () => {
      const { text, bytes } = triangleGltf("My%20Shape.bin");
      const { sky } = await designer.linked();
      await designer.drop({ "shape.glb": "This is no model, whatever its name says." });
      await designer.notice('Cannot open "shape.glb": it is not a glTF 2.0 file');
      await designer.drop({ "shape.gltf": text });
      await designer.notice(/Cannot open "shape.gltf": it needs "my shape.bin"/);
      site.faults.length = 0;

      await designer.loading(() => designer.drop({ "My Shape.bin": bytes, "shape.gltf": text }, "nav"));
      expect(colorFractions(await designer.picture()).red).toBeGreaterThan(0.02);
      expect(await designer.linked()).toMatchObject({ scene: "model", sky });
      await designer.loading(() => page.goBack());
      expect(await designer.linked()).toMatchObject({ scene: "sky", sky });
    },
  );

  releaseTest("after the GPU device is lost, it restores the same design on a new engine", async () => {
    const [design, picture] = [await designer.linked(), await designer.settledPicture()];
    await designer.loading(() => page.evaluate(() => window.device.destroy()));
    await designer.notice("The GPU was reset");
    expect(await designer.linked()).toEqual(design);
    expect(difference(await designer.settledPicture(), picture)).toBeLessThan(3);
  });
}
