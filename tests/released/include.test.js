// The documented functions of `#include<welkin>`, which a user's shader may call whichever plugins the sky has.
import { Rig } from "../support/rig.js";
import { ShaderLanguage } from "@babylonjs/core/Materials/shaderLanguage.js";
import { ShaderMaterial } from "@babylonjs/core/Materials/shaderMaterial.js";
import { AtmospherePlugin } from "babylon-welkin/atmosphere";
import { CloudsPlugin } from "babylon-welkin/clouds";
import { registerSky } from "babylon-welkin/core";
import { FogPlugin } from "babylon-welkin/fog";
import { attachSky } from "babylon-welkin/materials";
import { PrecipitationPlugin } from "babylon-welkin/precipitation";

const GRAY = 0.4;
/** One for each column of the picture. A later one may name an earlier one. */
const CALLS = {
  air: "applyAerialPerspective(gray, place)",
  shafts: "applyLightShafts(air, place)",
  clouds: "applyClouds(shafts, place)",
  fog: "applyFog(clouds, place)",
  whole: "applyAtmosphere(gray, place)",
  attenuated: "welkinAttenuate(gray, place)",
  visibility: "sunVisibility(ground)",
  keyLight: "welkinKeyLight()",
  keyDirection: "welkinKeyDirection()",
  ambient: "welkinAmbientLight(ground, up)",
  zenith: "skyRadiance(up)",
  albedo: "surface.albedo",
  cover: "vec3f(surface.roughness, surface.wetness, surface.snow)",
  waterNormal: "water.xyz",
  waterRoughness: "vec3f(water.w)",
};
const NAMES = Object.keys(CALLS);

const vertexSource = `
attribute position: vec3f;
uniform world: mat4x4f;
uniform viewProjection: mat4x4f;
varying place: vec3f;
@vertex fn main(input: VertexInputs) -> FragmentInputs {
  let place = uniforms.world * vec4f(vertexInputs.position, 1.0);
  vertexOutputs.place = place.xyz;
  vertexOutputs.position = uniforms.viewProjection * place;
}`;

const fragmentSource = `
#include<welkin>
varying place: vec3f;
@fragment fn main(input: FragmentInputs) -> FragmentOutputs {
  let place = fragmentInputs.place;
  let ground = vec3f(0.0, 0.0, 5.0);
  let up = vec3f(0.0, 1.0, 0.0);
  let gray = vec3f(${GRAY});
  let surface = applySurfaceWeather(gray, 0.75, ground, up);
  let water: vec4f = waterWind(ground);
  ${NAMES.map((name) => `let ${name}: vec3f = ${CALLS[name]};`).join("\n")}
  var columns = array(${NAMES.join(", ")});
  fragmentOutputs.color = vec4f(columns[u32(fragmentInputs.position.x)], 1.0);
}`;

/** Thin cloud and haze lie before something 3 km off and 30° up. */
const OPTIONS = {
  timeScale: 0,
  exposure: 1,
  sunIntensity: 2,
  quality: { atmosphere: { environmentSize: 32 }, clouds: { panoramaWidth: 128, shadowSize: 64 } },
  weather: {
    ...{ cover: 1, type: 0, variation: 0, erosion: 0, baseMeters: 500, topMeters: 900, extinctionPerMeter: 0.0006 },
    ...{ wind: [8, 0], look: { fogPerMeter: 0.001 } },
  },
};

/** What each call gives under a sky of these plugins, or with no sky. */
async function results(plugins) {
  const rig = await Rig.create({ width: NAMES.length, height: 9, fov: 1, sky: null });
  if (plugins) {
    const sky = await registerSky(rig.scene, plugins, OPTIONS);
    sky.setSun({ elevation: 30, azimuth: 90 });
    sky.weather.setGround({ wetness: 1, snowCover: 0 });
  }
  const options = { attributes: ["position"], uniforms: ["world", "viewProjection"] };
  const material = new ShaderMaterial(
    "calls",
    rig.scene,
    { vertexSource, fragmentSource },
    { ...options, shaderLanguage: ShaderLanguage.WGSL },
  );
  attachSky(material);
  rig.look(30).card(3000, material);
  const picture = await rig.draw(2);
  return Object.fromEntries(NAMES.map((name, column) => [name, picture.at(column, 4)]));
}

const near = (values) => values.map((value) => expect.closeTo(value, 2));
const differs = (a, b) => a.some((value, channel) => Math.abs(value - b[channel]) > 0.003);
const gray = [GRAY, GRAY, GRAY];
const PLUGINS = {
  atmosphere: AtmospherePlugin,
  clouds: CloudsPlugin,
  fog: FogPlugin,
  precipitation: PrecipitationPlugin,
};

test.each([[Object.keys(PLUGINS)], ...Object.keys(PLUGINS).map((name) => [[name]]), [[]]])(
  "with the plugins %j, each function shows its own plugin and no other",
  async (names) => {
    const has = (...some) => some.some((name) => names.includes(name));
    const got = await results(names.map((name) => new PLUGINS[name]()));
    expect(Object.values(got).flat().filter(Number.isFinite)).toHaveLength(3 * NAMES.length);
    expect({
      air: differs(got.air, gray),
      clouds: differs(got.clouds, got.shafts),
      fog: differs(got.fog, got.clouds),
      attenuates: got.attenuated[2] < 0.98 * GRAY,
      dimsTheSun: got.visibility[2] < 0.98,
      wets: got.albedo[1] < 0.9 * GRAY && got.cover[0] < 0.7 && got.cover[1] > 0.5,
    }).toEqual({
      air: has("atmosphere"),
      clouds: has("clouds"),
      fog: has("fog"),
      attenuates: has("atmosphere", "clouds", "fog"),
      dimsTheSun: has("atmosphere", "clouds", "fog"),
      wets: has("precipitation"),
    });
    expect(got.whole).toEqual(near(got.fog));
    expect(got.shafts[2]).toBeLessThanOrEqual(got.air[2] + 0.002);
    expect(got.keyLight).toEqual(near([2, 2, 2]));
    expect(got.keyDirection).toEqual(near([Math.sqrt(0.75), 0.5, 0]));
    expect(got.cover[2]).toBe(0);
    expect(Math.hypot(...got.waterNormal)).toBeCloseTo(1, 2);
    expect(got.waterRoughness[0]).toBeGreaterThan(0);
    if (has("precipitation")) expect(differs(got.waterNormal, [0, 1, 0])).toBe(true);
    if (has("atmosphere")) expect(Math.min(...got.ambient, ...got.zenith)).toBeGreaterThan(0.002);
  },
);

test("with no sky, color passes through and the light is whole", async () => {
  const through = ["air", "shafts", "clouds", "fog", "whole", "attenuated", "albedo"].map((name) => [name, near(gray)]);
  expect(await results(null)).toMatchObject({
    ...Object.fromEntries(through),
    visibility: [1, 1, 1],
    cover: [0.75, 0, 0],
    waterNormal: [0, 1, 0],
  });
});
