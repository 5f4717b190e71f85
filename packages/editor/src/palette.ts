import { CustomBlock } from "@babylonjs/core/Materials/Node/Blocks/customBlock.js";
import type { NodeMaterialBlock } from "@babylonjs/core/Materials/Node/nodeMaterialBlock.js";
import { GetClass } from "@babylonjs/core/Misc/typeStore.js";
import { listInPalette, type Undo } from "@welkin/babylon";
import "@welkin/nodes";

const TOOLTIPS = {
  ApplyAtmosphere: "Air, light shafts, clouds and fog over a color",
  ApplyAerialPerspective: "The planet's air over a color",
  ApplyLightShafts: "Takes back the air's light where it lies in shadow",
  ApplyClouds: "The cloud between the eye and the surface",
  ApplyFog: "Haze and volumetric fog over a color",
  SunVisibility: "The sun or the moon after air, clouds and fog",
  AmbientLight: "The diffuse light of the sky and the ground",
  SkyRadiance: "The sky in a direction",
  ApplySurfaceWeather: "Wetness and snow on a surface",
  WaterWind: "Ripples from the wind and the rain",
};

/** Lists Welkin's blocks in the editor's palette. */
export function stockPalette(): Undo {
  return listInPalette(CustomBlock, TOOLTIPS, (name) => {
    const Block = GetClass(`BABYLON.${name}Block`) as new (name: string) => NodeMaterialBlock;
    return new Block(name);
  });
}
