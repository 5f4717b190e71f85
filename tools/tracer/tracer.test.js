import { readFileSync } from "node:fs";
import { ballDensity } from "../measure/ball.ts";
import { drawSamples, rayOf } from "./samples.ts";
import { retrace, TABLES } from "./tables.ts";
import { runTracer, traceClouds, traceSky } from "./tracers.ts";

const read = (table) => JSON.parse(readFileSync(TABLES[table], "utf8"));

/** Within four standard errors of the two together, which must be few enough to mean something. */
function expectWithinNoise(traced, stored) {
  const noise = Math.hypot(traced.noise, stored.noise ?? 0);
  expect(noise).toBeLessThan(0.04);
  const expected = [stored.radiance].flat();
  [traced.radiance].flat().forEach((value, i) => expect(Math.abs(value / expected[i] - 1)).toBeLessThan(4 * noise));
}

test.each([
  ["sky-radiance", "aerial"],
  ["other-media", "mars"],
])("the tracer gives the rays of %s again, in the set %s", (table, name) => {
  const { medium, rays } = read(table).find((set) => set.name === name);
  const stored = [rays[0], rays.at(-1)];
  traceSky(medium, stored, 10_000).forEach((traced, i) => {
    expectWithinNoise(traced, stored[i]);
    stored[i].transmittance?.forEach((value, channel) => expect(traced.transmittance[channel]).toBeCloseTo(value, 3));
  });
});

test.each(["cloud-radiance", "samples"])("the tracer gives the first rays of %s again", (table) => {
  for (const { stored, traced } of retrace(table, { paths: 100_000, rows: 2 }).sets) {
    expect(traced).toHaveLength(2);
    traced.forEach((result, i) => expectWithinNoise(result, stored[i]));
  }
});

test("a table that is written again changes only in the results that were traced", () => {
  const { sets, text } = retrace("cloud-radiance", { paths: 1000, rows: 1 });
  const expected = read("cloud-radiance");
  expected.forEach(({ rays }, i) => {
    const { radiance, noise } = sets[i].traced[0];
    Object.assign(rays[0], { radiance: +radiance.toPrecision(4), noise: +noise.toPrecision(4) });
  });
  expect(JSON.parse(text)).toEqual(expected);
});

test("a seed decides the samples, which are traced and take the place of the stored ones", () => {
  const { rows } = JSON.parse(retrace("samples", { paths: 1000, rows: 4, seed: 7 }).text);
  expect(rows.slice(0, 4).map(rayOf)).toEqual(drawSamples(4, 7).map(rayOf));
  expect(drawSamples(4, 8)).not.toEqual(drawSamples(4, 7));
  for (const row of rows) expect(row.at(-1)).toBeGreaterThan(0);
  expect(rows.slice(4)).toEqual(read("samples").rows.slice(4));
});

test("a ball of voxels is as bright in its middle as a true ball", () => {
  const [side, meters, opticalDepth, pixels] = [24, 100, 4, 7];
  const head = [side, side, side, meters, meters, meters, 30, 120, pixels, pixels, 10_000, 0.5];
  const image = runTracer("grid", [
    head,
    Array.from(ballDensity(side), (density) => (density * opticalDepth) / meters),
  ]);
  const [radiance, transmittance] = image[(pixels ** 2 - 1) / 2];
  const angles = { sunElevation: 30, viewElevation: 0, viewAzimuth: 120 };
  const [ball] = traceClouds([{ shape: "ball", opticalDepth, albedo: 1, anisotropy: 0.5, ...angles }], 100_000);
  expect(Math.abs(radiance / ball.radiance - 1)).toBeLessThan(0.05);
  expect(transmittance).toBeCloseTo(Math.exp(-opticalDepth), 2);
});

test("a ray that a tracer cannot read is an error", () => {
  expect(() => traceClouds([{ ...rayOf(drawSamples(1, 0)[0]), opticalDepth: "thick" }], 1)).toThrow(/slab thick/);
});
