import { LEAN, Rig } from "../support/rig.js";

import { StandardMaterial } from "@babylonjs/core/Materials/standardMaterial.js";
import { AuroraPlugin } from "../../examples/aurora/aurora.ts";
import { grayDifference } from "../support/measures.js";
import { passesDuring } from "../support/passes.js";

async function night(weather = "clear") {
  const rig = await Rig.create({
    width: 48,
    height: 27,
    sky: { weather, quality: LEAN, plugins: [new AuroraPlugin()] },
  });
  rig.sky.setSun({ elevation: -30, azimuth: 0 });
  return rig;
}

/** The mean color that the aurora adds to the picture. */
async function added(rig) {
  const means = [];
  for (const kilorayleighs of [0, 150]) {
    rig.sky.aurora.kilorayleighs = kilorayleighs;
    means.push((await rig.settled()).mean(0, 0, 1, 1));
  }
  return means[1].map((value, channel) => value - means[0][channel]);
}

const isGreen = ([red, green, blue]) => green > 0.003 && green > 1.5 * Math.max(red, blue);

test("it is green, stands in the north, and moves with the weather's clock", async () => {
  const rig = await night();
  const [south, north] = [await added(rig.look(30, 180)), await added(rig.look(30))];
  expect(isGreen(north)).toBe(true);
  expect(south[1]).toBeLessThan(0.02 * north[1]);
  const before = await rig.draw();
  expect((await rig.draw(8)).rgb).toEqual(before.rgb);
  rig.sky.weather.advance(20);
  expect(grayDifference(await rig.draw(4), before)).toBeGreaterThan(2);
});

test("a deck of cloud hides the curtains, and glows evenly with their light", async () => {
  const [open, covered] = [await night(), await night("overcast")];
  const [direct, north, south] = [
    await added(open.look(30)),
    await added(covered.look(30)),
    await added(covered.look(30, 180)),
  ];
  // The air above a deck doubles daylight on it, and not this.
  expect(north[1]).toBeLessThan(0.2 * direct[1]);
  expect(south[1]).toBeGreaterThan(0.5 * north[1]);
  expect(south[1]).toBeGreaterThan(1.5 * south[0]);
});

test("it shows in a mirror, and lights matte surfaces of both kinds", async () => {
  const rig = await night();
  const direct = await added(rig.look(30));
  const card = rig.look(-30).card(1, Object.assign(rig.matte(), { metallic: 1, roughness: 0.05, metallicF0Factor: 1 }));
  card.setParent(null).rotation.set(Math.PI / 2, 0, 0);
  card.scaling.setAll(50);
  expect(Math.abs((await added(rig))[1] / direct[1] - 1)).toBeLessThan(0.2);
  for (const material of [rig.matte(), new StandardMaterial("standard", rig.scene)]) {
    card.material = material;
    expect(isGreen(await added(rig))).toBe(true);
  }
});

test("by day it runs no pass", async () => {
  const rig = await night();
  rig.sky.setSun({ elevation: 10, azimuth: 0 });
  const labels = await passesDuring(() => rig.draw(2, () => rig.sky.weather.advance(1)));
  expect(labels).toContain("skyBuffer");
  expect(labels.filter((label) => label.includes("aurora"))).toEqual([]);
});
