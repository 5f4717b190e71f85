// The manual's one example in plain JavaScript, as Babylon's own Playground would run it.
import { join } from "node:path";
import { launchBrowser } from "../../tools/setup/browser.js";
import { examplesIn } from "../support/manual.js";

/** `folder` has the package and Babylon installed. */
export async function expectScriptTagSky(folder) {
  const [{ code }, ...others] = examplesIn("js");
  expect(others).toEqual([]);
  const browser = await launchBrowser();
  try {
    const page = await browser.newPage();
    // Every request is answered here, and none goes out.
    await page.route("**", (route) =>
      route.request().url().endsWith("welkin.global.js")
        ? route.fulfill({ path: join(folder, "node_modules/babylon-welkin/dist/welkin.global.js") })
        : route.fulfill({ contentType: "text/html", body: '<canvas width="16" height="9"></canvas>' }),
    );
    await page.goto("http://localhost/");
    await page.addScriptTag({ path: join(folder, "node_modules/babylonjs/babylon.js") });
    const lightsScene = await page.evaluate(`(async () => {
      const engine = new BABYLON.WebGPUEngine(document.querySelector("canvas"));
      await engine.initAsync();
      const scene = new BABYLON.Scene(engine);
      ${code}
      return scene.lights.includes(sky.sun) && Boolean(scene.environmentTexture);
    })()`);
    expect(lightsScene).toBe(true);
  } finally {
    await browser.close();
  }
}
