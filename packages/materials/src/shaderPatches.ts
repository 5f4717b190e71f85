// Every edit that Welkin makes to the shaders that take a material plugin. A key is an injection point, or after "!" a
// pattern.

import type { Material } from "@babylonjs/core/Materials/material.js";
import { surfaceLibrary } from "@welkin/core";
import { SurfaceRole } from "./surfaceRole.ts";

type Patches = Record<string, string>;

const POSITION = "fragmentInputs.vPositionW";
const KEY_LIGHT = `welkinKeyLight() * sunVisibility(${POSITION})`;
const LIGHT_COLOR_POINT = "!#define CUSTOM_LIGHT(\\d+)_COLOR";
const IS_KEY = "WELKIN_KEY == $1";
const IS_WEATHERED = "defined(WELKIN_WEATHER) && !defined(UNLIT)";

function when(condition: string, code: string): string {
  return `\n#ifdef WELKIN\n#if ${condition}\n${code}\n#endif\n#endif\n`;
}

const definitions = (): string => `#ifdef WELKIN\n${surfaceLibrary()}\n#endif`;

/** The light's own color is that at the camera. It is replaced, so that nothing is dimmed twice. */
const keyColor = (color: string): string => when(IS_KEY, `diffuse$1 = vec4f(${color}, diffuse$1.a);`) + "$0";

/** The statement that `compose` makes of the function for the surface's role. */
export function composed(compose: (apply: string) => string): string {
  return (
    when(`WELKIN_ROLE == ${SurfaceRole.ordinary}`, compose("applyAtmosphere")) +
    when(`WELKIN_ROLE == ${SurfaceRole.additive}`, compose("welkinAttenuate")) +
    when(`WELKIN_ROLE == ${SurfaceRole.skybox}`, compose("welkinCoverSkybox"))
  );
}

/** Lightning, and then the air, over a linear `finalColor`. */
function linearEnding(albedo: string): string {
  return (
    when("!defined(UNLIT)", `finalColor += vec4f(${albedo} * welkinFlashLight(${POSITION}, normalW), 0.0);`) +
    composed((apply) => `finalColor = vec4f(${apply}(finalColor.rgb, ${POSITION}), finalColor.a);`)
  );
}

/** Runs `change` only where there is water or snow, so that a dry surface stays the same to the bit. */
function weathered(albedo: string, roughness: string, normal: string, change: string): string {
  return when(
    IS_WEATHERED,
    `let weathered = applySurfaceWeather(${albedo}, ${roughness}, ${POSITION}, ${normal});
    if (weathered.wetness + weathered.snow > 0.0) {
      normalW = normalize(mix(normalW, ${normal}, weathered.smoothness));
      ${change}
    }`,
  );
}

function pbrPatches(): Patches {
  const wet = weathered(
    "surfaceAlbedo",
    "roughness",
    "geometricNormalW",
    `surfaceAlbedo = weathered.albedo;
      roughness = weathered.roughness;
      microSurface = 1.0 - roughness;
      reflectivityOut.roughness = roughness;
      reflectivityOut.colorReflectanceF0 = mix(reflectivityOut.colorReflectanceF0, vec3f(0.02), weathered.snow);
#ifdef METALLICWORKFLOW
      reflectivityOut.metallic *= 1.0 - weathered.snow;
#endif`,
  );
  return {
    CUSTOM_FRAGMENT_DEFINITIONS: definitions(),
    [LIGHT_COLOR_POINT]: keyColor(KEY_LIGHT),
    "!surfaceAlbedo=reflectivityOut\\.surfaceAlbedo;\\s*#endif": `$0${wet}`,
    CUSTOM_FRAGMENT_BEFORE_FOG: linearEnding("surfaceAlbedo"),
  };
}

function openPbrPatches(): Patches {
  return {
    CUSTOM_FRAGMENT_DEFINITIONS: definitions(),
    "!let lightColor(\\d+): ([^;]+);": `var lightColor$1: $2;${when(IS_KEY, `lightColor$1 = vec4f(${KEY_LIGHT}, lightColor$1.a);`)}`,
    CUSTOM_FRAGMENT_BEFORE_LIGHTS: weathered(
      "base_color",
      "specular_roughness",
      "geometricNormalW",
      `base_color = weathered.albedo;
      specular_roughness = weathered.roughness;
      base_metalness *= 1.0 - weathered.snow;`,
    ),
    CUSTOM_FRAGMENT_BEFORE_FOG: linearEnding("base_color"),
  };
}

const linear = (color: string): string => `toLinearSpaceVec3(max(${color}, vec3f(0.0)))`;

/** Standard shades in gamma space and leaves out the 1/π, so the light and its cosine are converted to match PBR. */
export function gammaKeyPatches(): Patches {
  return {
    [LIGHT_COLOR_POINT]: keyColor(`toGammaSpaceVec3(${KEY_LIGHT} / PI)`),
    "!info=computeLighting\\(viewDirectionW,normalW,light(\\d+)\\.vLightData,[^;]+;":
      "$0" +
      when(
        IS_KEY,
        `info = computeLighting(viewDirectionW, normalW, light$1.vLightData, diffuse$1.rgb, diffuse$1.rgb, diffuse$1.a, glossiness);
        info.diffuse = diffuse$1.rgb * toGammaSpaceVec3(vec3f(max(dot(normalW, welkinKeyDirection()), 0.0)));`,
      ),
  };
}

/** It takes no environment texture, and without this its shadows would be black. */
export function gammaAmbient(): string {
  const ambient = `welkinAmbientLight(${POSITION}, normalW)`;
  return when("defined(WELKIN_AMBIENT)", `diffuseBase = toGammaSpaceVec3(${linear("diffuseBase")} + ${ambient});`);
}

function standardPatches(): Patches {
  return {
    ...gammaKeyPatches(),
    CUSTOM_FRAGMENT_DEFINITIONS: definitions(),
    CUSTOM_FRAGMENT_BEFORE_LIGHTS: weathered(
      linear("diffuseColor * baseColor.rgb"),
      "1.0",
      "normalW",
      `baseColor = vec4f(vec3f(1.0), baseColor.a);
      diffuseColor = toGammaSpaceVec3(weathered.albedo);`,
    ),
    "!aggShadow=aggShadow/numLights;": "$0" + gammaAmbient(),
    CUSTOM_FRAGMENT_BEFORE_FOG: composed(
      (apply) => `color = vec4f(toGammaSpaceVec3(${apply}(${linear("color.rgb")}, ${POSITION})), color.a);`,
    ),
  };
}

/** Babylon asks for them for every material and every injection point. */
function once(make: () => Patches): () => Patches {
  let made: Patches | undefined;
  return () => (made ??= make());
}

/** By the name of the class that a material extends. Names keep the classes themselves out of a user's bundle. */
const PATCHES: Readonly<Record<string, () => Patches>> = {
  PBRBaseMaterial: once(pbrPatches),
  OpenPBRMaterial: once(openPbrPatches),
  StandardMaterial: once(standardPatches),
};

/** What gives a material's patches, if it extends a class that has some. */
export function patchesFor(material: object | null): (() => Patches) | undefined {
  const name = (material as Partial<Material> | null)?.getClassName?.();
  return name === undefined ? undefined : (PATCHES[name] ?? patchesFor(Object.getPrototypeOf(material) as object));
}
