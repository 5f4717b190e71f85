import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { readFileSync } from "node:fs";
import { ballDensity } from "../measure/ball.ts";
import { Grid } from "./grid.ts";
import { retrace, TABLES } from "./tables.ts";
import { traceClouds, traceSky } from "./tracers.ts";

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

test("the tracer gives the first rays of the slab and the ball again", () => {
  for (const { stored, traced } of retrace("cloud-radiance", { paths: 100_000, rows: 2 }).sets) {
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

const BALL = { shape: "ball", opticalDepth: 4, albedo: 1, sunElevation: 30, viewElevation: 0, viewAzimuth: 120 };

test.each([0, 27])("a ball of voxels is as bright in its middle as a true ball, with an alpha of %i", (alpha) => {
  const extinctions = ballDensity(24).map((density) => density * BALL.opticalDepth);
  const grid = new Grid([24, 24, 24], [1, 1, 1], extinctions);
  const ray = { sun: new Vector3(0.75, 0.5, -0.433), start: new Vector3(0.5, 0.5, 0), view: Vector3.Forward() };
  const [[radiance, risen]] = grid.trace([ray], { g: 0.5, alpha, weight: 1 }, 100_000);
  const [ball] = traceClouds([{ ...BALL, anisotropy: 0.5, alpha }], 100_000);
  expect(Math.abs(radiance / ball.radiance - 1)).toBeLessThan(0.05);
  for (const fraction of [risen, ball.risen]) expect(fraction).toBeCloseTo(0.5 * (1 - Math.exp(-4)), 1);
  expect(grid.march(ray.start, ray.view).opticalDepth).toBeCloseTo(BALL.opticalDepth, 1);
});

test("a ray that a tracer cannot read is an error", () => {
  expect(() => traceClouds([{ ...BALL, anisotropy: 0.5, opticalDepth: "thick" }], 1)).toThrow(/ball thick/);
});
