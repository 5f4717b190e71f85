import { Constants } from "@babylonjs/core/Engines/constants.js";

/** How the air is laid over a surface: the values of the WELKIN_ROLE define. */
export const SurfaceRole = { optedOut: 0, ordinary: 1, additive: 2, skybox: 3 } as const;

const ADDITIVE_MODES: readonly number[] = [
  Constants.ALPHA_ADD,
  Constants.ALPHA_ONEONE,
  Constants.ALPHA_ONEONE_ONEONE,
  Constants.ALPHA_ONEONE_ONEZERO,
  Constants.ALPHA_SCREENMODE,
];

export function roleOfAlphaMode(alphaMode: number): number {
  return ADDITIVE_MODES.includes(alphaMode) ? SurfaceRole.additive : SurfaceRole.ordinary;
}
