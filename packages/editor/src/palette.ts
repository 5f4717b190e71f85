// The editor has no way to register a block. It does list custom blocks from local storage, and makes each by giving a
// `CustomBlock` its options. Ours are listed there, and such a block turns into the real one as it gets them.

import { CustomBlock } from "@babylonjs/core/Materials/Node/Blocks/customBlock.js";
import type { NodeMaterialBlock } from "@babylonjs/core/Materials/Node/nodeMaterialBlock.js";
import { GetClass } from "@babylonjs/core/Misc/typeStore.js";
import "@welkin/nodes";

const LIST_KEY = "Custom-Block-List";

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

let isHooked = false;

/** Lists Welkin's blocks under "Custom Blocks", beside the user's own. */
export function stockPalette(): void {
  const list = JSON.parse(localStorage.getItem(LIST_KEY) ?? "{}") as Record<string, string>;
  for (const [name, tooltip] of Object.entries(TOOLTIPS)) {
    list[`${name}CustomBlock`] = tooltip;
    localStorage.setItem(`${name}CustomBlock`, JSON.stringify({ name, welkin: true }));
  }
  localStorage.setItem(LIST_KEY, JSON.stringify(list));

  if (isHooked) return;
  isHooked = true;
  const stock = Object.getOwnPropertyDescriptor(CustomBlock.prototype, "options") as PropertyDescriptor;
  Object.defineProperty(CustomBlock.prototype, "options", {
    ...stock,
    set(this: CustomBlock, options: { name: string; welkin?: boolean }) {
      if (options.welkin) become(this, options.name);
      else stock.set?.call(this, options);
    },
  });
}

function become(block: NodeMaterialBlock, name: string): void {
  const Block = GetClass(`BABYLON.${name}Block`) as new (name: string) => NodeMaterialBlock;
  Object.assign(Object.setPrototypeOf(block, Block.prototype as object) as object, new Block(name));
  for (const point of [...block.inputs, ...block.outputs]) Object.assign(point, { _ownerBlock: block });
}
