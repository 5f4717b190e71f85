// Reaches into Babylon's own lighting blocks, which have no input for a light's visibility or for the air.

import type { NodeMaterial } from "@babylonjs/core/Materials/Node/nodeMaterial.js";
import type { AbstractMesh } from "@babylonjs/core/Meshes/abstractMesh.js";
import {
  afterPbrBlockIrradiance,
  afterStandardLight,
  applyEdits,
  atLightColor,
  beforePbrBlockToneMapping,
  hasDefinition,
  LIGHT_INDEX as N,
  lightIndexIn,
  litPositionIn,
  materialEffects,
  mendCascades,
} from "@welkin/babylon";
import { surfaceBinderOf } from "@welkin/core";
import { patchEffects } from "@welkin/materials";

/** The name under which the blocks define the surface library. */
export const LIBRARY_NAME = "welkin";

/** What the blocks of one build ask for. */
export interface StockLighting {
  shadesSun: boolean;
  /** Each makes an expression of a color and a position, to run inside the PBR block while its color is still linear. */
  readonly insidePbr: ((color: string, position: string) => string)[];
}

const builds = new WeakMap<NodeMaterial, { buildId: number; wishes: StockLighting }>();

/** The wishes of the build that is running. They take effect when the material compiles. */
export function stockLightingOf(material: NodeMaterial, buildId: number): StockLighting {
  if (!builds.has(material)) patchLighting(material);
  if (builds.get(material)?.buildId !== buildId)
    builds.set(material, { buildId, wishes: { shadesSun: false, insidePbr: [] } });
  return builds.get(material)!.wishes;
}

/** The patch goes with the material, or with the last of Welkin's blocks. */
function patchLighting(material: NodeMaterial): void {
  const patched = patchEffects(material.getScene(), materialEffects(material), {
    defines: (mesh: AbstractMesh) => definesFor(material, mesh),
    edit: (code, stage) => {
      if (stage !== "fragment") return mendCascades(code);
      const wishes = builds.get(material)?.wishes;
      return wishes && hasDefinition(material, LIBRARY_NAME) ? edit(code, wishes) : code;
    },
  });
  const release = (): void => {
    builds.delete(material);
    patched.dispose();
    for (const observer of observers) observer.remove(true);
  };
  const observers = [
    material.onDisposeObservable.add(release),
    material.onBuildObservable.add(() => hasDefinition(material, LIBRARY_NAME) || release()),
  ];
}

function definesFor(material: NodeMaterial, mesh: AbstractMesh): string {
  const frame = surfaceBinderOf(material.getScene())?.frame;
  if (!frame) return "";
  const index = lightIndexIn(material, mesh, frame.lights.key);
  const hasOwnEnvironment = material.attachedBlocks.some(
    (block) => block.getClassName() === "ReflectionBlock" && Reflect.get(block, "texture"),
  );
  return `#define WELKIN_KEY ${index}\n${frame.answers.lightsScene && !hasOwnEnvironment ? "#define WELKIN_AMBIENT" : ""}`;
}

function edit(code: string, { shadesSun, insidePbr }: StockLighting): string {
  const position = litPositionIn(code);
  if (!position) return code;
  const place = `(${position}).xyz`;
  const color = insidePbr.reduce((inner, apply) => apply(inner, place), "finalColor.rgb");
  const lit = applyEdits(code, [
    beforePbrBlockToneMapping(`finalColor = vec4f(${color}, finalColor.a);`),
    // The reflection block cannot read an irradiance texture, which is where the sky's diffuse light is.
    afterPbrBlockIrradiance(
      `\n#ifdef WELKIN_AMBIENT\nfinalIrradiance = welkinAmbientLight(${place}, normalW);\n#endif\n`,
    ),
  ]);
  if (!shadesSun) return lit;
  const ifKey = (statement: string): string => `\n#if WELKIN_KEY == ${N}\n${statement}\n#endif\n`;
  const relit = `info = computeLighting(viewDirectionW, normalW, light${N}.vLightData, diffuse${N}.rgb, diffuse${N}.rgb, diffuse${N}.a, glossiness);`;
  return applyEdits(lit, [
    atLightColor(ifKey(`diffuse${N} = vec4f(welkinKeyLight() * sunVisibility(${place}), diffuse${N}.a);`)),
    afterStandardLight(ifKey(relit)),
  ]);
}
