import { Constants } from "@babylonjs/core/Engines/constants.js";
import type { Material } from "@babylonjs/core/Materials/material.js";
import type { AbstractMesh } from "@babylonjs/core/Meshes/abstractMesh.js";

/**
 * How the air is laid over a surface: the values of the WELKIN_ROLE define. What is blended must fade to the color that
 * leaves the picture as it is, since the fog's own light is there already.
 */
export const SurfaceRole = {
  optedOut: 0,
  ordinary: 1,
  additive: 2,
  skybox: 3,
  multiplying: 4,
  premultiplied: 5,
  repainted: 6,
} as const;

/** Black changes nothing in these. */
const ADDITIVE_MODES: readonly number[] = [
  Constants.ALPHA_ADD,
  Constants.ALPHA_SUBTRACT,
  Constants.ALPHA_MAXIMIZED,
  Constants.ALPHA_ONEONE,
  Constants.ALPHA_SCREENMODE,
  Constants.ALPHA_ONEONE_ONEONE,
  Constants.ALPHA_ALPHATOCOLOR,
  Constants.ALPHA_REVERSEONEMINUS,
  Constants.ALPHA_ONEONE_ONEZERO,
  Constants.ALPHA_EXCLUSION,
  Constants.ALPHA_MAX,
];

const PREMULTIPLIED_MODES: readonly number[] = [
  Constants.ALPHA_PREMULTIPLIED,
  Constants.ALPHA_PREMULTIPLIED_PORTERDUFF,
  Constants.ALPHA_SRC_DSTONEMINUSSRCALPHA,
];

/** Babylon's own two switches for fog also opt out of ours. */
export function roleOn(material: Material, mesh: AbstractMesh): number {
  if (!mesh.applyFog || !material.fogEnabled) return SurfaceRole.optedOut;
  if (mesh.infiniteDistance) return SurfaceRole.skybox;
  const role = material.needAlphaBlendingForMesh(mesh) ? roleOfAlphaMode(material.alphaMode) : SurfaceRole.ordinary;
  const isRepainted = role === SurfaceRole.ordinary && material.pluginManager?.getPlugin("GreasedLinePluginMaterial");
  return isRepainted ? SurfaceRole.repainted : role;
}

export function roleOfAlphaMode(alphaMode: number): number {
  if (alphaMode === Constants.ALPHA_MULTIPLY) return SurfaceRole.multiplying;
  if (PREMULTIPLIED_MODES.includes(alphaMode)) return SurfaceRole.premultiplied;
  return ADDITIVE_MODES.includes(alphaMode) ? SurfaceRole.additive : SurfaceRole.ordinary;
}
