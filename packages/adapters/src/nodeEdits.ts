// Reaches into Babylon's own blocks of a node material: those that light it, and the one that fogs it.

import type { NodeMaterial } from "@babylonjs/core/Materials/Node/nodeMaterial.js";
import type { NodeMaterialBlock } from "@babylonjs/core/Materials/Node/nodeMaterialBlock.js";
import type { AbstractMesh } from "@babylonjs/core/Meshes/abstractMesh.js";
import {
  afterPbrBlockIrradiance,
  afterStandardLight,
  applyEdits,
  atFragmentEnd,
  atLightColor,
  beforeFragmentMain,
  beforePbrBlockComposition,
  beforePbrBlockToneMapping,
  insteadOfFogBlock,
  LIGHT_INDEX as N,
  lightIndexIn,
  litPositionIn,
  mendCascades,
  type ColorSpace,
} from "@welkin/babylon";
import type { SceneFrame } from "@welkin/core";
import { composed, fadedToWhite, RELIGHT, roleOn, surfaceLibrary, wishesOf, type NodeWishes } from "@welkin/materials";
import { CLIP_VARYING, fogged, FROM_CLIP, HAS_ONE_OUTPUT, OUTPUT, toneMapping, withClipPosition } from "./edits.ts";

const isA = (name: string) => (block: NodeMaterialBlock) => block.getClassName() === name;

/** The `FogBlock` whose place the sky takes. */
function fogBlockOf(material: NodeMaterial): NodeMaterialBlock | undefined {
  return wishesOf(material)?.appliesAir ? undefined : material.attachedBlocks.find(isA("FogBlock"));
}

/** Whether it has one of Welkin's blocks, or a `FogBlock`. */
export function takesSky(material: NodeMaterial): boolean {
  return wishesOf(material) !== undefined || fogBlockOf(material) !== undefined;
}

export function nodeDefines({ lights, answers }: SceneFrame, material: NodeMaterial, mesh: AbstractMesh): string {
  const hasOwnEnvironment = material.attachedBlocks
    .filter(isA("ReflectionBlock"))
    .some((block) => Reflect.get(block, "texture"));
  return [
    `#define WELKIN_ROLE ${roleOn(material, mesh)}`,
    `#define WELKIN_KEY ${lightIndexIn(material, mesh, lights.key)}`,
    answers.lightsScene && !hasOwnEnvironment ? "#define WELKIN_AMBIENT" : "",
  ].join("\n");
}

export function editNodes(material: NodeMaterial, code: string, stage: string): string {
  const fog = fogBlockOf(material);
  const source = fog?.getInputByName("input")?.connectedPoint;
  // The PBR block's `lighting` is tone-mapped already, so the air has to be applied inside that block.
  const followsPbr = source?.name === "lighting" && isA("PBRMetallicRoughnessBlock")(source.ownerBlock);
  const needsPosition = fog !== undefined && !followsPbr;
  if (stage !== "fragment") return needsPosition ? withClipPosition(mendCascades(code)) : mendCascades(code);

  const wishes = wishesOf(material);
  const definitions = `${needsPosition ? CLIP_VARYING : ""}${wishes ? "" : surfaceLibrary()}\n${toneMapping()}`;
  const fogEdits = fog
    ? [insteadOfFogBlock((color) => (followsPbr ? "" : fogged(color, FROM_CLIP, spaceAfter(fog), false, "1.0")))]
    : [];
  if (needsPosition) fogEdits.push(atFragmentEnd(fadedToWhite(OUTPUT, FROM_CLIP, HAS_ONE_OUTPUT)));
  const lit = editLighting(code, { shadesSun: true, insidePbr: [], ...wishes }, followsPbr);
  return applyEdits(lit, [...fogEdits, beforeFragmentMain(definitions)]);
}

/** The space of a block's color, by what the graph does to it on its way out. */
function spaceAfter(block: NodeMaterialBlock): ColorSpace {
  for (const next of block.outputs.flatMap(({ connectedBlocks }) => connectedBlocks)) {
    if (isA("ImageProcessingBlock")(next)) return Reflect.get(next, "convertInputToLinearSpace") ? "gamma" : "linear";
    if (Reflect.get(next, "convertToLinearSpace")) return "gamma";
    if (Reflect.get(next, "convertToGammaSpace")) return "linear";
    const space = spaceAfter(next);
    if (space !== "target") return space;
  }
  return "target";
}

function editLighting(
  code: string,
  { shadesSun, insidePbr }: Omit<NodeWishes, "appliesAir">,
  fogsPbr: boolean,
): string {
  const position = litPositionIn(code);
  if (!position) return code;
  const place = `(${position}).xyz`;
  const assign = (rgb: string): string => `finalColor = vec4f(${rgb}, finalColor.a);`;
  const applied = assign(insidePbr.reduce((inner, apply) => apply(inner, place), "finalColor.rgb"));
  const ifAmbient = (statement: string): string => `\n#ifdef WELKIN_AMBIENT\n${statement}\n#endif\n`;
  const lit = applyEdits(code, [
    beforePbrBlockToneMapping(applied + (fogsPbr ? composed("finalColor.rgb", "1.0", place, assign) : "")),
    // The reflection block cannot read an irradiance texture, which is where the sky's diffuse light is.
    afterPbrBlockIrradiance(ifAmbient(`finalIrradiance = welkinAmbientLight(${place}, normalW);`)),
    beforePbrBlockComposition(
      ifAmbient(
        `#ifdef REFLECTION\nfinalRadianceScaled *= welkinSkyFraction(${place}, normalW) * (1.0 - welkinOwnSkyWeight(${place}));\n#endif`,
      ),
    ),
  ]);
  if (!shadesSun) return lit;
  const ifKey = (statement: string): string => `\n#if WELKIN_KEY == ${N}\n${statement}\n#endif\n`;
  return applyEdits(lit, [
    atLightColor(ifKey(`diffuse${N} = vec4f(welkinKeyLight() * sunVisibility(${place}), diffuse${N}.a);`)),
    afterStandardLight(ifKey(RELIGHT)),
  ]);
}
