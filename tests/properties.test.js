// Seeded random settings and calls. A failure prints the seed and the case that broke it.
import { LEAN, Rig } from "./support/rig.js";
import { PointLight } from "@babylonjs/core/Lights/pointLight.js";
import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { setFlagsFromString } from "node:v8";
import { createSky } from "babylon-welkin";
import fc from "fast-check";
import { meterMemory } from "../tools/bench/meters.js";
import { census, liveHeapBytes } from "./support/census.js";

/** WELKIN_RUNS asks for a longer search. */
const search = (runs) => ({ seed: 1, numRuns: Number(process.env.WELKIN_RUNS ?? runs), endOnFailure: true });

/** Both ends of a range, and values that are spread evenly or crowd its low end. */
const from = (min, max) =>
  fc
    .tuple(fc.oneof(fc.constantFrom(0, 1000), fc.noBias(fc.nat(1000))), fc.constantFrom(1, 6))
    .map(([n, power]) => min + (max - min) * (n / 1000) ** power);
const rgb = (max) => fc.tuple(from(0, max), from(0, max), from(0, max));
const some = (fields) => fc.record(fields, { requiredKeys: [], noNullPrototype: true });
const share = from(0, 1);

const direction = fc.record({ elevation: from(90, -90), azimuth: from(0, 360) });
const weather = fc
  .tuple(
    some({
      ...Object.fromEntries(
        ["cover", "extinctionPerMeter", "erosion", "variation", "cirrus", "precipitation", "snow", "instability"].map(
          (name) => [name, share],
        ),
      ),
      type: from(0, 2),
      wind: fc.tuple(from(-200, 200), from(-200, 200)),
      look: some({ haze: from(0, 100), fogPerMeter: share, fogFalloffMeters: from(1, 1e6), exposureEv: from(-8, 8) }),
    }),
    from(0, 19_990),
    share,
  )
  .map(([amounts, baseMeters, depth]) => ({
    ...amounts,
    baseMeters,
    topMeters: Math.min(20_000, baseMeters + 10 + depth * 20_000),
  }));
const atmosphere = some({
  planetRadiusKm: from(10, 1e5),
  thicknessKm: from(1, 2000),
  rayleighScatteringPerKm: rgb(2),
  rayleighHeightKm: from(0.1, 1000),
  mieScatteringPerKm: rgb(2),
  mieAbsorptionPerKm: rgb(2),
  mieHeightKm: from(0.1, 1000),
  mieAnisotropy: from(0, 0.95),
  ozoneAbsorptionPerKm: rgb(2),
  groundAlbedo: rgb(1),
});
const fog = some({
  extinctionPerMeter: from(0, 10),
  falloffMeters: from(1, 1e6),
  anisotropy: from(-0.95, 0.95),
  reachMeters: from(1, 5e4),
  viewDistanceMeters: fc.option(from(1, 1e7)),
});
const clouds = some({
  phase: some({ forward: from(0, 0.95), backward: from(-0.95, 0.95), backwardWeight: share }),
  powder: share,
  shadows: fc.boolean(),
  shafts: fc.boolean(),
  panorama: fc.boolean(),
});
const quality = fc
  .tuple(
    some({
      resolutionScale: fc.constantFrom(0, 0.125, 1),
      blockSize: fc.constantFrom(1, 2, 4),
      steps: fc.integer({ min: 16, max: 64 }),
      lightTaps: fc.integer({ min: 2, max: 12 }),
    }),
    fc.nat(20),
  )
  .map(([chosen, slices]) => ({
    ...LEAN,
    clouds: { ...LEAN.clouds, ...chosen },
    fog: { slices },
    precipitation: { layers: 1, shelterSize: 128 },
  }));

