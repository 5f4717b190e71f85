/* global compare */
import { keepScreenshot } from "./site.js";

const worstError = (colors, expected) => Math.max(...colors.map((value, i) => Math.abs(value / expected[i] - 1)));

export function describeFallback(site) {
  test.each(["left", "right"])("its files light a %s-handed scene on WebGL2 as the live sky does", async (hand) => {
    const page = await site.open("fallback.html", 280, 220);
    const { version, live, fromEnv, fromHdr } = await page.evaluate((isRight) => compare(isRight), hand === "right");
    await keepScreenshot(page, `fallback-${hand}`);
    expect(version).toBe(2);
    // The sun is in the southeast, so the ball's two sides tell east from west, and its middle south from north.
    expect(live.mirror[3]).toBeGreaterThan(2 * live.mirror[6]);
    expect(live.sunlit[3]).toBeGreaterThan(5 * live.matte[3]);
    for (const finish of ["matte", "mirror", "sunlit"])
      expect(worstError(fromEnv[finish], live[finish])).toBeLessThan(0.04);
    expect(worstError(fromEnv.satin, live.satin)).toBeLessThan(0.1);
    expect(worstError(fromHdr.sunlit, live.sunlit)).toBeLessThan(0.04);
    // Babylon makes its cube from the nearest texels, which shifts the horizon.
    expect(worstError(fromHdr.mirror, live.mirror)).toBeLessThan(0.2);
  });
}
