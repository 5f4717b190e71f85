// The whole look as a document.
import { LEAN, Rig } from "./support/rig.js";
import { DirectionalLight } from "@babylonjs/core/Lights/directionalLight.js";
import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import Ajv from "ajv";
import { createSky } from "babylon-welkin";
import { AuroraPlugin } from "../examples/aurora/aurora.ts";
import { JSON_SCHEMAS } from "../tools/build/jsonSchemas.ts";
import { grayDifference } from "./support/measures.js";
import { warningsOf } from "./support/warnings.js";

const PLACE = { latitude: 61, longitude: -20 };
const open = (sky) => Rig.create({ width: 48, height: 27, hdr: false, sky: { quality: LEAN, ...sky } });
const stored = (sky) => JSON.parse(JSON.stringify(sky.save()));
const worst = (one, other) => Math.max(...one.rgb.map((value, i) => Math.round(255 * Math.abs(value - other.rgb[i]))));

const LOOKS = {
  "every plugin tuned, in mid-fade": async (rig) => {
    const { sky } = rig;
    sky.atmosphere.set({ mieScatteringPerKm: [0.02, 0.02, 0.02], groundAlbedo: [0.3, 0.1, 0.1] });
    sky.clouds.set({ powder: 0.9, phase: { forward: 0.6 } });
    sky.fog.set({ extinctionPerMeter: 0.0004, albedo: [1, 0.8, 0.6], viewDistanceMeters: 9e6 });
    sky.precipitation.set({ snowColor: [1, 0.5, 0.5] });
    sky.setLightning({ strength: 0.2 });
    sky.setQuality({ ...LEAN, clouds: { ...LEAN.clouds, steps: 40 }, precipitation: { layers: 1 } });
    sky.weather.set({ cover: 0.7, precipitation: 0.8, snow: 1, wind: [9, 2] }, { seconds: 100 });
    sky.weather.isLookEnabled = false;
    Object.assign(sky, { exposure: 1.7, sunIntensity: 4, timeScale: 1200 });
    await rig.draw(4);
    sky.timeScale = 0;
    sky.sun.direction.set(0.2, -0.3, -0.9);
  },
  "a clock at night": ({ sky }) => sky.setTime(new Date("2031-01-08T23:00:00Z"), PLACE),
  "a clock's stars, with the sun and the moon placed by hand": ({ sky }) => {
    sky.setTime(new Date("2031-01-08T12:00:00Z"), PLACE);
    sky.setSun({ elevation: -30, azimuth: 170 });
    sky.setMoon({ elevation: 25, azimuth: 350 });
  },
};

test.each(Object.keys(LOOKS))("a restored sky draws the same picture: %s", async (name) => {
  const [rig, other] = [await open({ seed: 7 }), await open({ weather: "overcast" })];
  other.sky.setTime(new Date("2020-07-01T09:00:00Z"), { latitude: -30, longitude: 20 });
  const before = await other.look(20).draw(3);
  await LOOKS[name](rig.look(20));
  const saved = stored(rig.sky);
  other.sky.restore(saved);
  expect(other.sky.save()).toEqual(saved);
  const [expected, got] = [await rig.settled(), await other.settled()];
  expect(grayDifference(before, expected)).toBeGreaterThan(10);
  expect(worst(got, expected)).toBeLessThanOrEqual(1);
  expect(new Ajv().validate(JSON_SCHEMAS.sky, saved)).toBe(true);
});

const DAMAGE = [
  [(saved) => Object.assign(saved, { version: 2, layers: [] }), "saved.version got 2; expected 1, the newest"],
  [(saved) => delete saved.exposure, "saved.exposure got undefined"],
  [(saved) => (saved.sunn = saved.sun), "saved.sunn is not a known setting"],
  [(saved) => (saved.sun.elevation = "38"), 'saved.sun.elevation got "38"; expected a number from -90 to 90'],
  [(saved) => (saved.sun = "noon"), 'saved.sun got "noon"; expected "time", or an object'],
  [(saved) => (saved.time = { date: "2031-01-08T12:00", ...PLACE }), "saved.time.date got"],
  [(saved) => (saved.quality.clouds.steps = 1), "saved.quality.clouds.steps got 1"],
  [(saved) => (saved.weather.fade.to.cover = 3), "saved.weather.fade.to.cover got 3"],
  [(saved) => (saved.plugins.fog.anisotropy = 2), "saved.plugins.fog.anisotropy got 2"],
  [(saved) => delete saved.plugins.clouds.phase.forward, "saved.plugins.clouds.phase.forward got undefined"],
  [(saved) => (saved.plugins.atmosphere = "mars"), 'saved.plugins.atmosphere got "mars"'],
];
/** The schema cannot tell these. */
const SUBTLE_DAMAGE = [
  [(saved) => (saved.moon = "time"), "saved.time got null; expected a date and a place"],
  [(saved) => (saved.plugins.aurora.kilorayleighs = "n/a"), "saved.plugins.aurora was refused: kilorayleighs got n/a"],
];

test("a damaged or newer document is refused with its path and cause, and changes nothing", async () => {
  const donor = await open({ weather: "storm", atmosphere: "mars", exposure: 3, plugins: [new AuroraPlugin()] });
  const rig = await open({ plugins: [new AuroraPlugin()] });
  const [picture, before] = [await rig.look(20).settled(), rig.sky.save()];
  for (const row of [...DAMAGE, ...SUBTLE_DAMAGE]) {
    const saved = stored(donor.sky);
    row[0](saved);
    expect(() => rig.sky.restore(saved)).toThrow(row[1]);
    expect(new Ajv().validate(JSON_SCHEMAS.sky, saved)).toBe(SUBTLE_DAMAGE.includes(row));
  }
  for (const wrong of [undefined, null, [], JSON.stringify(before), Promise.resolve(before)])
    expect(() => rig.sky.restore(wrong)).toThrow(/^saved got .*; expected an object/);
  expect(() => rig.sky.restore(rig.sky.weather.save())).toThrow("Give it to sky.weather.restore");
  expect(rig.sky.save()).toEqual(before);
  // A cut would blur the clouds.
  expect(grayDifference(await rig.draw(), picture)).toBeLessThan(0.5);
});

test("it holds a user's plugin and the automatic quality, and names the plugins that only one side has", async () => {
  const { sky } = await open({ clouds: false, quality: "auto", plugins: [new AuroraPlugin()] });
  sky.aurora.kilorayleighs = 20;
  const saved = stored(sky);
  const { sky: other } = await open({ fog: false, plugins: [new AuroraPlugin()] });
  const { quality } = other;
  expect(await warningsOf(() => other.restore({ ...saved, quality: undefined }))).toEqual([
    expect.stringContaining("leaves out saved.plugins.fog"),
    expect.stringContaining("finds no saved.plugins.clouds"),
  ]);
  expect([other.aurora.kilorayleighs, other.quality]).toEqual([20, quality]);
  other.restore(saved);
  expect(other.save().quality).toBe("auto");
});

test("a disposed sky saves its own sun, though its light has gone back to where it was", async () => {
  const rig = await Rig.create({ sky: null });
  const sky = await createSky(rig.scene, {
    quality: LEAN,
    clouds: false,
    sun: new DirectionalLight("sun", Vector3.Down()),
  });
  sky.setSun({ elevation: 10, azimuth: 70 });
  const saved = sky.save();
  sky.dispose();
  expect(sky.save()).toEqual(saved);
});
