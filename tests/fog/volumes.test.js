import { even, fogRig } from "../support/fogRig.js";
import { directionOf, LEAN, Rig } from "../support/rig.js";

import { henyeyGreenstein, integrate, relativeError } from "../support/measures.js";

const passed = async (rig, card, frames) => (await rig.transferTo(card, frames)).transmittance[1];

test("each shape passes exp(-σd), moved, turned, scaled and parented", async () => {
  const rig = await fogRig({ night: true });
  const card = rig.card(200);
  const parent = rig.node([0, 100, 30], 2);
  const node = Object.assign(rig.node([0, 0, 5], 5), { parent });
  const volume = rig.sky.fog.addVolume({ node, extinctionPerMeter: 0.1, edgeFade: 0 });
  for (const [shape, turn, aside, meters] of [
    ["box", [0, 0, 0], 0, 10],
    ["box", [0, Math.PI / 6, 0], 0, 10 / Math.cos(Math.PI / 6)],
    ["sphere", [0, 0, 0], 0, 10],
    ["sphere", [1, 2, 3], 1.5, 8],
    ["cylinder", [0, 0, 0], 1.5, 8],
    ["cylinder", [Math.PI / 2, 0, 0], 1.5, 10],
  ]) {
    volume.shape = shape;
    node.rotation.set(...turn);
    node.position.x = aside;
    expect(relativeError(await passed(rig, card), Math.exp(-0.1 * meters))).toBeLessThan(0.03);
  }
  node.setEnabled(false);
  expect(await passed(rig, card)).toBe(1);
});

test("transmittance and the sun's in-scatter are right at 1 m, at mid-reach and past the reach", async () => {
  const rig = await fogRig({ fog: { reachMeters: 200 } });
  const [extinction, g] = [0.002, 0.6];
  rig.sky.fog.addVolume({
    node: rig.node([0, 100, 0], [4000, 200, 4000]),
    extinctionPerMeter: extinction,
    edgeFade: 0,
  });
  const source = henyeyGreenstein(directionOf(30, 60).z, g) * Math.exp((-extinction * 100) / Math.sin(Math.PI / 6));
  const card = rig.card(1);
  for (const meters of [1, 100, 700]) {
    const { inScatter, transmittance } = await rig.transferTo(card.moveTo(meters));
    expect(relativeError(transmittance, Math.exp(-extinction * meters))).toBeLessThan(0.03);
    expect(
      relativeError(
        inScatter,
        integrate((t) => extinction * Math.exp(-extinction * t) * source, 0, meters),
      ),
    ).toBeLessThan(0.05);
  }
});

test("albedo, emission, edge fade, height falloff and noise each do what they say", async () => {
  const rig = await fogRig();
  const card = rig.card(100);
  const volume = rig.sky.fog.addVolume({
    node: rig.node([0, 100, 30], 20),
    extinctionPerMeter: 0.05,
    albedo: [1, 0.5, 0],
    edgeFade: 0,
  });
  const [red, green, blue] = (await rig.transferTo(card)).inScatter;
  expect([green / red, blue]).toEqual([expect.closeTo(0.5, 2), 0]);
  volume.emissionPerMeter = [0, 0, 0.01];
  expect(relativeError((await rig.transferTo(card)).inScatter[2], (0.01 / 0.05) * (1 - 1 / Math.E))).toBeLessThan(0.03);
  volume.edgeFade = 1;
  expect(relativeError(await passed(rig, card), Math.exp(-0.5))).toBeLessThan(0.03);
  Object.assign(volume, { edgeFade: 0, falloffMeters: 10 });
  expect(relativeError(await passed(rig, card), Math.exp(-1 / Math.E))).toBeLessThan(0.03);

  Object.assign(volume, { falloffMeters: null, noise: 1, noiseMeters: 8 });
  rig.sky.weather.set({ cover: 0, wind: [8, 0] });
  const patchy = await passed(rig, card);
  rig.sky.weather.advance(3);
  expect(relativeError(await passed(rig, card), patchy)).toBeGreaterThan(0.05);
  rig.camera.position.x = volume.node.position.x = 6;
  expect(relativeError(await passed(rig, card), patchy)).toBeLessThan(0.01);
});

