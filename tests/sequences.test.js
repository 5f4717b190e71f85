// Seeded random sequences of public calls, with frames between them. A failure prints the sequence that broke it.
import { LEAN, Rig } from "./support/rig.js";
import { PointLight } from "@babylonjs/core/Lights/pointLight.js";
import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { createSky } from "babylon-welkin";
import { Weather } from "babylon-welkin/weather";
import fc from "fast-check";

/** Compute passes. A frame that redoes every table and image takes under 100. */
const MOST_PASSES_IN_A_FRAME = 250;
/** `settle` does the work of many frames in one call. */
const MOST_PASSES_TO_SETTLE = 5000;
/** WELKIN_RUNS asks for a longer search. */
const RUNS = Number(process.env.WELKIN_RUNS ?? 8);

const quality = (clouds, slices) => ({
  ...LEAN,
  clouds: { ...LEAN.clouds, steps: 16, lightTaps: 2, ...clouds },
  fog: { rows: 8, slices },
  precipitation: { layers: 1, shelterSize: 128 },
});

function savedInMidFade(to) {
  const weather = new Weather("fog", { seed: 5 });
  weather.set(to, { seconds: 3 });
  weather.advance(1);
  return weather.save();
}

/** Each takes the rig, and then the values that `VALUES` draws for it. */
const CALLS = {
  setWeather: ({ sky }, name, seconds) => sky.weather.set(name, { seconds }),
  adjust: ({ sky }, changes) => sky.weather.adjust(changes),
  restore: ({ sky }, name) => sky.weather.restore(savedInMidFade(name)),
  advance: ({ sky }, seconds) => sky.weather.advance(seconds),
  setGround: ({ sky }, wetness, snowCover) => sky.weather.setGround({ wetness, snowCover }),
  setSun: ({ sky }, direction) => sky.setSun(direction),
  setMoon: ({ sky }, direction) => sky.setMoon(direction),
  setTime: ({ sky }, hour, latitude) => sky.setTime(new Date(Date.UTC(2025, 2, 17, hour)), { latitude, longitude: 8 }),
  setQuality: ({ sky }, clouds, slices) => sky.setQuality(quality(clouds, slices)),
  exposure: ({ sky }, value) => (sky.exposure = value),
  timeScale: ({ sky }, value) => (sky.timeScale = value),
  atmosphere: ({ sky }, choice) => sky.atmosphere.set(choice),
  clouds: ({ sky }, changes) => sky.clouds.set(changes),
  fog: ({ sky }, changes) => sky.fog.set(changes),
  precipitation: ({ sky }, shelterMeters) => sky.precipitation.set({ shelterMeters }),
  flash: ({ sky }, hasBolt) => sky.clouds.flash(new Vector3(0, 900, 1500), { hasBolt }),
  addVoxelCloud: ({ sky, place, handles }) =>
    handles.push(sky.clouds.addVolume({ node: place, size: [2, 1, 1], density: [1, 0.5] })),
  addFogVolume: ({ sky, place, handles }, shape) => handles.push(sky.fog.addVolume({ node: place, shape })),
  addLamp: ({ sky, lamp, handles }) => handles.push(sky.fog.addLight(lamp)),
  dispose: ({ handles }, index) => handles.splice(index % handles.length, 1)[0]?.dispose(),
  jump: (rig, altitude, view) => rig.look(view.elevation, view.azimuth).camera.position.set(altitude, altitude, 0),
  resize: ({ engine }, width, height) => engine.setSize(width, height),
  settle: ({ sky }) => sky.settle(),
};

const oneOf = fc.constantFrom;
const some = (fields) => fc.record(fields, { requiredKeys: [], noNullPrototype: true });
const whole = (min, max) => fc.integer({ min, max });
const fraction = oneOf(0, 0.3, 1);
const weather = oneOf("clear", "fair", "overcast", "rain", "storm", "fog", "snow");
const direction = fc.record({ elevation: oneOf(-40, -5, 0, 20, 89), azimuth: whole(0, 359) });
const flags = (...names) => Object.fromEntries(names.map((name) => [name, fc.boolean()]));

