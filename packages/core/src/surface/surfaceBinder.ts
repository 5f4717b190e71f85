import type { DataBuffer } from "@babylonjs/core/Buffers/dataBuffer.js";
import type { ThinTexture } from "@babylonjs/core/Materials/Textures/thinTexture.js";
import type { Scene } from "@babylonjs/core/scene.js";
import { asMaterialBuffer, asMaterialTexture } from "@welkin/babylon";
import type { Texture } from "@welkin/gpu";
import type { CameraView } from "../frame/cameraView.ts";
import type { Renderer } from "../frame/renderer.ts";
import type { SceneFrame } from "../frame/sceneFrame.ts";
import { SURFACE_TEXTURES } from "../slots/library.ts";
import { SecondaryView } from "./secondaryView.ts";

/** A render pass that goes unused for this many frames loses its resources. */
const IDLE_FRAMES = 600;

const binders = new WeakMap<Scene, SurfaceBinder>();

/** The binder of the scene's sky, if it has one. */
export function surfaceBinderOf(scene: Scene): SurfaceBinder | undefined {
  return binders.get(scene);
}

/** In the order of `SURFACE_TEXTURES`. */
interface TextureSet {
  readonly handles: readonly GPUTexture[];
  readonly wrapped: readonly ThinTexture[];
}

function textureSetOf({ gpu }: SceneFrame, textures: readonly Texture[]): TextureSet {
  return {
    handles: textures.map(({ handle }) => handle),
    wrapped: textures.map((texture) => asMaterialTexture(gpu.engine, texture)),
  };
}

/** Gives a material the resources of whichever view is being drawn. */
export class SurfaceBinder {
  private isMain = false;
  private isChosen = false;
  private buffer: DataBuffer | undefined;
  private textures: TextureSet | undefined;
  private lastSlots: object | undefined;
  private readonly secondaries = new Map<number, SecondaryView>();
  private readonly bound = new WeakMap<object, TextureSet>();
  private readonly noVolume: Texture;

  constructor(
    readonly frame: SceneFrame,
    private readonly renderer: Renderer,
  ) {
    this.noVolume = frame.arena.texture("no volume", { dimension: "3d" });
    binders.set(frame.scene, this);
  }

  /** That of the camera that is drawing, or that drew last. */
  get view(): CameraView | undefined {
    return this.renderer.current;
  }

  /** Whether Babylon is drawing a camera's own image, and not a mirror, a probe or another render target. */
  set inMainPass(value: boolean) {
    this.isMain = value;
    this.isChosen = false;
  }

  /** Binds to the effect that Babylon is about to draw with. It runs for every draw, so it reads few objects. */
  bind(): void {
    if (!this.isChosen) this.choose(true);
    this.apply();
  }

  /** The same for the sky's own meshes, which read no aerial volume. */
  bindOwn(): void {
    if (!this.isChosen) this.choose(false);
    this.apply();
  }

  dispose(): void {
    binders.delete(this.frame.scene);
    for (const { arena } of this.secondaries.values()) arena.dispose();
  }

  /** Frees the resources of render targets that are gone. */
  sweep(): void {
    if (this.frame.index % IDLE_FRAMES !== 0) return;
    for (const [id, { arena, drawnIn }] of this.secondaries) {
      if (drawnIn > this.frame.index - IDLE_FRAMES) continue;
      arena.dispose();
      this.secondaries.delete(id);
    }
  }

  private apply(): void {
    const { gpu } = this.frame;
    // On WebGPU this binds any kind of buffer by name, and unlike `setStorageBuffer` it takes one that we made.
    gpu.engine.bindUniformBufferBase(this.buffer!, 0, "welkin");
    // Babylon sorts draws by material, so most have the slots of the one before.
    const slots = gpu.textureSlots;
    if (slots !== this.lastSlots) this.fill((this.lastSlots = slots));
  }

  /** Finds the view's buffer and textures. In a camera's own pass they hold until it ends. */
  private choose(isSurface: boolean): void {
    const { atlas } = this.frame.store;
    const { view } = this;
    const drawing = view && this.isMain ? view : this.secondary();
    if (isSurface) drawing.aerial.provide();
    this.buffer = asMaterialBuffer(drawing.uniforms.binding.buffer);
    this.textures = this.texturesOf(
      atlas.texture,
      view?.store.atlas.texture ?? atlas.texture,
      drawing.aerial.texture,
      view?.volume ?? this.noVolume,
    );
    this.lastSlots = undefined;
    this.isChosen = isSurface && drawing === view;
  }

  /** A material keeps its textures from draw to draw, and setting them again would be most of the sky's CPU time. */
  private fill(slots: object): void {
    const textures = this.textures!;
    if (this.bound.get(slots) === textures) return;
    this.bound.set(slots, textures);
    // WebGPU goes by the name alone, which spares each draw the search for its effect.
    const engine = this.frame.scene.getEngine();
    for (const [index, name] of SURFACE_TEXTURES.entries()) engine.setTexture(0, null, textures.wrapped[index]!, name);
  }

  /** Returns the same object for as long as the textures behind it stay the same. */
  private texturesOf(atlas: Texture, viewAtlas: Texture, aerial: Texture, volume: Texture): TextureSet {
    const handles = this.textures?.handles;
    const isSame =
      handles?.[0] === atlas.handle &&
      handles[1] === viewAtlas.handle &&
      handles[2] === aerial.handle &&
      handles[3] === volume.handle;
    return isSame ? this.textures! : textureSetOf(this.frame, [atlas, viewAtlas, aerial, volume]);
  }

  private secondary(): SecondaryView {
    const passId = this.frame.gpu.engine.currentRenderPassId;
    let secondary = this.secondaries.get(passId);
    if (!secondary) this.secondaries.set(passId, (secondary = new SecondaryView(this.frame)));
    return secondary.follow(this.view);
  }
}