test("negative volumes clear fog, and never give negative light", async () => {
  const rig = await fogRig({ fog: even(0.01) });
  const card = rig.card(100);
  for (let i = 0; i < 3; i++)
    rig.sky.fog.addVolume({ node: rig.node([0, 100, 50], 60), extinctionPerMeter: -0.5, edgeFade: 0 });
  expect(relativeError(await passed(rig, card), Math.exp(-0.4))).toBeLessThan(0.05);
  card.material.albedoColor.setAll(0);
  expect(Math.min(...(await rig.draw()).rgb)).toBeGreaterThanOrEqual(0);
});

test("a volume shades the ground, even from out of view", async () => {
  const rig = await fogRig();
  rig.sky.setSun({ elevation: 90, azimuth: 0 });
  rig.look(-89.9).card(5, rig.matte());
  rig.sky.fog.addVolume({ node: rig.node([0, 120, 0], 20), extinctionPerMeter: 0.05, edgeFade: 0 });
  const withItsGlow = (await rig.draw()).center[1];
  rig.scene.environmentIntensity = 0;
  const { center } = await rig.draw();
  expect(relativeError(center, 1 / Math.PI / Math.E)).toBeLessThan(0.03);
  // Part of what it takes from the sun comes down diffusely.
  expect(withItsGlow).toBeGreaterThan(1.1 * center[1]);
  expect(withItsGlow).toBeLessThan(1 / Math.PI);
});

test("a dolly through the face of a box has no jump", async () => {
  const rig = await fogRig({ night: true });
  rig.sky.fog.addVolume({ node: rig.node([0, 100, 12], 20), extinctionPerMeter: 0.05, edgeFade: 0 });
  rig.card(100, rig.unlit(1));
  for (let z = 0; z < 4; z += 0.25) {
    rig.camera.position.z = z;
    expect(relativeError((await rig.draw()).center, Math.exp(-0.05 * Math.min(20, 22 - z)))).toBeLessThan(0.01);
  }
});

test("of 1,000 volumes the nearest 32 in view are drawn, and one that gains its place fades in", async () => {
  const rig = await fogRig({ night: true });
  const add = (z) => rig.sky.fog.addVolume({ node: rig.node([0, 100, z], 1), extinctionPerMeter: 0.03, edgeFade: 0 });
  const volumes = Array.from({ length: 1000 }, (_, i) => add(i % 2 ? -5 - i / 100 : 10 + i));
  const card = rig.card(400, rig.unlit(1));
  const drawn = async () => -Math.log((await rig.draw()).center[1]) / 0.03;
  expect(await drawn()).toBeCloseTo(32, 0);
  card.moveTo(85);
  expect(await drawn()).toBeCloseTo(32, 0);

  card.moveTo(400);
  volumes[0].dispose();
  const counts = [];
  for (let frame = 0; frame < 24; frame++) counts.push(await drawn());
  expect([counts[0], counts[9], counts[23]]).toEqual([
    expect.closeTo(31, 0),
    expect.closeTo(31.5, 0),
    expect.closeTo(32, 0),
  ]);
});

test("thick fog lit only by the sky is gray", async () => {
  const rig = await Rig.create({ sky: { weather: "overcast", quality: LEAN } });
  rig.sky.fog.addVolume({ node: rig.node([0, 0, 0], 200), extinctionPerMeter: 0.5 });
  const [red, green, blue] = (await rig.draw()).center;
  expect(green).toBeGreaterThan(0.08);
  expect(relativeError([red, blue], green)).toBeLessThan(0.15);
});

test("a bad volume is refused with its path", async () => {
  const { sky, node } = await fogRig().then((rig) => ({ sky: rig.sky, node: rig.node([0, 0, 0], 1) }));
  expect(() => sky.fog.addVolume({ node, shape: "cone" })).toThrow(
    'volume.shape got "cone"; expected one of "box", "sphere", "cylinder".',
  );
  const volume = sky.fog.addVolume({ node });
  expect(() => (volume.albedo = [2, 0, 0])).toThrow(/volume\.albedo\.0 got 2/);
  expect(volume.albedo).toEqual([1, 1, 1]);
});