const VALUES = {
  setWeather: [weather, oneOf(0, 0.1, 2, 60)],
  adjust: [some({ cover: fraction, cirrus: fraction, precipitation: fraction, look: some({ haze: oneOf(0, 1, 8) }) })],
  restore: [weather],
  advance: [oneOf(0, 0.5, 100)],
  setGround: [oneOf("auto", 0, 1), oneOf("auto", 0, 1)],
  setSun: [direction],
  setMoon: [fc.option(direction)],
  setTime: [whole(0, 23), whole(-90, 90)],
  setQuality: [
    some({ resolutionScale: oneOf(0, 1), blockSize: oneOf(1, 2, 4), shaftSamples: oneOf(0, 2) }),
    oneOf(0, 8),
  ],
  exposure: [oneOf("auto", 0.1, 4)],
  timeScale: [oneOf(0, 1, 30)],
  atmosphere: [oneOf("earth", "mars", "vacuum", { groundAlbedo: [0.9, 0.9, 0.9] })],
  clouds: [some({ powder: fraction, ...flags("shadows", "onSurfaces", "shafts", "panorama") })],
  fog: [
    some({ extinctionPerMeter: oneOf(0, 0.01), reachMeters: oneOf(20, 500), viewDistanceMeters: oneOf(null, 300) }),
  ],
  precipitation: [oneOf(40, 160)],
  flash: [fc.boolean()],
  addFogVolume: [oneOf("box", "sphere", "cylinder")],
  dispose: [fc.nat(5)],
  jump: [oneOf(2, 2000, 12_000, 400_000), direction],
  resize: [whole(1, 16), whole(1, 16)],
};

/** Work that is spread over frames is under way only in a fade, so fades and the calls that break into them come often. */
const WEIGHTS = { setWeather: 4, dispose: 3, addVoxelCloud: 2 };

/** A step is the frames to draw after a call, the call's name, and its values. */
const step = fc.oneof(
  ...Object.keys(CALLS).map((name) => ({
    weight: WEIGHTS[name] ?? 1,
    arbitrary: fc.tuple(whole(0, 3), fc.constant(name), ...(VALUES[name] ?? [])),
  })),
);

/** Counts compute passes, and throws from the one that goes over the limit, so that an endless loop ends. */
function limitPasses() {
  const { prototype } = globalThis.GPUCommandEncoder;
  const { beginComputePass } = prototype;
  const limit = { most: Infinity, count: 0, stop: () => (prototype.beginComputePass = beginComputePass) };
  limit.allow = (most) => Object.assign(limit, { most, count: 0 });
  prototype.beginComputePass = function (descriptor) {
    if (++limit.count > limit.most) throw new Error(`Over ${limit.most} compute passes, at "${descriptor?.label}".`);
    return beginComputePass.call(this, descriptor);
  };
  return limit;
}

async function play(steps) {
  const rig = await Rig.create({ width: 12, height: 8, sky: null });
  const limit = limitPasses();
  try {
    const sky = await createSky(rig.scene, { quality: quality({}, 8) });
    const lamp = new PointLight("lamp", new Vector3(0, 3, 8), rig.scene);
    Object.assign(rig, { sky, lamp, place: rig.node([0, 10, 30], 40), handles: [] });
    // A lit surface on the right, and the sky on the left.
    rig.look(10).card(200, rig.matte()).position.x = 800;
    const errors = [];
    sky.onErrorObservable.add((error) => errors.push(error.message));
    for (const [frames, name, ...values] of [[1, "advance", 0], ...steps, [1, "advance", 0]]) {
      limit.allow(name === "settle" ? MOST_PASSES_TO_SETTLE : MOST_PASSES_IN_A_FRAME);
      await CALLS[name](rig, ...values);
      for (let frame = 0; frame < frames; frame++) {
        limit.allow(MOST_PASSES_IN_A_FRAME);
        const { rgb } = await rig.draw();
        expect(rgb.filter((value) => !Number.isFinite(value))).toHaveLength(0);
      }
    }
    expect(errors).toEqual([]);
  } finally {
    limit.stop();
    Rig.closeAll();
  }
}

test("voxel clouds that come and go during a fade leave every frame bounded", () => {
  const comeAndGo = [1, 2, 3, 4].flatMap((frames) => [
    [frames, "addVoxelCloud"],
    [frames, "dispose", 0],
  ]);
  return play([[3, "setWeather", "storm", 2], ...comeAndGo, ...comeAndGo]);
});

test(
  "any sequence of calls draws finite pixels, with no GPU error and a bounded number of passes in a frame",
  () => {
    const steps = fc.noBias(fc.array(step, { minLength: 30, maxLength: 30 }));
    // Shrinking would replay hundreds of sequences, at seconds each.
    return fc.assert(fc.asyncProperty(steps, play), { seed: 1, numRuns: RUNS, endOnFailure: true });
  },
  300_000 + 30_000 * RUNS,
);
