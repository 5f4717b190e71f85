import { colorFractions, eventually, keepScreenshot } from "../site.js";
import { Designer, difference, firstLink, meanColor } from "./designer.js";

const MARKUP = '<img src="x" id="planted">';

/** These run in order on one page, as a visitor would go through it. */
export function describeDesigning(site) {
  let designer, page;
  const blue = async () => colorFractions(await designer.picture()).blue;
  const weather = async () => (await designer.linked()).sky.weather.fade.to;

  test("at 390 px every panel leaves the picture in view, and a user's text stays text", async () => {
    ({ page } = designer = await Designer.open(site, firstLink({}, { [MARKUP]: { cover: 0 } }), 390, 780));
    await designer.button(MARKUP).waitFor();
    expect(await page.locator("#planted").count()).toBe(0);
    for (const tab of ["Clouds", "Places", "Light", "Time", "Fog", "Scene", "Weather"]) {
      await designer.tab(tab);
      const [view, panel] = await Promise.all([
        page.locator("#view").boundingBox(),
        page.locator(".panel").boundingBox(),
      ]);
      expect(view).toMatchObject({ x: 0, width: 390 });
      expect(view.height).toBeGreaterThan(250);
      expect(view.y + view.height).toBeLessThanOrEqual(panel.y);
      expect(await page.locator(".panel").evaluate((each) => each.scrollWidth)).toBe(390);
    }
    expect((await page.getByLabel("Time of day").boundingBox()).width).toBeGreaterThan(250);
    await keepScreenshot(page, "phone");
    await designer.tab("Scene");
    await designer.press("Edit presets as JSON");
    expect((await page.locator(".cm-editor").boundingBox()).width).toBeGreaterThan(350);
    await designer.tab("Weather");
    await page.setViewportSize({ width: 1200, height: 700 });
  });

  test("a weather shows while the sky is paused, even as a fade, and Undo and Redo go to and fro", async () => {
    const fair = await designer.picture(16);
    expect(colorFractions(fair).blue).toBeGreaterThan(0.15);
    expect(await designer.button("Undo").isDisabled()).toBe(true);
    await designer.press("In a fade");
    await designer.press("Overcast");
    expect(await blue()).toBeLessThan(0.01);
    await designer.press("Clear");
    expect(await blue()).toBeGreaterThan(0.9);
    await page.keyboard.press("Control+z");
    expect(await blue()).toBeLessThan(0.01);
    await designer.press("Undo");
    expect(difference(await designer.picture(16), fair)).toBeLessThan(3);
    expect(await designer.button("Fair").getAttribute("aria-pressed")).toBe("true");
    for (let i = 0; i < 2; i++) await designer.press("Redo");
    expect(await blue()).toBeGreaterThan(0.9);
  });

  test("layers are added, dragged and typed, and a drag is one step", async () => {
    await designer.tab("Clouds");
    await designer.press(/^Stratus/);
    expect(await blue()).toBeLessThan(0.1);
    await designer.press("Add a layer");
    await designer.press(/^Altocumulus/);
    const before = Number(await designer.field("Height").inputValue());
    await designer.drag(designer.button(/^Altocumulus, from/), [0, -30]);
    expect(Number(await designer.field("Height").inputValue())).toBeGreaterThan(before + 1000);
    await designer.press("Undo");
    await eventually(async () => expect(Number(await designer.field("Height").inputValue())).toBe(before));
    await designer.button(/^Altocumulus, from/).press("ArrowUp");
    await designer.type("Thickness", "1,200");
    await designer.type("Cover", 700);
    await designer.notice("Cover cannot be 700 %. Try 0 to 100 %.");
    await designer.type("Cover", "12,5");
    expect(await page.locator("#notice").count()).toBe(0);
    await designer.type("Cover", 50);
    await page.keyboard.press("Control+z");
    await eventually(async () => expect(await designer.field("Cover").inputValue()).toBe("12.5"));
    await keepScreenshot(page, "layers");
    await designer.press(/^Stratus, from/);
    await designer.press("Remove this layer");
    expect(await blue()).toBeGreaterThan(0.5);
    const layer = { genus: "altocumulus", cover: 0.125, baseMeters: before + 100, topMeters: before + 1300 };
    expect((await weather()).layers).toMatchObject([layer]);
  });

  test("a weather that replaces the user's own offers it back, a real report gives its sky, and a wrong one its cause", async () => {
    await designer.tab("Weather");
    await designer.press("Overcast");
    await designer.press("Bring them back");
    await eventually(async () => expect(await blue()).toBeGreaterThan(0.5));
    await designer.field("METAR").fill("what a lovely day");
    await designer.press("Show this report");
    await page.getByRole("region", { name: "A real report" }).getByRole("alert").waitFor();
    await designer.field("METAR").fill("egll 231120Z 27010KT 9999 OVC020 14/09 Q1013=\n");
    await designer.press("Show this report");
    await eventually(async () => expect(await blue()).toBeLessThan(0.01));
    expect(await designer.field("Wind from").inputValue()).toBe("270");
  });

  test("the sun follows the dial and then the timeline, and a climate brings the weather that the timeline foretells", async () => {
    await designer.press("Clear");
    await designer.tab("Light");
    const [, , day] = meanColor(await designer.picture());
    await designer.drag(page.locator(".dial"), [90, 0]);
    expect(await designer.field("Sun direction").inputValue()).toBe("90");
    expect(meanColor(await designer.picture())[2]).toBeLessThan(0.5 * day);
    await page.getByLabel("Time of day").fill("480");
    expect(meanColor(await designer.picture())[2]).toBeGreaterThan(0.7 * day);

    await designer.tab("Time");
    await designer.choose("Climate", "Temperate");
    const [, name, hour] = /(.*) from (\d+)/.exec(await page.locator(".spells > span").nth(1).getAttribute("title"));
    await page.getByLabel("Time of day").fill(String(60 * (Number(hour) + 1)));
    await designer.tab("Weather");
    expect(await designer.button(name).getAttribute("aria-pressed")).toBe("true");
  });

  test("a running clock and its climate make no steps of their own", async () => {
    await designer.tab("Time");
    await designer.choose("Pace", "A day in 2 min");
    await page.getByText("Exact speeds").click();
    await designer.type("Clock", 100_000);
    const weathers = new Set();
    await designer.running(() =>
      eventually(async () =>
        expect(weathers.add(await page.locator(".spells > span").first().textContent()).size).toBeGreaterThan(2),
      ),
    );
    await designer.press("Undo");
    await eventually(async () => expect(await designer.field("Clock").inputValue()).toBe("720"));
    await designer.press("Pause");
  });

  test("after a choice from a list S flies and leaves the list, the ground stops a dive, and the view resets", async () => {
    await designer.tab("Light");
    await designer.choose("Tone curve", "Neutral");
    await designer.field("Tone curve").focus();
    await page.keyboard.down("s");
    await page.keyboard.down("q");
    await designer.picture(4);
    await page.keyboard.up("s");
    await page.keyboard.up("q");
    const { camera, picture } = await designer.linked();
    expect(picture.toneCurve).toBe("neutral");
    expect(camera.position[2]).toBeLessThan(-10);
    expect(camera.position[1]).toBe(1);
    await designer.press("Reset view");
    expect((await designer.linked()).camera.position).toEqual([0, 2, 0]);
  });

  test("a fog bank at a quality that cannot draw it says so", async () => {
    await designer.tab("Fog");
    await designer.press("Add a bank");
    await page.getByText("leaves out fog banks").waitFor();
    await designer.press("Remove this bank");
    await page.getByText("leaves out fog banks").waitFor({ state: "detached" });
  });

  test("by touch, a swipe over a slider scrolls and changes nothing, its knob moves it, and the moon can be placed", async () => {
    await page.setViewportSize({ width: 390, height: 780 });
    const device = await page.context().newCDPSession(page);
    await device.send("Emulation.setTouchEmulationEnabled", { enabled: true });
    const swipe = async (x, y, across, down) => {
      for (const [i, type] of ["touchStart", "touchMove", "touchMove", "touchMove", "touchEnd"].entries()) {
        const touchPoints = type === "touchEnd" ? [] : [{ x: x + (i * across) / 3, y: y + (i * down) / 3 }];
        await device.send("Input.dispatchTouchEvent", { type, touchPoints });
      }
    };
    await designer.tab("Light");
    await designer.type("Sun direction", 0);
    const track = () => designer.field("Sun direction slider").boundingBox();
    const { x, y, width } = await track();
    await swipe(x + 13, y + 20, width / 2, 0);
    const moved = Number(await designer.field("Sun direction").inputValue());
    expect(moved).toBeGreaterThan(150);
    await swipe(x + width - 5, y + 20, 0, -90);
    await eventually(async () => expect((await track()).y).toBeLessThan(y - 30));
    expect(Number(await designer.field("Sun direction").inputValue())).toBe(moved);

    await designer.press("Full moon ahead");
    await page.getByText("100% lit").waitFor();
    expect(await designer.field("Moon direction").inputValue()).toBe("0");
    await keepScreenshot(page, "touch");
  });

  test("without WebGPU the page says what Welkin is, shows it, and says what to do", async () => {
    await site.closePages();
    page = await site.open("", 390, 780, () => delete Navigator.prototype.gpu);
    await page.getByRole("heading", { name: "Welkin" }).waitFor();
    expect(await page.getByRole("alert").textContent()).toMatch(/needs WebGPU.*Try a current/);
    await page.getByRole("img", { name: /rendered by Welkin/ }).evaluate((image) => image.decode());
    expect(await page.getByRole("link").count()).toBe(2);
    await keepScreenshot(page, "no WebGPU");
  });
}
