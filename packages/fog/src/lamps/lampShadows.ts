import type { IShadowGenerator, ShadowGenerator } from "@babylonjs/core/Lights/Shadows/shadowGenerator.js";
import { Matrix, type Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { DepthMap, shadowFaceToRef } from "@welkin/babylon";
import type { Arena, Bindings, Frame, Kernel, Texture, UniformsOf } from "@welkin/plugin";
import { lampShadowStruct } from "./lampStruct.ts";

/** Lamps past the nearest this many light the fog with no shadows. */
const MOST_SHADOWS = 8;
const SIDE = 256;

interface Layer {
  generator: IShadowGenerator;
  readonly map: DepthMap;
  readonly uniforms: UniformsOf<typeof lampShadowStruct>;
  readonly bindings: Bindings;
}

const [worldFromLamp, clipFromWorld] = [new Matrix(), new Matrix()];

/**
 * The lamps' shadow maps, redrawn into one stack of distances by direction. The fog then reads spot and point lights
 * alike, through a single binding.
 */
export class LampShadows {
  readonly texture: Texture;
  private readonly layers: Layer[] = [];
  private count = 0;

  constructor(
    private readonly frame: Frame,
    private readonly arena: Arena,
    private readonly kernel: Kernel,
  ) {
    this.texture = arena.texture("lamp shadows", { dimension: "3d" });
  }

  begin(): void {
    this.count = 0;
  }

  /** Returns the layer that the lamp's shadows will have, or -1. */
  add(generator: IShadowGenerator | null, axis: Vector3, halfAngle: number): number {
    if (!generator || this.count === MOST_SHADOWS) return -1;
    const layer = (this.layers[this.count] ??= this.makeLayer(generator));
    layer.generator = generator;
    layer.uniforms.setVector("axis", axis).set("halfAngle", halfAngle).set("layer", this.count);
    this.texture.resize(SIDE, SIDE, this.layers.length);
    return this.count++;
  }

  gather(): void {
    const { world, scene } = this.frame;
    for (let i = 0; i < this.count; i++) {
      const { generator, map, uniforms, bindings } = this.layers[i]!;
      const faces = map.show(generator.getShadowMap());
      world.sceneFromSkyToRef((generator as ShadowGenerator).getLight().getAbsolutePosition(), worldFromLamp);
      for (let face = 0; face < faces; face++) {
        worldFromLamp.multiplyToRef(shadowFaceToRef(generator, face, clipFromWorld), clipFromWorld);
        uniforms.setArray("clipFromLamp", clipFromWorld.m, 16 * face);
      }
      uniforms
        .set("faces", faces)
        .set("darkness", (generator as ShadowGenerator).getDarkness())
        .set("clearZ", scene.getEngine().useReverseDepthBuffer ? 0 : 1)
        .upload();
      this.kernel.run(bindings, SIDE, SIDE);
    }
  }

  /** Gives the memory back. */
  release(): void {
    this.texture.release();
    for (let i = 0; i < this.layers.length; i++) this.layers[i]!.map.show(null);
  }

  private makeLayer(generator: IShadowGenerator): Layer {
    const map = new DepthMap(this.arena);
    const uniforms = this.arena.uniforms("lamp shadow", lampShadowStruct);
    return { generator, map, uniforms, bindings: { shadow: uniforms, shadowMap: map, distancesOut: this.texture } };
  }
}
