// The WGSL that lays the air over a color, by the surface's role.

import { SurfaceRole } from "./surfaceRole.ts";

export function when(condition: string, code: string): string {
  return `\n#ifdef WELKIN\n#if ${condition}\n${code}\n#endif\n#endif\n`;
}

const hasRole = (role: keyof typeof SurfaceRole): string => `WELKIN_ROLE == ${SurfaceRole[role]}`;
const IS_PREMULTIPLIED = hasRole("premultiplied");

/** A statement that depends on the gamma of the space in which the target is blended. */
const withGamma = (statement: (gamma: string) => string): string =>
  `#if defined(IMAGEPROCESSINGPOSTPROCESS) || defined(WELKIN_LINEAR_TARGET)\n${statement("1.0")}\n#else\n${statement("2.2")}\n#endif`;

/**
 * The statement that `assign` makes of the expression for a linear color behind the air. A shader that defines
 * PREMULTIPLYALPHA multiplies by the alpha afterward.
 */
export function composed(color: string, alpha: string, position: string, assign: (fogged: string) => string): string {
  const by = (apply: string, ...rest: string[]): string => assign(`${apply}(${[color, position, ...rest].join(", ")})`);
  const premultiplied = withGamma((gamma) => by("welkinApplyPremultiplied", alpha, gamma));
  return (
    when(`${hasRole("ordinary")} || ${hasRole("additive")}`, by("applyAtmosphere")) +
    when(IS_PREMULTIPLIED, `#ifdef PREMULTIPLYALPHA\n${by("applyAtmosphere")}\n#else\n${premultiplied}\n#endif`) +
    when(hasRole("skybox"), by("welkinCoverSkybox"))
  );
}

/** Fades a multiplying surface's output to white. It comes after the tone mapping, which would make a gray of that. */
export function fadedToWhite(output: string, position: string, condition = "defined(WELKIN)"): string {
  const fade = (gamma: string): string =>
    `${output} = vec4f(welkinFadeToWhite(${output}.rgb, ${position}, ${gamma}), ${output}.a);`;
  return when(`${hasRole("multiplying")} && ${condition}`, withGamma(fade));
}

/** What `composed` leaves for after the tone mapping. */
export function finished(output: string, position: string, condition = "defined(WELKIN)"): string {
  const scaled = `${output} = vec4f(${output}.rgb * welkinPremultipliedScale(${position}, ${output}.a), ${output}.a);`;
  return (
    fadedToWhite(output, position, condition) +
    when(`${IS_PREMULTIPLIED} && !defined(PREMULTIPLYALPHA) && ${condition}`, scaled)
  );
}

/** Fogs the color that a greased line's plugin has put in place of its material's, after the tone mapping. */
export function repainted(output: string, position: string): string {
  const fogged = (
    gamma: string,
  ): string => `let welkinLine = applyAtmosphere(pow(${output}.rgb, vec3f(${gamma})), ${position});
    ${output} = vec4f(pow(welkinLine, vec3f(1.0 / ${gamma})), ${output}.a);`;
  const mapped = `applyImageProcessing(vec4f(welkinLine, ${output}.a))`;
  return (
    when(hasRole("repainted"), withGamma(fogged)) +
    when(
      `${hasRole("repainted")} && defined(IMAGEPROCESSING) && !defined(IMAGEPROCESSINGPOSTPROCESS)`,
      `${output} = mix(${output}, ${mapped}, welkinToneMappedFraction(${position}));`,
    )
  );
}
