import type { Bindings, Frame, Kernel, Texture } from "@welkin/core";
import billowNoise from "./billowNoise.wgsl";
import cirrusNoise from "./cirrusNoise.wgsl";
import detailNoise from "./detailNoise.wgsl";
import fieldNoise from "./fieldNoise.wgsl";
import { seedStruct } from "./seed.ts";

import stormNoise from "./stormNoise.wgsl";

export const noiseShaders = { fieldNoise, stormNoise, cirrusNoise, billowNoise, detailNoise };
type Name = keyof typeof noiseShaders;

const SIZES: Record<Name, readonly [number, number, number]> = {
  fieldNoise: [512, 512, 1],
  stormNoise: [256, 256, 1],
  cirrusNoise: [512, 512, 1],
  billowNoise: [128, 128, 128],
  detailNoise: [64, 64, 64],
};

/** The sky of the default seed. It was chosen because its fair weather starts with the origin in sunlight. */
const FIRST_SKY = 2;

/** The repeating noises that clouds are made of. They are drawn when the first cloud needs them. */
export class Noise {
  readonly textures: Record<Name, Texture>;
  private readonly inputs: Bindings;

  constructor(
    { arena, seed }: Frame,
    private readonly kernels: Record<Name, Kernel>,
  ) {
    const volume = { dimension: "3d", format: "rgba8unorm" } as const;
    this.textures = {
      fieldNoise: arena.texture("field noise"),
      stormNoise: arena.texture("storm noise"),
      cirrusNoise: arena.texture("cirrus noise", { format: "rgba8unorm" }),
      billowNoise: arena.texture("billow noise", volume),
      detailNoise: arena.texture("detail noise", volume),
    };
    const bits = seed ^ FIRST_SKY;
    const uniforms = arena.uniforms("seed", seedStruct).set("halves", bits >>> 16, bits & 0xffff);
    uniforms.upload();
    this.inputs = { seed: uniforms };
  }

  /** Draws a noise unless it is there already. */
  require(name: Name): void {
    const noiseOut = this.textures[name];
    if (noiseOut.width > 1) return;
    noiseOut.resize(...SIZES[name]);
    this.kernels[name].run(this.inputs, { noiseOut }, ...SIZES[name]);
  }
}
