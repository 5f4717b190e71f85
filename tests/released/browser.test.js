import { Weather } from "babylon-welkin/weather";
import { Designer } from "../browser/playground/designer.js";
import { Site } from "../browser/site.js";
import { releasedText } from "./files.js";
import { nearly, readingsOf } from "./readings.js";

const site = new Site();
beforeAll(() => site.start());
afterAll(() => site.stop());

const { hash } = new URL(releasedText("link.txt"));
const linked = JSON.parse(decodeURIComponent(hash.slice(1)));

test("the release's playground link opens with its camera, light, presets and weather", async () => {
  const designer = await Designer.open(site, hash);
  expect(await designer.page.locator("#notice").count()).toBe(0);
  const { sky, ...design } = await designer.linked();

  const { scene, camera, light, quality, timeScale, presets } = linked;
  expect(design).toMatchObject(nearly({ scene, camera, presets }));
  const { day, hour, latitude, longitude } = light;
  const date = new Date(Date.UTC(2025, 0, day) + 3_600_000 * (hour - longitude / 15)).toISOString();
  expect(sky).toMatchObject({ sun: "time", time: { date, latitude, longitude }, timeScale });
  expect(sky.quality).toMatchObject(JSON.parse(presets).quality[quality]);
  const [then, now] = [linked.moment, sky.weather].map((moment) => {
    const restored = new Weather();
    restored.restore(moment);
    restored.advance(60);
    return readingsOf(restored);
  });
  expect(now).toMatchObject(nearly(then));
  expect(site.faults).toEqual([]);
});
