// What a globe costs, against a flat world with the same hills, weather and sun.
import { Rig } from "../headless/rig.js";
import { EYE_METERS } from "./hills.js";
import { addHills } from "./hillsMesh.js";
import { interleaved, median, millisecondsOf, rounded } from "./statistics.js";

/** No two places have the same clouds, so each row is the sum over these seeds and headings. */
const SEEDS = [1, 2, 3, 4, 5, 6];
const [ROUNDS, FRAMES] = [4, 8];
const PAN_DEGREES = 0.5;

const IN_A_RING = { latitude: 45, longitude: 10 };
const ROWS = {
  flat: { globe: false },
  "a globe": {},
  "WGS 84": { globe: { ellipsoid: "wgs84" } },
  "among weather systems": { focus: { latitude: 0, longitude: 0 } },
  "on a seam": { place: { latitude: 46, longitude: 10 } },
  "from 400 km": { meters: 400_000, pitch: -30 },
  "from 10,000 km": { meters: 1e7, pitch: -90 },
};

async function open(size, seed, { globe = true, place = IN_A_RING, focus = place, meters = EYE_METERS, pitch = 12 }) {
  const rig = await Rig.create({
    width: 16,
    height: 9,
    hdr: false,
    useLargeWorldRendering: true,
    sky: { globe, seed, timeScale: 1 },
  });
  const { sky, scene, engine, headless } = rig;
  let heading = 60 * seed;
  rig.visit(place).stand(0, meters, 0).look(pitch, heading);
  addHills(scene).parent = rig.site;
  if (sky.globe) sky.weather.setFocus(sky.globe.positionAt(focus));
  await rig.settled();
  engine.setSize(size.width, size.height);
  const pan = () => headless.draw(scene, FRAMES, () => rig.look(pitch, (heading += PAN_DEGREES)));
  await pan().then(pan);
  return () => millisecondsOf(pan);
}

export async function benchGlobe(size, { choose }) {
  const rows = Object.entries({ flat: ROWS.flat, ...Object.fromEntries(choose(ROWS)) });
  const sums = Object.fromEntries(rows.map(([name]) => [name, 0]));
  for (const seed of SEEDS) {
    const works = {};
    for (const [name, row] of rows) works[name] = await open(size, seed, row);
    for (const [name, times] of Object.entries(await interleaved(works, ROUNDS))) sums[name] += median(times);
    Rig.closeAll();
  }
  return Object.fromEntries(rows.map(([name]) => [name, { ratio: rounded(sums[name] / sums.flat) }]));
}
