/* global app, ready */
import { eventually, keepScreenshot } from "./site.js";

export function describeInspector(site) {
  test("it loads on demand, and its Sky node has live settings, pictures, costs and volumes", async () => {
    const page = await site.open("app.html", 1280, 800);
    await page.evaluate(() => ready);
    const scripts = () =>
      page.evaluate(() =>
        performance
          .getEntriesByType("resource")
          .map(({ name }) => name)
          .join(" "),
      );
    const sky = () => page.evaluate(() => app.green(0.1));
    const day = await sky();
    expect(await scripts()).not.toMatch(/inspector|fluentui/);

    await page.evaluate(() => app.inspect().then(() => {}));
    const item = (name) => page.getByRole("treeitem", { name, exact: true });
    await item("Welkin").press("ArrowRight");
    await item("Sky").click();
    await item("Sky").press("ArrowRight");
    const type = async (label, text) => {
      const input = page
        .locator(`xpath=//*[text()="${label}"]/ancestor::div[.//input][1]//input[not(@type="range")]`)
        .first();
      await input.fill(text);
      await input.press("Enter");
    };
    await type("elevation", "-20");
    await eventually(async () => expect(await sky()).toBeLessThan(0.4 * day));
    await type("anisotropy", "3");
    await page.getByText("fog.anisotropy got 3").waitFor();

    await page.getByRole("img", { name: "atmosphere transmittance" }).scrollIntoViewIfNeeded();
    for (let frame = 0; frame < 16; frame++) await sky();
    await page.getByText("prefilter").waitFor();
    await keepScreenshot(page, "inspector");

    await item("mist").click();
    await type("edgeFade", "0.9");
    expect(await page.evaluate(() => app.volume.edgeFade)).toBe(0.9);
    // It is the volume's own node, which is what the gizmos move.
    await page.getByText("Transform", { exact: true }).waitFor();
  });
}
