import { PNG } from "pngjs";
import { eventually, keepScreenshot } from "../site.js";
import { Designer, difference, firstLink, holdFrames, meanColor, TINY } from "./designer.js";

const [LEFT, RIGHT] = [
  [0.15, 0.3, 0.35, 0.7],
  [0.65, 0.3, 0.85, 0.7],
];
const CRESCENT = [0.85, 0.18, 1, 0.35];
const FOGGY = { ...TINY, fog: { rows: 16, slices: 16 } };

/** These run in order on one page, as a visitor would go through it. */
export function describeExports(site) {
  let designer, page;
  /** How white the left and the right of the picture are. From above, the sea is dark. */
  const whites = async () => {
    const picture = await designer.picture(16);
    return [LEFT, RIGHT].map((box) => meanColor(picture, box)[0]);
  };

  test("a region is placed, and its clouds follow its pin", async () => {
    ({ page } = designer = await Designer.open(site, firstLink({}, {}, FOGGY)));
    await designer.press("Clear");
    await designer.tab("Places");
    await designer.press("Look from above");
    await designer.picture(1);
    await designer.press("Add a region");
    await designer.press("Overcast");
    await designer.type("Radius", 12);
    await designer.compiled();
    const { width } = await page.locator("#view").boundingBox();
    await designer.drag(page.locator(".pin"), [-width / 4, 0]);
    const [cloud, sea] = await whites();
    expect(cloud).toBeGreaterThan(sea + 60);
    await keepScreenshot(page, "region");
    for (let i = 0; i < 10; i++) await page.locator(".pin").press("Shift+ArrowRight");
    const [left, right] = await whites();
    expect(right).toBeGreaterThan(left + 60);
    await designer.type("Direction", 270);
    expect((await page.locator(".pin").boundingBox()).x).toBeLessThan(
      (await page.getByText("Your view").boundingBox()).x,
    );
    await page.getByText("Shape its clouds and rain").click();
    await designer.type("Cover", 0);
    expect((await whites())[0]).toBeLessThan(cloud - 60);
    await designer.press("Remove this region");
  });

  test("the brush paints where it goes, a stroke is one step, and the painting stays with its layer", async () => {
    await designer.tab("Clouds");
    await designer.press(/^Cirrus/);
    await designer.press("Add a layer");
    await designer.press(/^Stratocumulus/);
    await designer.type("Cover", 0);
    await designer.tab("Places");
    await designer.press("Brush");
    await designer.type("Brush radius", 10);
    await designer.drag(page.getByRole("application"), [0, 200], [0.25, 0.3]);
    await designer.drag(page.getByRole("application"), [0, 200], [0.75, 0.3]);
    await designer.press("Undo");
    await designer.tab("Clouds");
    await designer.press(/^Cirrus, from/);
    await designer.press("Remove this layer");
    await designer.compiled();
    const [painted, sea] = await whites();
    expect(painted).toBeGreaterThan(sea + 60);
  });

  test("a single cloud and another world show where they are put, and the real stars keep both", async () => {
    await designer.tab("Places");
    await designer.press("Back to my view");
    await designer.press("Remove the painting");
    const reds = async () => {
      const picture = await designer.picture(16);
      return [LEFT, CRESCENT].map((box) => meanColor(picture, box)[0]);
    };
    const empty = await reds();
    await designer.press("Tower");
    await designer.type("Direction", 346);
    await designer.type("Size", 3000);
    await designer.tab("Light");
    await page.getByText("Stars and other worlds").click();
    await designer.press("Add a moon or planet");
    for (const [label, value] of Object.entries({ Height: 30, Direction: 40, Size: 30 }))
      await designer.type(label, value);
    const { extras } = await designer.linked();
    await designer.tab("Light");
    await page.getByText("Stars and other worlds").click();
    await designer.loading(() => designer.field("The real stars and planets").click());
    await designer.compiled();
    const [cloud, world] = await reds();
    await keepScreenshot(page, "extras");
    expect([cloud > empty[0] + 20, world > empty[1] + 20]).toEqual([true, true]);
    expect(await designer.linked()).toMatchObject({ extras, hasRealStars: true });
  });

  test("the link and the code give the same picture, with tone curve and fog banks", async () => {
    await designer.tab("Light");
    await designer.choose("Tone curve", "Neutral");
    await designer.type("Brightness", 0.8);
    await designer.type("Sun height", 9);
    const plain = await designer.picture(16);
    await designer.type("Saturation", -80);
    await designer.type("Shadows", 50);
    await designer.compiled();
    const bare = await designer.picture(16);
    expect(difference(bare, plain)).toBeGreaterThan(8);
    await designer.tab("Fog");
    await designer.press("Add a bank");
    await designer.type("Height", 3000);
    await designer.type("Altitude", 1200);
    await designer.compiled();
    const [link, code] = [await designer.copied("link"), await designer.copied("code")];
    const picture = await designer.picture(40);
    expect(difference(picture, bare)).toBeGreaterThan(8);

    const linked = await Designer.open(site, link);
    await linked.compiled();
    expect(difference(await linked.picture(40), picture)).toBeLessThan(2);
    await linked.page.close();

    const { width, height } = PNG.sync.read(picture);
    const app = Object.assign(new Designer(), { page: await site.open("newApp.html", width, height, holdFrames) });
    await app.page.evaluate((code) => window.run(code).then(() => window.sky.settle()), code);
    expect(difference(await app.picture(2), picture)).toBeLessThan(2);
    await app.page.close();
  });

  test("a bake shows its progress, can be cancelled, and saves both kinds of file", async () => {
    const downloads = [];
    page.on("download", (download) => downloads.push(download.suggestedFilename()));
    await designer.running(async () => {
      await designer.choose("Size", "1,024 × 512");
      await designer.press("Bake .hdr");
      await eventually(
        async () => expect(await page.getByLabel("Baking").evaluate(({ value }) => value)).toBeGreaterThan(0),
        600,
      );
      await designer.press("Cancel");
      await designer.choose("Size", "256 × 128, a draft");
      expect(String(await designer.downloaded("Bake .hdr"))).toMatch(/^#\?RADIANCE.*-Y 128 \+X 256/s);
      expect((await designer.downloaded("Bake .env")).subarray(0, 4).toString("hex")).toBe("86168796");
      expect(difference(await designer.downloaded("Picture"), await designer.picture(1))).toBeLessThan(2);
    });
    expect(downloads).toEqual(["sky.hdr", "sky.env", "welkin-sky.png"]);
  });
}
