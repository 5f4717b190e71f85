// The sky on a globe. The first engine with large-world rendering turns Babylon's matrices to doubles, so those come last.

import { globeRig, SYDNEY, WGS84 } from "../support/globe.js";

import { directionOf } from "../support/rig.js";

const PLACES = [
  SYDNEY,
  { latitude: 90, longitude: 0 },
  { latitude: -90, longitude: 40 },
  { latitude: 45, longitude: 180 },
];
const CLEAR = { clouds: false, fog: false, precipitation: false };

test("rain falls straight down, with matrices that could not hold a drop's place", async () => {
  const weather = { precipitation: 1, cover: 1, wind: [0, 0] };
  const rig = await globeRig({
    width: 96,
    height: 96,
    useLargeWorldRendering: false,
    sky: { clouds: false, fog: false, weather },
  });
  rig.visit(SYDNEY);
  // Two frames differ by their drops alone.
  const before = (await rig.look(0).settled()).grays();
  rig.sky.weather.advance(0.3);
  const grays = (await rig.draw()).grays().map((gray, i) => gray - before[i]);
  const roughness = (step) =>
    grays.slice(step).reduce((sum, gray, i) => sum + Math.abs(gray - grays[i]) * Number(i % 96 < 95), 0);
  expect(roughness(1)).toBeGreaterThan(2 * roughness(96));
});

test.each([
  ["a sphere, left-handed, with matrices of floats", true, false, false],
  ["WGS 84, right-handed, with matrices of floats", WGS84, true, false],
  ["a sphere, right-handed, with large-world rendering", true, true, true],
  ["WGS 84, left-handed, with large-world rendering", WGS84, false, true],
])(
  "the clear sky is within 2%% of the flat world's at any place: %s",
  async (_, globe, rightHanded, useLargeWorldRendering) => {
    const options = { width: 16, height: 16, fov: 80, rightHanded, useLargeWorldRendering };
    const [flat, round] = [
      await globeRig({ ...options, sky: { ...CLEAR, globe: false } }),
      await globeRig({ ...options, sky: { ...CLEAR, globe } }),
    ];
    for (const elevation of [50, -3]) {
      const shoot = (rig, place) => {
        rig.visit(place);
        rig.look(42, 30);
        // On a pole no azimuth says where the sun is.
        const toSun = directionOf(elevation, 120).multiplyByFloats(1, 1, rightHanded ? -1 : 1);
        rig.sky.sun.direction = toSun.applyRotationQuaternion(rig.site.rotationQuaternion).negate();
        return rig.draw(2);
      };
      await Promise.all([flat.sky.settle(), round.sky.settle()]);
      const expected = await shoot(flat, SYDNEY);
      for (const place of PLACES) {
        const { rgb } = await shoot(round, place);
        expect(Math.max(...rgb.map((value, i) => Math.abs(value / expected.rgb[i] - 1)))).toBeLessThan(0.02);
      }
    }
  },
);
