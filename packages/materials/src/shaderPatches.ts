// Every edit that Welkin makes to Babylon's stock shaders. A key is an injection point, or after "!" a pattern.

import { surfaceLibrary } from "@welkin/core";

/** The values of the WELKIN_ROLE define. */
export const SurfaceRole = { optedOut: 0, ordinary: 1, additive: 2, skybox: 3 } as const;

const POSITION = "fragmentInputs.vPositionW";
const KEY_LIGHT = `welkinKeyLight() * sunVisibility(${POSITION})`;
const LIGHT_COLOR_POINT = "!#define CUSTOM_LIGHT(\\d+)_COLOR";

let definitions: string | undefined;

function when(condition: string, code: string): string {
  return `\n#ifdef WELKIN\n#if ${condition}\n${code}\n#endif\n#endif\n`;
}

function sharedPatches(keyColor: string, compose: (apply: string) => string): Record<string, string> {
  return {
    CUSTOM_FRAGMENT_DEFINITIONS: (definitions ??= `#ifdef WELKIN\n${surfaceLibrary()}\n#endif`),
    // The light's own color is that at the camera. It is replaced, so that nothing is dimmed twice.
    [LIGHT_COLOR_POINT]: when("WELKIN_KEY == $1", `diffuse$1 = vec4f(${keyColor}, diffuse$1.a);`) + "$0",
    CUSTOM_FRAGMENT_BEFORE_FOG:
      when(`WELKIN_ROLE == ${SurfaceRole.ordinary}`, compose("applyAtmosphere")) +
      when(`WELKIN_ROLE == ${SurfaceRole.additive}`, compose("welkinAttenuate")) +
      when(`WELKIN_ROLE == ${SurfaceRole.skybox}`, compose("welkinCoverSkybox")),
  };
}

export function pbrPatches(): Record<string, string> {
  return sharedPatches(
    KEY_LIGHT,
    (apply) => `finalColor = vec4f(${apply}(finalColor.rgb, ${POSITION}), finalColor.a);`,
  );
}

/** Standard shades in gamma space and leaves out the 1/π, so the light and its cosine are converted to match PBR. */
export function standardPatches(): Record<string, string> {
  const linear = (color: string): string => `toLinearSpaceVec3(max(${color}, vec3f(0.0)))`;
  const ambient = `welkinAmbientLight(${POSITION}, normalW)`;
  return {
    ...sharedPatches(
      `toGammaSpaceVec3(${KEY_LIGHT} / PI)`,
      (apply) => `color = vec4f(toGammaSpaceVec3(${apply}(${linear("color.rgb")}, ${POSITION})), color.a);`,
    ),
    "!info=computeLighting\\(viewDirectionW,normalW,light(\\d+)\\.vLightData,[^;]+;":
      "$0" +
      when(
        "WELKIN_KEY == $1",
        `info = computeLighting(viewDirectionW, normalW, light$1.vLightData, diffuse$1.rgb, diffuse$1.rgb, diffuse$1.a, glossiness);
        info.diffuse = diffuse$1.rgb * toGammaSpaceVec3(vec3f(max(dot(normalW, welkinKeyDirection()), 0.0)));`,
      ),
    // It takes no environment texture, and without this its shadows would be black.
    "!aggShadow=aggShadow/numLights;":
      "$0" + when("defined(WELKIN_AMBIENT)", `diffuseBase = toGammaSpaceVec3(${linear("diffuseBase")} + ${ambient});`),
  };
}
