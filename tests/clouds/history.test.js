import { LEAN, Rig } from "../support/rig.js";

import { Picture } from "../../tools/headless/picture.ts";
import { errorOf, MOTIONS, movingAndSettled } from "../../tools/measure/motions.js";
import { gradientEnergy, grayDifference, grayErrors, mean, relativeError } from "../support/measures.js";

test("the image stays sharp and close to the truth while it pans, and still when nothing moves", async () => {
  const rig = await Rig.create({ width: 256, height: 144, fov: 24, hdr: false, sky: { quality: LEAN } });
  const still = await rig.look(20).settled();
  expect(grayDifference(await rig.draw(), still)).toBeLessThan(0.5);
  const panned = await rig.draw(41, (frame) => rig.look(20, 0.5 * (frame - 40)));
  expect(grayDifference(panned, still)).toBeLessThan(7);
  expect(gradientEnergy(panned)).toBeGreaterThan(0.5 * gradientEnergy(still));
});

test("a sudden zoom shows as sharp an image as the narrow view would have had", async () => {
  const rig = await Rig.create({ width: 96, height: 54, fov: 12, hdr: false, sky: { quality: LEAN } });
  const narrow = await rig.look(20).draw();
  rig.camera.fov *= 4;
  await rig.draw(2);
  rig.camera.fov /= 4;
  expect(grayDifference(await rig.draw(), narrow)).toBeLessThan(1);
});

test("the image keeps up with a fade of two seconds", async () => {
  const rig = await Rig.create({ width: 192, height: 108, fov: 20, hdr: false, sky: { timeScale: 1, quality: LEAN } });
  await rig.look(20).draw();
  rig.sky.weather.set({ cover: 0.8 }, { seconds: 2 });
  const fading = await rig.draw(50);
  rig.sky.timeScale = 0;
  const truth = await rig.settled();
  expect(grayDifference(fading, truth)).toBeLessThan(7);
});

test.each([
  ["a region that is dragged", ({ regions }, step) => (regions[0].center = { x: 1000 * step - 4000, y: 0, z: 0 })],
  ["a cover that is slid", (weather, step) => weather.adjust({ cover: 0.06 * step })],
  ["a map that is painted", ({ maps }, step) => maps[0].paint({ x: step, width: 1, height: 1, cover: [1] })],
])("%s in a paused sky leaves no ghost", async (_, edit) => {
  const rig = await Rig.create({ width: 128, height: 108, hdr: false, sky: { weather: "clear", quality: LEAN } });
  const { weather } = rig.sky;
  const center = { x: -4000, y: 0, z: 0 };
  weather.addRegion({ center, radiusMeters: 2500, weather: "overcast" });
  weather.setMap({ layer: 0, width: 9, height: 1, cover: Array(9).fill(0), center, sizeMeters: 6000 });
  const before = await rig.stand(0, 15_000, 0).look(-89).settled();
  // The pointer reports in every other frame.
  await rig.draw(16, (frame) => frame % 2 || edit(weather, 1 + frame / 2));
  const after = await rig.draw(32);
  const truth = await rig.settled();
  expect(grayDifference(after, truth)).toBeLessThan(0.2 * grayDifference(before, truth));
});

test("in a time lapse of a stormy sunset, rain drags no streaks and bright rims dig no outlines", async () => {
  const sky = { weather: "storm", timeScale: 24, precipitation: false, quality: LEAN };
  const rig = await Rig.create({ width: 128, height: 108, fov: 16, sky });
  rig.sky.weather.adjust({ cover: 0.45, precipitation: 0.3, lightningPerMinute: 0 });
  rig.sky.setSun({ elevation: 1, azimuth: 255 });
  const lapsed = (await rig.look(22, 259).draw(32)).grays();
  rig.sky.timeScale = 0;
  const truth = (await rig.settled()).grays();
  const stops = lapsed.map((gray, i) => Math.log2((gray + 0.1) / (truth[i] + 0.1)));
  expect(mean(stops.map(Math.abs))).toBeLessThan(0.3);
  expect(mean(stops.map((stop) => stop < -1))).toBeLessThan(0.02);
});

