/* global app, ready */
import { eventually, keepScreenshot } from "./site.js";

const boxOf = (page, label) =>
  page
    .locator(
      `xpath=//*[@id="babylon-inspector-container"]//*[text()="${label}"]/ancestor::div[.//input][1]//input[not(@type="range")]`,
    )
    .first();

export async function typeInInspector(page, label, text) {
  await boxOf(page, label).fill(text);
  await boxOf(page, label).press("Enter");
}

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
    await page.getByText("Elevation", { exact: true }).waitFor();
    expect(await page.getByText("Dispose").count()).toBe(0);
    expect(await page.getByText(/^[a-z]\w*\.\w+$/).allTextContents()).toEqual([]);
    await item("Sky").press("ArrowRight");
    const type = (label, text) => typeInInspector(page, label, text);
    await type("Elevation", "-20");
    await eventually(async () => expect(await sky()).toBeLessThan(0.4 * day));
    await type("Anisotropy", "3");
    await page.getByText("fog.anisotropy got 3").waitFor();
    expect(Number(await boxOf(page, "Anisotropy").inputValue())).toBe(0.6);

    await page.getByRole("img", { name: "atmosphere transmittance" }).scrollIntoViewIfNeeded();
    for (let frame = 0; frame < 16; frame++) await sky();
    await page.getByText("prefilter").waitFor();
    await keepScreenshot(page, "inspector");

    await item("mist").click();
    await type("Edge fade", "0.9");
    expect(await page.evaluate(() => app.volume.edgeFade)).toBe(0.9);
    // It is the volume's own node, which is what the gizmos move.
    await page.getByText("Transform", { exact: true }).waitFor();

    await page.getByRole("button", { name: /^Close/ }).click();
    await page.waitForSelector("#babylon-inspector-container", { state: "detached" });
    await page.evaluate(() => app.inspect().then(() => {}));
    await page.getByText("Elevation", { exact: true }).waitFor();
    await page.evaluate(() => app.sky.sun.getScene().dispose());
    await page.waitForSelector("#babylon-inspector-container", { state: "detached" });
  });
}
