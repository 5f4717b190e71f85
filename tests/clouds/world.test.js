import { LEAN, PHYSICAL, Rig, VOID } from "../support/rig.js";

import { Camera } from "@babylonjs/core/Cameras/camera.js";
import { gradientEnergy, grayDifference, mean, relativeError } from "../support/measures.js";

const SLAB = {
  cover: 1,
  type: 0,
  variation: 0,
  erosion: 0,
  baseMeters: 1000,
  topMeters: 2000,
  extinctionPerMeter: 0.002,
};
const DARK = { ...PHYSICAL, atmosphere: VOID, fog: false, quality: LEAN };

/** Looks straight down on white ground from under the clouds. */
async function groundView(halfWidth, sky) {
  const rig = await Rig.create({ width: 64, height: 64, sky: { ...DARK, ...sky } });
  const frustum = { orthoLeft: -halfWidth, orthoRight: halfWidth, orthoTop: halfWidth, orthoBottom: -halfWidth };
  Object.assign(rig.camera, { mode: Camera.ORTHOGRAPHIC_CAMERA, maxZ: 100, ...frustum });
  rig.look(-90).card(1, rig.matte()).scaling.setAll(halfWidth);
  rig.scene.environmentIntensity = 0;
  return rig;
}

test("shadows drift with the wind", async () => {
  const rig = await groundView(3200, {
    weather: { cover: 0.4, wind: [100, 0] },
    quality: { clouds: { panoramaWidth: 128 } },
  });
  const before = await rig.draw();
  rig.sky.weather.advance(5);
  const after = await rig.draw();
  const differenceAt = (shift) =>
    mean(
      Array.from({ length: 50 * 64 }, (_, i) =>
        Math.abs(after.at((i % 50) + shift, i / 50)[1] - before.at(i % 50, i / 50)[1]),
      ),
    );
  expect(differenceAt(5)).toBeLessThan(0.1 * differenceAt(0));
});

test("shadows reach 50 km, and lie under the clouds", async () => {
  const weather = { cover: 0.4, type: 2, baseMeters: 1000, topMeters: 8000 };
  const rig = await Rig.create({
    width: 64,
    height: 64,
    fov: 14,
    sky: { ...DARK, atmosphere: { ...VOID, groundAlbedo: [1, 0, 0] }, weather },
  });
  rig.sky.setQuality("high");
  rig.sky.setSun({ elevation: 90, azimuth: 0 });
  rig.camera.position.y = 400_000;
  const picture = await rig.look(-89.99).draw();
  rig.sky.clouds.set({ onSurfaces: false });
  rig.scene.environmentIntensity = 0;
  rig.camera.minZ = 1000;
  rig.card(399_900, rig.matte());
  const ground = await rig.draw();
  const agree = picture
    .grays()
    .map((_, i) => picture.at(i % 64, i / 64)[2] > 0.03 === ground.at(i % 64, i / 64)[2] < 0.16);
  expect(mean(agree)).toBeGreaterThan(0.85);
});

test("a wall behind rain shows nothing of the clouds behind it", async () => {
  const weather = { cover: 0.5, precipitation: 1, variation: 1 };
  const rig = await Rig.create({ width: 96, height: 48, fov: 12, sky: { ...DARK, weather, precipitation: false } });
  rig.sky.setSun({ elevation: 20, azimuth: 180 });
  const sky = await rig.look(9).settled();
  rig.card(5000);
  const wall = await rig.draw();
  const contrastOf = (picture) => Math.sqrt(gradientEnergy(picture)) / mean(picture.grays());
  expect(mean(wall.grays())).toBeGreaterThan(0.02 * mean(sky.grays()));
  expect(contrastOf(wall)).toBeLessThan(0.5 * contrastOf(sky));
});

test("a surface takes the cloud that lies before it, and glass does too", async () => {
  const rig = await Rig.create({ fov: 10, sky: { ...DARK, weather: SLAB } });
  const card = rig.look(89.9).card(1);
  card.setEnabled(false);
  const sky = (await rig.settled()).center;
  card.setEnabled(true);
  for (const altitude of [900, 1100, 1400, 1800, 2500]) {
    const { transmittance } = await rig.transferTo(card.moveTo(altitude - 2));
    const expected = Math.exp(-0.002 * Math.min(Math.max(altitude - 1000, 0), 1000));
    expect(Math.abs(transmittance[1] - expected)).toBeLessThan(0.03);
  }
  // Behind the whole cloud, a black surface has the color of the cloud against the black sky.
  expect(relativeError((await rig.transferTo(card)).inScatter, sky)).toBeLessThan(0.03);

  card.moveTo(1400);
  const solid = (await rig.draw()).center[1];
  card.material.alpha = 0.5;
  expect(relativeError((await rig.draw()).center[1], (solid + sky[1]) / 2)).toBeLessThan(0.03);
});

