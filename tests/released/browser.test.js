import { Weather } from "babylon-welkin/weather";
import { Site } from "../browser/site.js";
import { releasedText } from "./files.js";
import { nearly, readingsOf } from "./readings.js";

const site = new Site();
beforeAll(() => site.start());
afterAll(() => site.stop());

const { hash } = new URL(releasedText("link.txt"));
const linked = JSON.parse(decodeURIComponent(hash.slice(1)));

test("the release's playground link opens with its camera, light, presets and weather", async () => {
  const page = await site.open(hash, 360, 480, () =>
    addEventListener("DOMContentLoaded", () => {
      document.getElementById("view").style.cssText = "width: 48px; height: 32px";
    }),
  );
  await page.waitForSelector("body[data-state=ready]");
  expect(await page.textContent("#notice")).toBe("");
  await page.getByRole("button", { name: "Welkin" }).click();
  await page.getByRole("button", { name: "Copy a link", exact: true }).dispatchEvent("click");
  const copied = JSON.parse(decodeURIComponent(new URL(await page.inputValue("#copy-text")).hash.slice(1)));

  const { scene, camera, light, quality, weather, timeScale, presets } = linked;
  expect(copied).toMatchObject(nearly({ scene, camera, light, quality, weather, timeScale, presets }));
  const [then, now] = [linked, copied].map(({ moment }) => {
    const restored = new Weather();
    restored.restore(moment);
    restored.advance(60);
    return readingsOf(restored);
  });
  expect(now).toMatchObject(nearly(then));
  expect(site.faults).toEqual([]);
});
