import { measureCloudSet } from "../support/cloudReference.js";
import { LEAN, PHYSICAL, Rig } from "../support/rig.js";

import reference from "../../tools/reference/cloud-radiance.json" with { type: "json" };
import { relativeError } from "../support/measures.js";

test.each(reference)("the $name matches path tracing", async (set) => {
  expect((await measureCloudSet(set)).mean).toBeLessThan({ slab: 0.15, ball: 0.3 }[set.name]);
});

test("undersides are lit red after sunset", async () => {
  const weather = { cover: 0.7, type: 0.5, baseMeters: 3000, topMeters: 3800 };
  const rig = await Rig.create({ sky: { weather, quality: LEAN } });
  rig.sky.setSun({ elevation: -1, azimuth: 0 });
  const [red, green, blue] = (await rig.look(30).draw()).mean();
  expect(red).toBeGreaterThan(1.5 * Math.max(green, blue));
});

test("overcast turns the light flat and gray, and lights a wall about as well as blue sky alone", async () => {
  const rig = await Rig.create({ sky: { ...PHYSICAL, quality: LEAN } });
  rig.card(1, rig.matte());
  const wall = async (heading) => (await rig.look(0, heading).draw()).center;
  const [sunny, shaded] = [await wall(305), await wall(125)];
  expect(sunny[1]).toBeGreaterThan(3 * shaded[1]);
  rig.sky.weather.set("overcast");
  const [toward, away] = [await wall(305), await wall(125)];
  expect(relativeError(toward, away)).toBeLessThan(0.2);
  expect(relativeError(away[2], away[0])).toBeLessThan(0.2);
  expect(away[1] / shaded[1]).toBeGreaterThan(0.4);
  expect(away[1] / shaded[1]).toBeLessThan(1.5);
  expect(rig.sky.sun.intensity).toBeLessThan(0.01);
});