test.each([
  ["over", 2200, -3],
  ["under", 800, 3],
])("from just %s the clouds' heights, a wall hides a cloud close behind it in every row", async (_, y, elevation) => {
  const rig = await Rig.create({ width: 16, height: 64, fov: 12, sky: DARK });
  const node = rig.node([0, 1500, 7000], 1000);
  rig.sky.clouds.addVolume({ node, size: [2, 2, 2], density: new Float32Array(8).fill(1), erosion: 0 });
  rig.sky.setSun({ elevation: 20, azimuth: 180 });
  const sky = await rig.stand(0, y, 0).look(elevation).settled();
  rig.card(6300);
  expect(Math.max(...(await rig.draw()).grays())).toBeLessThan(0.05 * Math.max(...sky.grays()));
});

test("a flight up through the layer has no pop", async () => {
  const rig = await Rig.create({ width: 48, height: 28, hdr: false, sky: { weather: "overcast", quality: LEAN } });
  rig.camera.position.y = 800;
  let last = await rig.draw();
  const changes = [];
  for (let altitude = 800; altitude < 1900; altitude += 4) {
    rig.camera.position.y = altitude;
    const picture = await rig.draw();
    changes.push(grayDifference(picture, last));
    last = picture;
  }
  expect(Math.max(...changes)).toBeLessThan(8);
  const [red, , blue] = last.mean(0, 0, 1, 0.2);
  expect(blue).toBeGreaterThan(1.3 * red);
});

test("on a climb from above the clouds to 400 km they never pop, and they are still there at the end", async () => {
  const rig = await Rig.create({ width: 16, height: 16, hdr: false, sky: { weather: "overcast", quality: LEAN } });
  rig.look(-45).camera.position.y = 1900;
  let last = await rig.settled();
  const changes = [];
  while (rig.camera.position.y < 400_000) {
    rig.camera.position.y *= 1.1;
    const picture = await rig.draw();
    changes.push(Math.abs(mean(picture.grays()) - mean(last.grays())));
    last = picture;
  }
  expect(Math.max(...changes)).toBeLessThan(5);
  rig.sky.weather.set("clear");
  expect(mean(last.grays())).toBeGreaterThan(mean((await rig.draw()).grays()) + 40);
});

test("shafts streak the air, and each effect can be left out", async () => {
  const weather = { cover: 0.55, look: { haze: 8 } };
  const rig = await Rig.create({
    width: 96,
    height: 54,
    hdr: false,
    sky: { weather, sunIntensity: 3, quality: { clouds: { panoramaWidth: 128 } } },
  });
  const { clouds } = rig.sky;
  const card = rig.look(0, 125).card(5000);
  rig.camera.position.y = 700;
  rig.camera.fov = 0.25;
  const streaked = await rig.draw();
  clouds.set({ shafts: false });
  const even = await rig.draw();
  expect(gradientEnergy(streaked)).toBeGreaterThan(1.5 * gradientEnergy(even));
  clouds.set({ shadows: false });
  expect(mean((await rig.draw()).grays())).toBeGreaterThan(mean(even.grays()) + 10);

  rig.sky.weather.set("overcast");
  card.moveTo(3000).material.albedoColor.set(1, 0, 0);
  const hidden = (await rig.look(60).draw()).center;
  clouds.set({ onSurfaces: false });
  const shown = (await rig.draw()).center;
  expect([hidden[0] - hidden[1] < 0.05, shown[0] - shown[1] > 0.3]).toEqual([true, true]);

  card.dispose();
  rig.sky.setQuality({ clouds: { resolutionScale: 0 } });
  const gray = (await rig.draw()).center;
  clouds.set({ panorama: false });
  const blue = (await rig.draw()).center;
  expect(blue[2] / blue[0]).toBeGreaterThan((1.15 * gray[2]) / gray[0]);
});
