// Surfaces read the air and the haze from a coarse volume. A sky with a medium that has no guide asks at every pixel.
import { LEAN, Rig } from "../support/rig.js";
import { CreateGround } from "@babylonjs/core/Meshes/Builders/groundBuilder.js";
import { MirrorTexture } from "@babylonjs/core/Materials/Textures/mirrorTexture.js";
import { Plane } from "@babylonjs/core/Maths/math.plane.js";
import { mean } from "../support/measures.js";
import { passesDuring } from "../support/passes.js";

const unguided = () => ({
  name: "unguided",
  lookup: { shader: "fn nothing(ray: Ray) -> Transfer { return CLEAR; }", slots: { nearMedium: "nothing" } },
  attach: () => ({}),
});

const VALLEY_FOG = { extinctionPerMeter: 0.01, baseMeters: 400, falloffMeters: 20 };
/** The ground is a plane through the point under the eye, tilted up toward the north by `slope` degrees. */
const VIEWS = {
  "a plain under a low sun": { altitude: 30, pitch: 0, sun: 4, slope: 2 },
  "a slope that rises out of a valley's fog": { altitude: 900, pitch: -10, slope: 9, fog: VALLEY_FOG },
  "a slope from within a shallow fog": { altitude: 2, pitch: 15, slope: 25, fog: { ...VALLEY_FOG, baseMeters: 0 } },
  "land below sea level": { altitude: 200, pitch: -20, floor: -400 },
  "the ground from an aircraft": { altitude: 10_000, pitch: -35 },
  "the ground from orbit": { altitude: 400_000, pitch: -75 },
  "a slope that passes the view distance": { altitude: 50, pitch: 5, slope: 20, fog: { viewDistanceMeters: 250 } },
  "a mountain in the clouds": { altitude: 2500, pitch: -5, slope: 20, weather: "overcast" },
};

async function rigOf(
  { altitude, pitch, sun = 25, slope = 0, floor = 0, ...sky },
  plugins,
  size = { width: 160, height: 144 },
) {
  const rig = await Rig.create({ ...size, sky: { ...sky, plugins, quality: LEAN } });
  rig.sky.setSun({ elevation: sun, azimuth: 10 });
  rig.look(pitch).camera.position.y = altitude;
  rig.camera.minZ = altitude / 10;
  const side = Math.max(60_000, 4 * altitude);
  rig.ground = Object.assign(CreateGround("ground", { width: side, height: side }, rig.scene), {
    material: rig.unlit(0.05),
  });
  rig.ground.position.y = floor;
  rig.ground.rotation.x = (-slope * Math.PI) / 180;
  return rig;
}

function expectAlike(got, exact) {
  const errors = Array.from(got, (value, i) => Math.abs(value / exact[i] - 1)).sort((a, b) => a - b);
  expect(errors.at(-1)).toBeGreaterThan(0);
  expect(mean(errors)).toBeLessThan(0.02);
  expect(errors[Math.floor(0.99 * errors.length)]).toBeLessThan(0.08);
}

test.each(Object.keys(VIEWS))("%s looks the same through the aerial volume as pixel by pixel", async (name) => {
  const view = VIEWS[name];
  // Under a low sun the worst pixels are where one cloud's shadow ends, so that takes several skies.
  const seeds = view.sun < 10 ? [0, 1, 2] : [0];
  const pictureOf = async (pluginsOf) => {
    const values = [];
    for (const seed of seeds) values.push((await (await rigOf({ ...view, seed }, pluginsOf())).draw(2)).rgb);
    return values.flatMap((rgb) => [...rgb]);
  };
  expectAlike(await pictureOf(() => []), await pictureOf(() => [unguided()]));
});

test("a mirror has a volume of its own, from its own eye", async () => {
  const reflectionOf = async (plugins) => {
    const rig = await rigOf(VIEWS["a slope that rises out of a valley's fog"], plugins, { width: 16, height: 16 });
    const mirror = new MirrorTexture("mirror", 96, rig.scene, false, 1);
    Object.assign(mirror, { mirrorPlane: new Plane(0, 0, -1, -100), renderList: [rig.ground] });
    rig.scene.customRenderTargets.push(mirror);
    rig.look(-10, 180);
    await rig.draw(2);
    return mirror.readPixels();
  };
  expectAlike(await reflectionOf([]), await reflectionOf([unguided()]));
});

test("the volume costs no pass while no surface reads it, and is there for the first that does", async () => {
  const rig = await rigOf(VIEWS["a plain under a low sun"], [], { width: 32, height: 32 });
  const seen = await rig.settled();
  rig.ground.setEnabled(false);
  await rig.draw(2);
  expect(await passesDuring(() => rig.look(60, 180).draw())).not.toContain("aerialVolume");
  rig.ground.setEnabled(true);
  const back = await rig.look(0).draw();
  expect(back.mean(0, 0.6, 1, 1)[2] / seen.mean(0, 0.6, 1, 1)[2]).toBeCloseTo(1, 1);
});
