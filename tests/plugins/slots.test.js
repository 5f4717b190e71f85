// Plugins of a few lines, written against the published API, and what each slot then does to the pixels.
import { LEAN, PHYSICAL, Rig, VOID } from "../support/rig.js";

import { CreateGround } from "@babylonjs/core/Meshes/Builders/groundBuilder.js";
import { Scene } from "@babylonjs/core/scene.js";
import { createSky } from "babylon-welkin";
import { registerSky } from "babylon-welkin/core";
import { defineLookup } from "babylon-welkin/plugin";
import { relativeError } from "../support/measures.js";

/** A plugin that fills one slot with a function named `mine`. */
const filling = (name, slot, shader, rest) => ({
  name,
  lookup: defineLookup({ shader, slots: { [slot]: "mine" }, ...rest }),
  attach: () => ({}),
});

const glow = (name, color, slot = "spaceRadiance") =>
  filling(name, slot, `fn mine(direction: vec3f) -> vec3f { return vec3f(${color}); }`);

/** An even medium whose source is `color`. */
const murk = (name, slot, extinction, color) =>
  filling(
    name,
    slot,
    `fn mine(ray: Ray) -> Transfer {
      let left = exp(-${extinction} * ray.meters);
      return Transfer(vec3f(left), vec3f(${color}) * (1.0 - left));
    }`,
  );

const rigWith = (plugins, sky) =>
  Rig.create({ sky: { ...PHYSICAL, atmosphere: VOID, quality: LEAN, plugins, ...sky } });

test("light from space adds up, and lights a matte surface unless it is the backdrop's alone", async () => {
  const plugins = [
    glow("red", "0.2, 0.0, 0.0"),
    glow("green", "0.0, 0.4, 0.0"),
    glow("blue", "0.0, 0.0, 0.6", "backdropRadiance"),
  ];
  const rig = await rigWith(plugins);
  rig.sky.setSun({ elevation: -2, azimuth: 180 });
  expect(rig.sky.red).toBe(plugins[0]);
  const scale = (await rig.look(60).draw()).center[0] / 0.2;
  expect(relativeError((await rig.draw()).center, [0.2 * scale, 0.4 * scale, 0.6 * scale])).toBeLessThan(0.01);

  rig.look(-90).card(1, rig.matte());
  const [red, green, blue] = (await rig.draw()).center;
  expect(relativeError([red / scale, green / scale], [0.2, 0.4])).toBeLessThan(0.06);
  expect(blue / scale).toBeLessThan(0.01);
});

test.each(["nearMedium", "airMedium"])("two plugins in %s are one medium of both, in either order", async (slot) => {
  const pair = () => [murk("dust", slot, 0.01, "1.0, 0.0, 0.0"), murk("smoke", slot, 0.03, "0.0, 1.0, 0.0")];
  for (const plugins of [pair(), pair().reverse()]) {
    const rig = await rigWith(plugins);
    rig.sky.setSun({ elevation: 80, azimuth: 0 });
    const { inScatter, transmittance } = await rig.transferTo(rig.card(25));
    const opacity = 1 - 1 / Math.E;
    expect(relativeError(transmittance, [1, 1, 1].fill(1 / Math.E))).toBeLessThan(0.01);
    expect(inScatter).toEqual([0.25 * opacity, 0.75 * opacity, 0].map((value) => expect.closeTo(value, 2)));
  }
});

test("a colored medium keeps its color in the sky, also where that is read from the sky buffer", async () => {
  const tint = filling(
    "tint",
    "nearMedium",
    "fn mine(ray: Ray) -> Transfer { return Transfer(vec3f(0.8, 0.4, 0.1), vec3f(0.0)); }",
  );
  const rig = await rigWith([glow("white", "1.0"), tint]);
  rig.sky.setSun({ elevation: 50, azimuth: 180 });
  expect(relativeError((await rig.look(40).draw()).center, [0.8, 0.4, 0.1])).toBeLessThan(0.01);
});

