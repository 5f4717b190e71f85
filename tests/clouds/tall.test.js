// Above 1,000 rows the clouds keep their depth at a coarser resolution. Narrow views keep the pixels few.
import { LEAN, PHYSICAL, Rig, VOID } from "../support/rig.js";

import { mean } from "../support/measures.js";
import { THIN_LAYER } from "../support/murk.js";

/** Neither side is a whole number of blocks. */
const TALL = { width: 27, height: 1083 };
const SHORT = { width: 9, height: 361 };
const BANDS = 19;

async function view(size, weather, blockSize) {
  const quality = { ...LEAN, clouds: { ...LEAN.clouds, resolutionScale: 1, blockSize } };
  const sky = { ...PHYSICAL, atmosphere: VOID, fog: false, weather, quality };
  return (await Rig.create({ ...size, sky })).look(45);
}

/** The mean green of each horizontal band, from the top. */
function bands({ rgb }) {
  const length = rgb.length / BANDS;
  return Array.from({ length: BANDS }, (_, band) =>
    mean(rgb.subarray(band * length, (band + 1) * length).filter((_, i) => i % 3 === 1)),
  );
}

const worstDifference = (values, expected) => Math.max(...values.map((value, i) => Math.abs(value - expected[i])));

test.each([1, 2, 4])(
  "in a tall picture with blocks of %i, each pixel of a wall in cloud is dimmed by the cloud before it",
  async (blockSize) => {
    const layer = { ...THIN_LAYER, baseMeters: 1000, topMeters: 2000, extinctionPerMeter: 0.002 };
    const rig = await view(TALL, layer, blockSize);
    const meters = 2000;
    rig.card(meters, rig.unlit(1));
    // Unlit cloud adds nothing, so a pixel of the white wall is the transmittance.
    rig.sky.setSun({ elevation: -60, azimuth: 0 });
    rig.sky.setMoon(null);
    const expected = Array.from({ length: TALL.width * TALL.height }, (_, i) => {
      const up = (1 - (2 * (Math.floor(i / TALL.width) + 0.5)) / TALL.height) * Math.tan(rig.camera.fov / 2);
      const rise = meters * Math.SQRT1_2 * (1 + up);
      const inCloud = Math.min(
        Math.max(rig.camera.position.y + rise - layer.baseMeters, 0),
        layer.topMeters - layer.baseMeters,
      );
      return Math.exp((-layer.extinctionPerMeter * inCloud * meters * Math.hypot(1, up)) / rise);
    });
    // The first frame is a blur of a ray in each block, and the later ones fill it in.
    for (const frames of [1, 20]) {
      const greens = (await rig.draw(frames)).rgb.filter((_, i) => i % 3 === 1);
      expect(worstDifference(greens, expected)).toBeLessThan(0.03);
    }
  },
);

test("a view that grows past 1,000 rows shows the same clouds, in the sky and before a wall", async () => {
  const rig = await view(SHORT, { cover: 0.6 }, 2);
  await rig.sky.settle();
  const wall = rig.card(2500);
  const profiles = async ({ width, height }) => {
    rig.engine.setSize(width, height);
    wall.setEnabled(false);
    const sky = bands(await rig.draw(12));
    wall.setEnabled(true);
    const picture = await rig.draw();
    expect(picture.height).toBe(height);
    return [sky, bands(picture)];
  };
  const [short, tall] = [await profiles(SHORT), await profiles(TALL)];
  short.forEach((expected, index) => {
    const brightest = Math.max(...expected);
    expect(Math.min(...expected)).toBeLessThan(0.5 * brightest);
    expect(worstDifference(tall[index], expected)).toBeLessThan(0.05 * brightest);
  });
});