test("a history that is stored again in each of 800 frames keeps its brightness", async () => {
  const rig = await Rig.create({ width: 24, height: 24, fov: 20, sky: { weather: "overcast", quality: LEAN } });
  const settled = await rig.look(40).settled();
  expect(relativeError((await rig.draw(800)).mean(), settled.mean())).toBeLessThan(0.005);
});

test("a dive through a cloud at 80 m a frame shows no grid of the rays on its way out", async () => {
  const rig = await Rig.create({ width: 128, height: 108, hdr: false, sky: { weather: "overcast", quality: LEAN } });
  const { baseMeters } = rig.sky.weather.current;
  await rig
    .stand(0, baseMeters + 560, 0)
    .look(-60)
    .settled();
  const diving = await rig.draw(7, (frame) => rig.stand(0, baseMeters + 480 - 80 * frame, 0));
  expect(gradientEnergy(diving)).toBeLessThan(1.2 * gradientEnergy(await rig.settled()));
});

test.each([
  ["pan", 0.5],
  ["lapse", 0.63],
])("in a fast %s toward a low sun, the clouds' bright rims stay thin and in place", async (name, most) => {
  const rig = await Rig.create({ width: 128, height: 108, fov: 22, hdr: false, sky: { quality: LEAN } });
  const { moving, settled } = await movingAndSettled(rig, MOTIONS[name](rig, 0), 24);
  const error = new Picture(moving.width, moving.height);
  error.rgb.set(moving.rgb.map((value, i) => value - settled.rgb[i]));
  // A picture that had lost all of its detail would come to 1.
  expect(gradientEnergy(error) / gradientEnergy(settled)).toBeLessThan(most);
});

test("the shafts along the horizon, whose rays cross many shadows, do not mottle in a time lapse", async () => {
  const quality = { ...LEAN, clouds: { ...LEAN.clouds, shaftSamples: 2 } };
  const rig = await Rig.create({ width: 256, height: 20, fov: 2, hdr: false, sky: { quality } });
  const pose = MOTIONS.lapse(rig, 0);
  const error = errorOf(await movingAndSettled(rig.look(1), pose, 8));
  expect(error.mean).toBeLessThan(1.25);
});

test("`lapseBlockSize` keeps a time lapse nearer the truth, and changes nothing at nature's pace", async () => {
  const film = async (lapseBlockSize) => {
    const quality = { ...LEAN, clouds: { ...LEAN.clouds, lapseBlockSize } };
    const rig = await Rig.create({ width: 128, height: 108, fov: 22, hdr: false, sky: { timeScale: 1, quality } });
    const pose = MOTIONS.lapse(rig, 0);
    const natural = await rig.draw(4);
    return { natural, ...errorOf(await movingAndSettled(rig, pose, 16)) };
  };
  const [usual, dense] = [await film(4), await film(2)];
  expect(grayDifference(dense.natural, usual.natural)).toBe(0);
  expect(dense.mean).toBeLessThan(0.8 * usual.mean);
});

test("wisps that rush past at 250 m/s are not combed by the rays' jitter", async () => {
  // Its pixels are as narrow as those of 720 rows.
  const rig = await Rig.create({ width: 128, height: 108, fov: 7, hdr: false, sky: { quality: LEAN } });
  rig.sky.weather.adjust({ cover: 0.6, extinctionPerMeter: 0.02 });
  const fly = (seconds) => rig.stand(0, 1600, -250 * seconds).look(0, 60);
  const { moving, settled } = await movingAndSettled(rig, fly, 12);
  expect(gradientEnergy(moving)).toBeLessThan(gradientEnergy(settled));
});

test("a cloud that rushes past leaves no specks or trail on the blue sky", async () => {
  const rig = await Rig.create({ width: 192, height: 108, fov: 11, hdr: false, sky: { seed: 4418, quality: LEAN } });
  const fly = MOTIONS.flight(rig, 75);
  const { moving, settled } = await movingAndSettled(rig, (seconds) => fly(seconds).look(22, 117), 24);
  const isBlue = (i) => settled.rgb[3 * i + 2] > 1.5 * settled.rgb[3 * i];
  const errors = grayErrors(moving, settled);
  const onSky = errors.filter((_, i) => isBlue(i));
  expect(onSky.length).toBeGreaterThan(0.3 * errors.length);
  expect(mean(onSky.map((error) => error > 16))).toBeLessThan(0.015);
});
