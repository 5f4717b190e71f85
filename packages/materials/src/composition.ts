// The WGSL that lays the air over a color, by the surface's role.

import { SurfaceRole } from "./surfaceRole.ts";

export function when(condition: string, code: string): string {
  return `\n#ifdef WELKIN\n#if ${condition}\n${code}\n#endif\n#endif\n`;
}

const hasRole = (role: keyof typeof SurfaceRole): string => `WELKIN_ROLE == ${SurfaceRole[role]}`;
const IS_PREMULTIPLIED = hasRole("premultiplied");

/**
 * The statement that `assign` makes of the expression for a linear color behind the air. A shader that defines
 * PREMULTIPLYALPHA multiplies by the alpha afterward.
 */
export function composed(color: string, alpha: string, position: string, assign: (fogged: string) => string): string {
  const by = (apply: string, ...rest: string[]): string => assign(`${apply}(${[color, position, ...rest].join(", ")})`);
  return (
    when(`${hasRole("ordinary")} || (${IS_PREMULTIPLIED} && defined(PREMULTIPLYALPHA))`, by("applyAtmosphere")) +
    when(`${IS_PREMULTIPLIED} && !defined(PREMULTIPLYALPHA)`, by("welkinApplyPremultiplied", alpha)) +
    when(hasRole("additive"), by("welkinAttenuate")) +
    when(hasRole("skybox"), by("welkinCoverSkybox"))
  );
}

/** Fades a multiplying surface's output to white. It comes after the tone mapping, which would make a gray of that. */
export function fadedToWhite(output: string, position: string, condition = "1"): string {
  const fade = (gamma: string): string =>
    `${output} = vec4f(welkinFadeToWhite(${output}.rgb, ${position}, ${gamma}), ${output}.a);`;
  const isLinear = "defined(IMAGEPROCESSINGPOSTPROCESS) || defined(WELKIN_LINEAR_TARGET)";
  return when(`${hasRole("multiplying")} && ${condition}`, `#if ${isLinear}\n${fade("1.0")}\n#else\n${fade("2.2")}\n#endif`);
}
