import { triangleGltf } from "../../support/triangleGltf.js";
import { colorFractions, keepScreenshot } from "../site.js";
import { Designer, firstLink, meanColor } from "./designer.js";

export function describeScenes(site) {
  afterEach(async () => expect(await site.closePages()).toEqual([]));

  test("the forest keeps its surfaces through changes of quality", async () => {
    const camera = { position: [0, 1.7, 0], heading: 70, pitch: 10 };
    const designer = await Designer.open(site, firstLink({ scene: "forest", camera, quality: "medium" }));
    await designer.tab("Scene");
    for (const quality of ["Low", "Medium", "Low", "Medium", "Low"]) {
      await designer.choose("Quality", quality);
      for (let frame = 0; frame < 2; frame++)
        expect(Math.min(...meanColor(await designer.picture(1), [0, 0.85, 1, 1]))).toBeGreaterThan(15);
    }
    await designer.press("Use Medium");
    expect(await designer.field("Quality").locator(":checked").textContent()).toBe("Medium");
  });

  test("a model with a sun of its own is lit by the sky's, and is there after a reload, as a room", async () => {
    const designer = await Designer.open(site, firstLink());
    const { text, bytes } = triangleGltf("shape.bin");
    const gltf = JSON.parse(text);
    gltf.extensionsUsed = [...(gltf.extensionsUsed ?? []), "KHR_lights_punctual"];
    gltf.extensions = { KHR_lights_punctual: { lights: [{ type: "directional", intensity: 68_300 }] } };
    const sun = { rotation: [-0.707, 0, 0, 0.707], extensions: { KHR_lights_punctual: { light: 0 } } };
    gltf.scenes[0].nodes.push(gltf.nodes.push(sun) - 1);
    await designer.loading(() => designer.drop({ "shape.gltf": JSON.stringify(gltf), "shape.bin": bytes }));
    const picture = await designer.picture(6);
    expect(colorFractions(picture).red).toBeGreaterThan(0.02);
    expect(Math.max(...meanColor(picture, [0, 0.9, 0.2, 1]))).toBeLessThan(150);
    await designer.tab("Scene");
    await designer.field("It is a room: no haze or rain inside").check();
    await designer.type("Sky light inside", 30);
    await designer.reload();
    expect(colorFractions(await designer.picture(6)).red).toBeCloseTo(colorFractions(picture).red, 2);
    expect(await designer.copied("code")).toMatch(/sky.addInterior\(\{\s+node: room,\s+skyLight: 0.3,/);
  });

  test("the globe takes a sky that is kept, turns under a drag, and is painted", async () => {
    const designer = await Designer.open(site, firstLink());
    const { page } = designer;
    await designer.press("Cloudy");
    await designer.tab("Scene");
    await designer.loading(() => designer.press("The whole Earth"));
    await designer.loading(() => designer.press("Use mine"));
    await designer.tab("Light");
    expect(await designer.field("Sun height").inputValue()).toBe("38");
    const { white, dark } = colorFractions(await designer.picture());
    expect([white > 0.02, dark > 0.4]).toEqual([true, true]);
    await designer.running(() => designer.drag(page.locator("#view"), [-60, 0]).then(() => designer.picture()));
    expect((await designer.linked()).camera.position[0]).toBeGreaterThan(15);

    await designer.press("Reset view");
    const middle = async () => meanColor(await designer.picture(8), [0.47, 0.46, 0.53, 0.54])[0];
    await designer.tab("Places");
    await designer.press("Brush");
    await designer.type("Brush radius", 2000);
    await designer.press("Clears the sky");
    await page.getByRole("application").click();
    await designer.compiled();
    const cleared = await middle();
    await designer.press("Paints cloud");
    await page.getByRole("application").click();
    expect(await middle()).toBeGreaterThan(cleared + 30);
    await keepScreenshot(page, "globe");
  });
}
