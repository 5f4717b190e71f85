// A clock that runs.
import { LEAN, Rig } from "../support/rig.js";

import { relativeError } from "../support/measures.js";

const PLACE = { latitude: 46, longitude: 8 };
const EVENING = Date.UTC(2030, 2, 20, 17, 25);

/** Each frame then takes a sixtieth of a second. */
function atSixtyHertz(rig) {
  rig.engine.getDeltaTime = () => 1000 / 60;
  return rig;
}

test("`rate` runs the sun, the moon and the stars through a sunset, with no cut, and the light keeps up", async () => {
  const rig = atSixtyHertz(await Rig.create({ width: 12, height: 12, sky: { quality: LEAN, weather: "clear" } }));
  const { sky } = rig;
  const { frame } = sky.driver;
  rig.card(5, rig.matte()).position.x = -20;
  sky.setTime(new Date(EVENING), { ...PLACE, rate: 600 });
  await rig.look(20, 250).settled();
  const [cuts, start] = [frame.cuts, sky.time];
  const running = await rig.draw(180);
  expect([frame.cuts, sky.time - start]).toEqual([cuts, expect.closeTo(180 * 10_000, -1)]);

  const placed = () =>
    [frame.lights.sunDirection, frame.lights.moonDirection, frame.lights.starsFromSky].map((each) => [
      ...each.asArray(),
    ]);
  const before = placed();
  sky.setTime(sky.time, PLACE);
  expect(placed()).toEqual(before);
  const settled = await rig.settled();
  for (const half of [
    [0, 0, 0.4, 1],
    [0.6, 0, 1, 1],
  ])
    expect(relativeError(running.mean(...half), settled.mean(...half))).toBeLessThan(0.05);
});

test("it is saved running, tells the climate its hour, and stops when the sun is moved by hand", async () => {
  const bare = { atmosphere: false, clouds: false, fog: false, precipitation: false, timeScale: 2 };
  const rig = atSixtyHertz(await Rig.create({ width: 4, height: 4, sky: bare }));
  const { sky } = rig;
  expect(sky.time).toBeUndefined();
  sky.setTime(new Date(EVENING), { ...PLACE, rate: 72 });
  sky.setMoon(null);
  const saved = JSON.parse(JSON.stringify(sky.save()));
  expect(saved.weather.calendar).toMatchObject({ ...PLACE, milliseconds: EVENING, rate: 36 });
  sky.setTime(new Date(0), PLACE);
  sky.restore(saved);
  await rig.draw(10);
  expect([sky.time - EVENING, sky.save().moon]).toEqual([expect.closeTo(12_000, -1), null]);
  sky.setSun({ elevation: 10, azimuth: 0 });
  await rig.draw(10);
  expect([sky.time - EVENING, sky.save().sun]).toEqual([expect.closeTo(12_000, -1), { elevation: 10, azimuth: 0 }]);
});
