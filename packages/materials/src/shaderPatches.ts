// What Welkin puts into the shaders that take a material plugin.

import type { Material } from "@babylonjs/core/Materials/material.js";
import {
  afterReflectivity,
  afterStandardLight,
  afterStandardLights,
  atDefinitions,
  atLightColor,
  atOpenPbrLightColor,
  beforeComposition,
  beforeFog,
  beforeLights,
  beforeOutput,
  LIGHT_INDEX as N,
  PluginEdits,
  type ShaderEdit,
} from "@welkin/babylon";
import { composed, finished, repainted, when } from "./composition.ts";
import { surfaceLibrary } from "./library.ts";

const POSITION = "fragmentInputs.vPositionW";
const KEY_LIGHT = `welkinKeyLight() * sunVisibility(${POSITION})`;
const IS_KEY = `WELKIN_KEY == ${N}`;
const IS_WEATHERED = "defined(WELKIN_WEATHER) && !defined(UNLIT)";

const definitions = (): ShaderEdit => atDefinitions(`#ifdef WELKIN\n${surfaceLibrary()}\n#endif`);

const ending = (output: string): ShaderEdit => beforeOutput(finished(output, POSITION) + repainted(output, POSITION));

/** The light's own color is that at the camera. It is replaced, so that nothing is dimmed twice. */
const keyColor = (color: string): ShaderEdit =>
  atLightColor(when(IS_KEY, `diffuse${N} = vec4f(${color}, diffuse${N}.a);`));

/** A material's own reflection texture is not the sky. */
const TAKES_SKY = "!defined(UNLIT) && defined(REFLECTION) && !defined(WELKIN_OWN_REFLECTION)";

/**
 * Fits the environment light to a surface's place: far around a globe, and indoors. `scale` multiplies all of it, and `add`
 * adds the light of a sky that has an even radiance.
 */
function localLight(scale: (fraction: string) => string, add: (radiance: string) => string): ShaderEdit {
  const ownSky = `let welkinOwnSky = welkinOwnSkyWeight(${POSITION});
  if (welkinOwnSky > 0.0) {
    ${scale("(1.0 - welkinOwnSky)")}
    ${add(`welkinOwnSky * welkin.environmentIntensity * welkinDiffuseLight(${POSITION}, normalW)`)}
  }`;
  return beforeComposition(
    when("!defined(UNLIT)", `let welkinSky = welkinSkyFraction(${POSITION}, geometricNormalW);`) +
      when(`${TAKES_SKY} && defined(WELKIN_OWN_SKY)`, ownSky) +
      when(TAKES_SKY, scale("welkinSky")),
  );
}

const pbrEnvironment = (fraction: string): string => `finalIrradiance *= ${fraction};
  finalRadianceScaled *= ${fraction};
#if defined(SHEEN) && defined(ENVIRONMENTBRDF)
  sheenOut.finalSheenRadianceScaled *= ${fraction};
#endif
#ifdef CLEARCOAT
  clearcoatOut.finalClearCoatRadianceScaled *= ${fraction};
#endif`;

/** Lightning, or the daylight on a scan, and then the air, over a linear `finalColor`. */
function linearEnding(albedo: string): ShaderEdit[] {
  const flash = `finalColor += vec4f(${albedo} * welkinSky * welkinFlashLight(${POSITION}, normalW), 0.0);`;
  const air = composed(
    "finalColor.rgb",
    "finalColor.a",
    POSITION,
    (rgb) => `finalColor = vec4f(${rgb}, finalColor.a);`,
  );
  const daylight = `finalColor *= vec4f(welkinLevelLight(${POSITION}), 1.0);`;
  return [
    beforeFog(when("!defined(UNLIT)", flash) + when("defined(UNLIT) && defined(WELKIN_SCAN)", daylight) + air),
    ending("finalColor"),
  ];
}

/** Has `change` take over what the plugins make of the surface. Where they leave it alone, it must stay the same to the bit. */
function weathered(albedo: string, roughness: string, normal: string, change: string): string {
  return when(
    IS_WEATHERED,
    `let bareAlbedo = ${albedo};
    let weathered = applySurfaceWeather(bareAlbedo, ${roughness}, ${POSITION}, ${normal});
    normalW = select(normalW, normalize(mix(normalW, ${normal}, weathered.smoothness)), weathered.smoothness > 0.0);
    ${change}`,
  );
}

function pbrEdits(): ShaderEdit[] {
  const wet = weathered(
    "surfaceAlbedo",
    "roughness",
    "geometricNormalW",
    `surfaceAlbedo = weathered.albedo;
      microSurface += roughness - weathered.roughness;
      roughness = weathered.roughness;
      reflectivityOut.roughness = roughness;
      reflectivityOut.colorReflectanceF0 = mix(reflectivityOut.colorReflectanceF0, vec3f(0.02), weathered.snow);
#ifdef METALLICWORKFLOW
      reflectivityOut.metallic *= 1.0 - weathered.snow;
#endif`,
  );
  return [
    definitions(),
    keyColor(KEY_LIGHT),
    afterReflectivity(wet),
    localLight(
      pbrEnvironment,
      (radiance) =>
        `finalIrradiance += ${radiance} * (surfaceAlbedo + reflectivityOut.colorReflectanceF0) * aoOut.ambientOcclusionColor;`,
    ),
    ...linearEnding("surfaceAlbedo"),
  ];
}

