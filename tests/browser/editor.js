/* global app, ready */
import { readFileSync } from "node:fs";
import { colorFractions, eventually, keepScreenshot } from "./site.js";

export async function drag(page, from, to) {
  await from.hover({ force: true });
  await page.mouse.down();
  await to.hover({ force: true });
  await to.hover({ force: true, position: { x: 3, y: 3 } });
  await page.mouse.up();
}

export function describeEditor(site) {
  test("a block that is dragged in and wired shows in the scene, and again after saving and reloading", async () => {
    const page = await site.open("app.html", 1700, 900);
    await page.evaluate(() => ready);
    const wall = () => page.evaluate(() => app.green());
    const fog = await page.evaluate(() => app.green(0.25));
    expect(await wall()).toBe(0);

    await page.evaluate(() => app.edit().then((editor) => void (app.editor = editor)));
    const preview = page.locator("#preview-canvas");
    await eventually(async () =>
      expect(colorFractions(await page.screenshot({ clip: await preview.boundingBox() })).blue).toBeGreaterThan(0.02),
    );
    await page.evaluate(() => app.stopPreview());

    await page.getByPlaceholder("Filter").fill("Apply");
    await page
      .getByText("ApplyFog", { exact: true })
      .dragTo(page.locator("#graph-canvas"), { targetPosition: { x: 1050, y: 330 } });
    const port = (block, side, index = 0) =>
      page.locator(`${block} [class*=${side}Container] [class*=module_port__]`).nth(index);
    await drag(page, port(".InputBlock:has([title^='black'])", "outputs"), port(".ApplyFogBlock", "inputs"));
    await drag(page, port(".ApplyFogBlock", "outputs"), port(".PowBlock", "inputs"));
    await page.locator(".ApplyFogBlock [title=ApplyFog]").click();
    await page.getByText("Strength").waitFor();
    await keepScreenshot(page, "editor");
    const fogged = await eventually(async () => {
      const green = await wall();
      expect(green).toBeGreaterThan(0.8 * fog);
      return green;
    });

    await page.locator("#graph-canvas").click({ position: { x: 5, y: 5 } });
    const download = page.waitForEvent("download");
    await page.getByRole("button", { name: "Save", exact: true }).click();
    const saved = readFileSync(await (await download).path(), "utf8");

    expect(await page.evaluate(() => app.wrapped())).toEqual([true, true]);
    await page.evaluate(() => app.editor.dispose());
    expect(await page.evaluate(() => app.wrapped())).toEqual([false, false]);

    await page.reload();
    await page.evaluate(() => ready);
    await page.evaluate((text) => app.load(text), saved);
    expect(await wall()).toBe(fogged);
  });
}