test("any valid settings, camera and sun give finite, non-negative light, and transmittance from 0 to 1", async () => {
  const rig = await Rig.create({ width: 12, height: 8, sky: { quality: LEAN } });
  const { sky } = rig;
  const card = rig.card(1);
  const parts = {
    weather,
    atmosphere,
    fog,
    clouds,
    quality,
    sun: direction,
    moon: fc.option(direction),
    view: direction,
    altitude: from(-400, 2e6),
    meters: from(0.5, 1e5),
  };
  await fc.assert(
    fc.asyncProperty(fc.record(parts), async (given) => {
      sky.weather.set(given.weather);
      sky.atmosphere.set("earth");
      for (const name of ["atmosphere", "fog", "clouds"]) sky[name].set(given[name]);
      sky.setQuality(given.quality);
      sky.setSun(given.sun);
      sky.setMoon(given.moon);
      sky.sunIntensity = 5.5;
      rig.look(given.view.elevation, given.view.azimuth).camera.position.y = given.altitude;
      card.moveTo(given.meters).setEnabled(false);
      expect((await rig.draw(2)).rgb.filter((value) => !(value >= 0 && value < Infinity))).toHaveLength(0);

      // With the sky's own light next to nothing, a white card shows the transmittance.
      sky.sunIntensity = 1e-6;
      card.setEnabled(true);
      card.material.albedoColor.setAll(1);
      expect((await rig.draw()).rgb.filter((value) => !(value >= 0 && value <= 1.002))).toHaveLength(0);
    }),
    search(14),
  );
});

test("any sequence of calls leaves nothing behind after dispose", async () => {
  const rig = await Rig.create({ width: 12, height: 8, sky: null });
  const [node, lamp] = [rig.node([0, 2, 10], 5), new PointLight("lamp", new Vector3(0, 2, 5), rig.scene)];
  await rig.draw();
  const memory = meterMemory(rig.engine._device);
  const observers = () => [node, lamp].map(({ onDisposeObservable }) => onDisposeObservable.observers.length);
  const before = [await census(rig.scene), observers()];
  const call = fc.oneof(
    weather.map((preset) => (sky) => sky.weather.set(preset)),
    quality.map((preset) => (sky) => sky.setQuality(preset)),
    fog.map((changes) => (sky) => sky.fog.set(changes)),
    fc.constantFrom(
      (sky) => sky.fog.addVolume({ node }),
      (sky) => sky.fog.addVolume({ node }).dispose(),
      (sky) => sky.fog.addLight(lamp),
      (sky) => sky.clouds.addVolume({ node, size: [2, 1, 1], density: [1, 0] }),
      (sky) => sky.clouds.flash(node.position, { hasBolt: true }),
    ),
    fc.constant(() => rig.draw()),
  );
  await fc.assert(
    fc.asyncProperty(fc.noBias(fc.array(call, { minLength: 12 })), async (calls) => {
      const sky = await createSky(rig.scene, { quality: LEAN, weather: "clear", atmosphere: "vacuum" });
      for (const each of calls) await each(sky);
      sky.dispose();
      await rig.draw();
      expect([await census(rig.scene), observers(), memory.read().count]).toEqual([...before, 0]);
    }),
    search(4),
  );
  memory.stop();
});

test("10,000 frames with changes of weather, quality and size hold GPU memory and the heap flat", async () => {
  const rig = await Rig.create({ sky: null });
  const device = rig.engine._device;
  const memory = meterMemory(device);
  const sky = await createSky(rig.scene, { quality: LEAN });
  sky.fog.addVolume({ node: rig.node([0, 2, 10], 5) });
  await rig.headless.ready(rig.scene);
  // Every frame is recorded and validated. None is run, as a software GPU would take an hour over them.
  device.queue.submit = () => {};
  const [readings, heaps] = [[], []];
  // The optimizing compiler's own data grows by several times what is measured here.
  setFlagsFromString("--no-turbofan");
  try {
    for (let round = 0; round < 10; round++) {
      for (let step = 0; step < 10; step++) {
        sky.weather.set(["storm", "clear", "snow", "fair", "rain"][step % 5], { seconds: step % 2 });
        sky.setQuality(["low", "high", "medium"][step % 3]);
        rig.engine.setSize(20 + 7 * step, 40 - step);
        for (let frame = 0; frame < 100; frame++) rig.headless.record(rig.scene);
        await device.queue.onSubmittedWorkDone();
      }
      readings.push([memory.read(), await census(rig.scene)]);
      // The first rounds fill the caches.
      if (round === 2 || round === 9) heaps.push(await liveHeapBytes());
    }
  } finally {
    setFlagsFromString("--turbofan");
    delete device.queue.submit;
    memory.stop();
  }
  expect(readings.at(-1)).toEqual(readings[0]);
  // 100 bytes for each frame between the two. With no leak it grows by a third of that.
  expect(heaps[1] - heaps[0]).toBeLessThan(700_000);
});