function openPbrEdits(): ShaderEdit[] {
  const wet = weathered(
    "base_color",
    "specular_roughness",
    "geometricNormalW",
    `base_color = weathered.albedo;
      specular_roughness = weathered.roughness;
      base_metalness *= 1.0 - weathered.snow;`,
  );
  return [
    definitions(),
    atOpenPbrLightColor(when(IS_KEY, `lightColor${N} = vec4f(${KEY_LIGHT}, lightColor${N}.a);`)),
    beforeLights(wet),
    localLight(
      (fraction) => `material_surface_ibl *= ${fraction};`,
      (radiance) => `material_surface_ibl += ${radiance} * base_color;`,
    ),
    ...linearEnding("base_color"),
  ];
}

const linear = (color: string): string => `toLinearSpaceVec3(max(${color}, vec3f(0.0)))`;

/** Standard's shading of one light once more, with the color that replaced its own in the highlight too. */
export const RELIGHT = `info = computeLighting(viewDirectionW, normalW, light${N}.vLightData, diffuse${N}.rgb, diffuse${N}.rgb, diffuse${N}.a, glossiness);`;

/** Standard's lamps fade only with their range, so one in physical units is given its inverse square. */
const PHYSICAL_LIGHT = `if (((WELKIN_PHYSICAL >> ${N}) & 1) == 1) {
  var falloff = 1.0 / PI;
#if defined(POINTLIGHT${N}) || defined(SPOTLIGHT${N})
  let toLamp = light${N}.vLightData.xyz - ${POSITION};
  falloff /= max(dot(toLamp, toLamp), 1e-4);
#endif
  info.diffuse = toGammaSpaceVec3(falloff * info.diffuse);
#ifdef SPECULARTERM
  info.specular = toGammaSpaceVec3(falloff * info.specular);
#endif
}`;

/** Standard shades in gamma space and leaves out the 1/π, so the light and its cosine are converted to match PBR. */
export function gammaLightEdits(): ShaderEdit[] {
  const relit = `${RELIGHT}
        info.diffuse = diffuse${N}.rgb * toGammaSpaceVec3(vec3f(max(dot(normalW, welkinKeyDirection()), 0.0)));`;
  return [
    keyColor(`toGammaSpaceVec3(${KEY_LIGHT} / PI)`),
    afterStandardLight(when(IS_KEY, relit) + when("WELKIN_PHYSICAL > 0", PHYSICAL_LIGHT)),
  ];
}

/** It takes no environment texture, and without this its shadows would be black. */
export function gammaAmbient(): string {
  const ambient = `welkin.environmentIntensity * welkinAmbientLight(${POSITION}, normalW)`;
  return when("defined(WELKIN_AMBIENT)", `diffuseBase = toGammaSpaceVec3(${linear("diffuseBase")} + ${ambient});`);
}

function standardEdits(): ShaderEdit[] {
  const wet = weathered(
    linear("diffuseColor * baseColor.rgb"),
    "1.0",
    "normalW",
    `if (any(weathered.albedo != bareAlbedo)) {
      baseColor = vec4f(vec3f(1.0), baseColor.a);
      diffuseColor = toGammaSpaceVec3(weathered.albedo);
    }`,
  );
  const air = composed(
    linear("color.rgb"),
    "color.a",
    POSITION,
    (rgb) => `color = vec4f(toGammaSpaceVec3(${rgb}), color.a);`,
  );
  return [
    ...gammaLightEdits(),
    definitions(),
    beforeLights(wet),
    afterStandardLights(gammaAmbient()),
    beforeFog(air),
    ending("color"),
  ];
}

/** Babylon asks for them for every material and every injection point, so they are kept until the library changes. */
function cached(make: () => ShaderEdit[]): () => PluginEdits {
  let made: { library: string; edits: PluginEdits } | undefined;
  return () => {
    const library = surfaceLibrary();
    if (made?.library !== library) made = { library, edits: new PluginEdits(make()) };
    return made.edits;
  };
}

/** By the name of the class that a material extends. Names keep the classes themselves out of a user's bundle. */
const PATCHES: Readonly<Record<string, () => PluginEdits>> = {
  PBRBaseMaterial: cached(pbrEdits),
  OpenPBRMaterial: cached(openPbrEdits),
  StandardMaterial: cached(standardEdits),
};

/** What gives a material's patches, if it extends a class that has some. */
export function patchesFor(material: object | null): (() => PluginEdits) | undefined {
  const name = (material as Partial<Material> | null)?.getClassName?.();
  return name === undefined ? undefined : (PATCHES[name] ?? patchesFor(Object.getPrototypeOf(material) as object));
}
