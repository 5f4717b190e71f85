/* global app, ready */

export function describeEnvironment(site) {
  test("each blurred level holds as much light as the sharp one", async () => {
    const page = await site.open("app.html", 320, 200);
    await page.evaluate(() => ready.then(() => app.green()));
    const [sharp, ...blurred] = await page.evaluate(() => Promise.all([0, 1, 2, 3, 4, 5].map(app.environmentGreen)));
    for (const green of blurred) expect(Math.abs(green / sharp - 1)).toBeLessThan(0.02);
  });
}
