// Reaches into Babylon's own lighting blocks, which have no input for a light's visibility or for the air.

import type { NodeMaterial } from "@babylonjs/core/Materials/Node/nodeMaterial.js";
import type { NodeMaterialBlock } from "@babylonjs/core/Materials/Node/nodeMaterialBlock.js";
import type { AbstractMesh } from "@babylonjs/core/Meshes/abstractMesh.js";
import { surfaceBinderOf } from "@welkin/core";
import { patchEffects } from "@welkin/materials";

/** As much of `LightBlock` and `PBRMetallicRoughnessBlock` as is read here. */
interface LightingBlock extends NodeMaterialBlock {
  readonly light?: unknown;
  readonly texture?: unknown;
  readonly _lightId?: number;
}

/** What the blocks of one build ask for. */
export interface StockLighting {
  shadesSun: boolean;
  /** Each makes an expression of a color and a position, to run inside the PBR block while its color is still linear. */
  readonly insidePbr: ((color: string, position: string) => string)[];
}

const builds = new WeakMap<NodeMaterial, { buildId: number; wishes: StockLighting }>();

/** The wishes of the build that is running. They take effect when the material compiles. */
export function stockLightingOf(material: NodeMaterial, buildId: number): StockLighting {
  if (!builds.has(material)) {
    patchEffects(material.getScene(), material, "isReadyForSubMesh", {
      defines: (mesh: AbstractMesh) => definesFor(material, mesh),
      edit: (code, stage) => {
        if (stage !== "fragment") return withCascades(code);
        return isCurrent(material) ? edit(code, builds.get(material)!.wishes) : code;
      },
    });
  }
  if (builds.get(material)?.buildId !== buildId)
    builds.set(material, { buildId, wishes: { shadesSun: false, insidePbr: [] } });
  return builds.get(material)!.wishes;
}

/** False once the last of Welkin's blocks has been taken out. */
const isCurrent = (material: NodeMaterial): boolean =>
  "welkin" in
  (material as unknown as { _fragmentCompilationState: { functions: object } })._fragmentCompilationState.functions;

function definesFor(material: NodeMaterial, mesh: AbstractMesh): string {
  const frame = surfaceBinderOf(material.getScene())?.frame;
  if (!frame) return "";
  const { key } = frame.lighting;
  const blocks: LightingBlock[] = material.attachedBlocks;
  // A block that is given a light numbers it by itself.
  const index = blocks.some(({ light }) => light)
    ? (blocks.find(({ light }) => light === key)?._lightId ?? -1)
    : mesh.lightSources.indexOf(key);
  const hasOwnEnvironment = blocks.some((block) => block.getClassName() === "ReflectionBlock" && block.texture);
  return `#define WELKIN_KEY ${index}\n${frame.lightsScene && !hasOwnEnvironment ? "#define WELKIN_AMBIENT" : ""}`;
}

/** In WGSL, Babylon's lighting blocks declare a local `view` for cascaded shadows, and then read a uniform that is not there. */
function withCascades(code: string): string {
  return /var view\b/.test(code) ? code.replaceAll("=uniforms.view*worldPos", "=view*worldPos") : code;
}

function edit(code: string, { shadesSun, insidePbr }: StockLighting): string {
  // Each block has its own name for the world position, which its first call for a point light gives away.
  const position = /computePointAndSpotPreLightingInfo\(light\d+\.vLightData,viewDirectionW,normalW,([^;]+)\);/.exec(
    code,
  )?.[1];
  if (!position) return code;
  const place = `(${position}).xyz`;
  const color = insidePbr.reduce((inner, apply) => apply(inner, place), "finalColor.rgb");
  const lit = code
    .replace(/#define CUSTOM_FRAGMENT_BEFORE_FOG/, `finalColor = vec4f(${color}, finalColor.a);\n$&`)
    // The reflection block cannot read an irradiance texture, which is where the sky's diffuse light is.
    .replace(
      "var finalIrradiance: vec3f=reflectionOut.environmentIrradiance;",
      `$&\n#ifdef WELKIN_AMBIENT\nfinalIrradiance = welkinAmbientLight(${place}, normalW);\n#endif\n`,
    );
  if (!shadesSun) return lit;
  const ifKey = (statement: string): string => `\n#if WELKIN_KEY == $1\n${statement}\n#endif\n`;
  return lit
    .replace(
      /#define CUSTOM_LIGHT(\d+)_COLOR/g,
      ifKey(`diffuse$1 = vec4f(welkinKeyLight() * sunVisibility(${place}), diffuse$1.a);`) + "$&",
    )
    .replace(
      /info=computeLighting\(viewDirectionW,normalW,light(\d+)\.vLightData,[^;]+;/g,
      "$&" +
        ifKey(
          "info = computeLighting(viewDirectionW, normalW, light$1.vLightData, diffuse$1.rgb, diffuse$1.rgb, diffuse$1.a, glossiness);",
        ),
    );
}
