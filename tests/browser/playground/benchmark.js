import { keepScreenshot } from "../site.js";

export function describeBenchmark(site) {
  test("it gives a table to copy, and asks for nothing but its own scripts", async () => {
    await site.context.grantPermissions(["clipboard-read", "clipboard-write"]);
    const page = await site.open("benchmark.html", 900, 900);
    const requests = [];
    page.on("request", (request) => requests.push(`${request.method()} ${request.url()}`));
    await page.getByLabel("Size").selectOption("720p");
    await page.getByLabel("Quality").selectOption("low");
    await page.getByRole("button", { name: "Run" }).click();
    await page.getByRole("button", { name: "Copy the table" }).click({ timeout: 600_000 });
    await page.getByText("Copied.").waitFor();
    await keepScreenshot(page, "benchmark");

    const text = await page.evaluate(() => navigator.clipboard.readText());
    expect(text).toMatch(/^Welkin at "low", 64 × 36, on .*a software GPU/);
    const figuresOf = (row) => new RegExp(`\\| ${row} *\\|(.*)\\|`).exec(text)[1].split("|").map(Number);
    for (const row of ["GPU frame, ms", "With no sky, ms", "cloudMarch, ms"])
      expect(figuresOf(row).filter((figure) => figure > 0)).toHaveLength(3);
    expect(requests.filter((request) => !/^GET (blob:|.*\.(js|woff2)$)/.test(request))).toEqual([]);
  }, 700_000);
}
