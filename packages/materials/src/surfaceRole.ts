import { Constants } from "@babylonjs/core/Engines/constants.js";
import type { Material } from "@babylonjs/core/Materials/material.js";
import type { AbstractMesh } from "@babylonjs/core/Meshes/abstractMesh.js";

/** How the air is laid over a surface: the values of the WELKIN_ROLE define. */
export const SurfaceRole = { optedOut: 0, ordinary: 1, additive: 2, skybox: 3 } as const;

const ADDITIVE_MODES: readonly number[] = [
  Constants.ALPHA_ADD,
  Constants.ALPHA_ONEONE,
  Constants.ALPHA_ONEONE_ONEONE,
  Constants.ALPHA_ONEONE_ONEZERO,
  Constants.ALPHA_SCREENMODE,
];

/** Babylon's own two switches for fog also opt out of ours. */
export function roleOn(material: Material, mesh: AbstractMesh): number {
  if (!mesh.applyFog || !material.fogEnabled) return SurfaceRole.optedOut;
  if (mesh.infiniteDistance) return SurfaceRole.skybox;
  return material.needAlphaBlendingForMesh(mesh) ? roleOfAlphaMode(material.alphaMode) : SurfaceRole.ordinary;
}

export function roleOfAlphaMode(alphaMode: number): number {
  return ADDITIVE_MODES.includes(alphaMode) ? SurfaceRole.additive : SurfaceRole.ordinary;
}
