// What the author of a plugin is told of each mistake.
import { LEAN, Rig } from "../support/rig.js";

import { registerSky } from "babylon-welkin/core";
import { Streaks } from "babylon-welkin/plugin";
import { filling } from "../support/plugins.js";
import { warningsOf } from "../support/warnings.js";

const giving = (value) => `fn mine(d: vec3f) -> vec3f { return ${value}; }`;
const fine = giving("d");
const space = (name, shader, rest) => filling(name, "spaceRadiance", shader, rest);

test("a faulty plugin is refused by name, with the cause, and leaves the scene free", async () => {
  const { scene } = await Rig.create({ sky: null });
  const compiling = (pass) => ({ name: "odd", attach: (frame) => frame.compile({ pass }) });
  const streaking = (shader) => ({
    name: "odd",
    attach: (frame) => void new Streaks(frame, "sand", { shader, leastRadiusPixels: 1 }),
  });
  const FAULTS = [
    [[filling("odd", "sunRadiance", fine)], /"odd".*fills "sunRadiance"; expected one of spaceRadiance/],
    [[space("odd", "fn other() {}")], /"odd".*with "mine", which is no function/],
    [
      [space("good", fine), space("odd", giving("missing"))],
      /"odd".*did not compile.*missing.*\n +fn mine.*return missing/,
    ],
    [[space("odd", "fn mine(d: vec3f) -> f32 { return 1.0; }")], /"odd"[^]*spaceRadiance\(direction: vec3f\) -> vec3f/],
    [[space("odd", giving("saturate(d)"))], /"odd"[^]*use saturate2, saturate3/],
    [[space("odd", ["var<uniform> tint: vec3f;", giving("tint")])], /"odd".*uses the resource "tint"/],
    [[space("odd", giving("d * geometryShadow(d)"))], /"odd".*geometryShadow, which is for kernels/],
    [[space("odd", giving("readTable(welkin.odd.map, d.xy).rgb"), { viewImages: ["map"] })], /"odd".*"map" wrongly/],
    [[space("odd", giving("readViewImage(welkin.odd.map, d.xy).rgb"), { images: ["map"] })], /"odd".*"map" wrongly/],
    [[space("odd", fine, { spans: { nearMedium: "mine" } })], /"odd".*spans "nearMedium"; expected.*that it fills/],
    [[compiling("@group(0) @binding(0) var map: texture_2d<f32>;")], /"pass".*"map" with no @group/],
    [[compiling("@compute @workgroup_size(1) fn main() { mine(); }")], /"pass"[^]*\[lookup.shader, kernel]/],
    [[streaking("fn streakAt(index: u32) -> Streak { return Streak(); }")], /"sand" streaks[^]*streakProfile/],
    [[space("odd", fine, { uniforms: { count: "u32" } })], /odd\.count got "u32"; expected one of f32/],
    [[space("odd", fine, { uniforms: { map: "f32" }, images: ["map"] })], /"odd".*"map" twice/],
    [[space("dust-storm", fine)], /"dust-storm".*camelCase/],
    [["a", "b"].map((name) => space(name, fine, { volume: `${name}Grid` })), /"a", "b".*room for one/],
    [[{ name: "weather", attach: () => ({}) }], /cannot be named "weather"/],
    [[class {}], /list an instance/],
  ];
  for (const [plugins, message] of FAULTS) await expect(registerSky(scene, plugins)).rejects.toThrow(message);
  expect([scene.lights, scene.meshes]).toEqual([[], []]);
  await expect(registerSky(scene, [space("odd", fine)])).resolves.toBeDefined();
});

test("a uniform that is no number, and an image that is never published, are each named once", async () => {
  const rig = await Rig.create({ sky: null, width: 8, height: 8 });
  const plugin = space("odd", fine, { uniforms: { tint: "vec3f", level: "f32" }, images: ["map"] });
  let data;
  plugin.attach = (frame) => void (data = frame.dataOf(plugin.lookup));
  await registerSky(rig.scene, [plugin]);
  expect(() => data.images.map.publish()).toThrow(/Resize the "odd map" image/);

  data.uniforms.set("tint", 0, NaN, 0);
  data.images.map.resize(4, 4);
  expect(await warningsOf(() => rig.draw(70))).toEqual([
    expect.stringContaining("`welkin.odd.tint` was set to NaN"),
    expect.stringMatching(/"odd" plugin's image "map".*publish/),
  ]);
});

test("the shipped plugins give no such warning, even in a view of one pixel", async () => {
  const rig = await Rig.create({ width: 1, height: 1, sky: { weather: "storm", quality: LEAN } });
  expect(await warningsOf(() => rig.draw(70))).toEqual([]);
});