test("shadows multiply the key light, and surface changes follow one another", async () => {
  const shade = (name, slot) => filling(name, slot, "fn mine(place: Place) -> vec3f { return vec3f(0.5, 1.0, 1.0); }");
  const paint = (name, albedo) =>
    filling(name, "surface", `fn mine(given: Surface) -> Surface { var s = given; s.albedo = ${albedo}; return s; }`);
  const groundUnder = async (plugins) => {
    const rig = await rigWith(plugins, { precipitation: false });
    rig.sky.setSun({ elevation: 60, azimuth: 0 });
    CreateGround("ground", { width: 9, height: 9 }, rig.scene).material = rig.matte();
    return (await rig.look(-90).draw()).center;
  };
  const bare = await groundUnder([]);
  const changed = await groundUnder([
    shade("a", "farShadow"),
    shade("b", "nearShadow"),
    paint("c", "vec3f(1.0, 0.6, 0.2)"),
    paint("d", "s.albedo.rbg"),
  ]);
  expect(relativeError(changed, [0.25 * bare[0], 0.2 * bare[1], 0.6 * bare[2]])).toBeLessThan(0.03);
});

test("a change of uniforms that nobody announces still reaches the environment light", async () => {
  const plugin = filling("dial", "spaceRadiance", "fn mine(d: vec3f) -> vec3f { return vec3f(welkin.dial.level); }", {
    uniforms: { level: "f32" },
  });
  let uniforms;
  plugin.attach = (frame) => void ({ uniforms } = frame.dataOf(plugin.lookup));
  const rig = await rigWith([plugin]);
  rig.sky.setSun({ elevation: 90, azimuth: 0 });
  rig.look(-90).card(1, rig.matte());
  const before = (await rig.draw(20)).center[1];
  uniforms.set("level", 1);
  expect(Math.abs((await rig.draw(60)).center[1] - before - 1)).toBeLessThan(0.07);
});

test("two scenes on one engine each get their own plugins in their materials", async () => {
  const rig = await rigWith([murk("dust", "nearMedium", 1, "1.0, 0.0, 0.0")]);
  rig.card(50);
  const other = Object.assign(new Rig(), rig, { scene: new Scene(rig.engine) });
  other.scene.imageProcessingConfiguration.applyByPostProcess = true;
  other.camera = new rig.camera.constructor("camera", rig.camera.position.clone(), other.scene);
  other.card(50);
  await createSky(other.scene, {
    ...PHYSICAL,
    quality: LEAN,
    plugins: [murk("smoke", "nearMedium", 1, "0.0, 0.0, 1.0")],
  });
  const strongest = async (each) => (({ center }) => center.indexOf(Math.max(...center)))(await each.draw());
  expect([await strongest(rig), await strongest(other), await strongest(rig)]).toEqual([0, 2, 0]);
});

test("a faulty plugin is refused by name, with the cause, and leaves the scene free", async () => {
  const { scene } = await Rig.create({ sky: null });
  const fine = "fn mine(d: vec3f) -> vec3f { return d; }";
  const space = (name, shader, rest) => filling(name, "spaceRadiance", shader, rest);
  const FAULTS = [
    [[filling("odd", "sunRadiance", fine)], /"odd".*fills "sunRadiance"; expected one of spaceRadiance/],
    [[space("odd", "fn other() {}")], /"odd".*with "mine", which is no function/],
    [[space("good", fine), space("odd", fine.replace("d;", "missing;"))], /"odd".*did not compile[^]*missing/],
    [[space("odd", "fn mine(d: vec3f) -> f32 { return 1.0; }")], /"odd".*did not compile/],
    [[space("odd", fine.replace("d;", "saturate(d);"))], /"odd"[^]*use saturate2, saturate3/],
    [[space("odd", `var mask: texture_2d<f32>; ${fine}`)], /"odd".*declares the resource "mask"/],
    [[space("odd", fine, { uniforms: { count: "u32" } })], /odd\.count got "u32"; expected one of f32/],
    [[space("odd", fine, { uniforms: { map: "f32" }, images: ["map"] })], /"odd".*"map" twice/],
    [[space("dust-storm", fine)], /"dust-storm".*camelCase/],
    [["a", "b", "c"].map((name) => space(name, fine, { volume: `${name}Grid` })), /"a", "b", "c".*room for 2/],
    [[{ name: "weather", attach: () => ({}) }], /cannot be named "weather"/],
    [[class {}], /list an instance/],
  ];
  for (const [plugins, message] of FAULTS) await expect(registerSky(scene, plugins)).rejects.toThrow(message);
  expect([scene.lights, scene.meshes]).toEqual([[], []]);
  await expect(registerSky(scene, [space("odd", fine)])).resolves.toBeDefined();
});
