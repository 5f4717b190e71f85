import type { NodeMaterial } from "@babylonjs/core/Materials/Node/nodeMaterial.js";
import { hasDefinition } from "@welkin/babylon";

/** The name under which Welkin's blocks define the surface library. */
export const LIBRARY_NAME = "welkin";

/** What the blocks of one build ask of Babylon's own, which have no input for a light's visibility or for the air. */
export interface NodeWishes {
  shadesSun: boolean;
  /** Whether one of them applies the air, so that a `FogBlock` need not. */
  appliesAir: boolean;
  /** Each makes an expression of a color and a position, to run inside the PBR block while its color is still linear. */
  readonly insidePbr: ((color: string, position: string) => string)[];
}

const builds = new WeakMap<NodeMaterial, { buildId: number; wishes: NodeWishes }>();

/** The wishes of the build that is running. They take effect when the material compiles. */
export function wishesFor(material: NodeMaterial, buildId: number): NodeWishes {
  if (builds.get(material)?.buildId !== buildId)
    builds.set(material, { buildId, wishes: { shadesSun: false, appliesAir: false, insidePbr: [] } });
  return builds.get(material)!.wishes;
}

/** Those of a material's last build, if that had any of Welkin's blocks. */
export function wishesOf(material: NodeMaterial): NodeWishes | undefined {
  return builds.has(material) && hasDefinition(material, LIBRARY_NAME) ? builds.get(material)!.wishes : undefined;
}
