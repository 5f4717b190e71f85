import type { SpotLight } from "@babylonjs/core/Lights/spotLight.js";
import { Matrix } from "@babylonjs/core/Maths/math.vector.js";
import { cookieMatrixOf } from "@welkin/babylon";
import {
  StructData,
  type Arena,
  type Bindings,
  type Frame,
  type Kernel,
  type Storage,
  type Texture,
} from "@welkin/plugin";
import { LAMP_LIMITS, projectorStruct } from "./lampStruct.ts";
import { LampTextures } from "./lampTextures.ts";

/** About the rows of the finest froxel grid, which could show no more. */
const SIDE = 128;
/** Down to a side of 4. A cookie is never blurred over more of its frustum than that. */
const LEVELS = 6;

const cookieFromLamp = new Matrix();

/**
 * The spot lights' projection textures, as the layers of one mipmapped array, and a projector for each lamp that has one.
 * The fog then reads them all through one binding, blurred to the size of a froxel.
 */
export class Cookies {
  readonly bindings: Bindings;
  private readonly texture: Texture;
  /** The mip levels are made from these, as in compatibility mode a pass cannot read one level and write another. */
  private readonly copies: Texture;
  private readonly sources: LampTextures;
  private readonly mips: readonly Bindings[];
  private readonly buffer: Storage;
  private projectors: StructData<keyof typeof projectorStruct.offsets> | undefined;
  private count = 0;

  constructor(
    private readonly frame: Frame,
    arena: Arena,
    private readonly kernels: Record<"cookie" | "cookieMip", Kernel>,
  ) {
    const texture = (this.texture = arena.texture("cookies", { dimension: "2d-array", levels: LEVELS }));
    this.buffer = arena.storage("projectors");
    const copies = (this.copies = arena.texture("cookie copies", { dimension: "2d-array" }));
    this.sources = new LampTextures(arena, { copiesOut: copies });
    this.mips = Array.from({ length: LEVELS }, (_, level) => ({ copies, cookiesOut: texture.level(level) }));
    this.bindings = { cookies: texture, projectors: this.buffer };
  }

  begin(): void {
    this.sources.begin();
    this.count = 0;
  }

  /** Returns the lamp's place among the projectors, or -1. */
  add(spot: SpotLight): number {
    const cookie = spot.projectionTexture;
    const layer = this.sources.add(cookie);
    if (!cookie || layer < 0) return -1;
    this.copies.resize(SIDE, SIDE, this.sources.capacity);
    this.texture.resize(SIDE, SIDE, this.sources.capacity);
    this.frame.world.sceneFromSkyToRef(spot.getAbsolutePosition(), cookieFromLamp);
    cookieFromLamp.multiplyToRef(cookieMatrixOf(spot), cookieFromLamp);
    (this.projectors ??= new StructData(projectorStruct, LAMP_LIMITS.LAMP_SLOTS))
      .at(this.count)
      .setArray("cookieFromLamp", cookieFromLamp.m)
      .set("wrap", cookie.wrapU, cookie.wrapV)
      .set("layer", layer);
    return this.count++;
  }

  gather(): void {
    const { sources, kernels, mips, projectors } = this;
    if (!projectors || this.count === 0) return;
    this.buffer.write(projectors.floats, this.count * projectorStruct.floats);
    for (let layer = 0; layer < sources.count; layer++) kernels.cookie.run(sources.bindingsOf(layer), SIDE, SIDE);
    for (let level = 0; level < LEVELS; level++)
      kernels.cookieMip.run(mips[level]!, SIDE >> level, SIDE >> level, sources.count);
  }

  /** Gives the memory back. */
  release(): void {
    this.copies.release();
    this.texture.release();
  }
}
