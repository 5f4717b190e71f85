import type { DataBuffer } from "@babylonjs/core/Buffers/dataBuffer.js";
import type { ThinTexture } from "@babylonjs/core/Materials/Textures/thinTexture.js";
import type { AbstractMesh } from "@babylonjs/core/Meshes/abstractMesh.js";
import type { Scene } from "@babylonjs/core/scene.js";
import { asMaterialBuffer, asMaterialTexture } from "@welkin/babylon";
import type { Texture } from "@welkin/gpu";
import type { CameraView } from "../frame/cameraView.ts";
import type { Renderer } from "../frame/renderer.ts";
import type { SceneFrame } from "../frame/sceneFrame.ts";
import type { Pass, Passes } from "../passes/passes.ts";
import { SURFACE_TEXTURES } from "../slots/library.ts";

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

/** Gives a material the resources of whichever view is being drawn. */
export class SurfaceBinder {
  /** The pass for which the buffer and the textures hold. */
  private chosenIn: Pass | undefined;
  private chosen: CameraView | undefined;
  private buffer: DataBuffer | undefined;
  private textures: TextureSet | undefined;
  private lastSlots: object | undefined;
  private readonly bound = new WeakMap<object, TextureSet>();
  private readonly sets = new WeakMap<CameraView, TextureSet>();

  constructor(
    readonly frame: SceneFrame,
    private readonly renderer: Renderer,
    private readonly passes: Passes,
  ) {
    binders.set(frame.scene, this);
  }

  /** That of the camera that is drawing, or that drew last. */
  get view(): CameraView | undefined {
    return this.renderer.current;
  }

  /** Binds to the effect that Babylon is about to draw with. It runs for every draw, so it reads few objects. */
  bind(mesh?: AbstractMesh): void {
    const pass = this.passes.current;
    if (!pass || pass !== this.chosenIn) {
      const { view } = this.passes;
      view.provideAerial();
      this.choose(view);
      this.chosenIn = pass;
    }
    const { answers, gpu } = this.frame;
    const openness = mesh && answers.opennessOf(mesh);
    // A snapshot would keep the buffer that it was recorded with.
    if (openness === undefined || gpu.engine.snapshotRendering) this.apply();
    else this.apply(asMaterialBuffer(this.chosen!.uniformsFor(openness).binding.buffer));
  }

  /** The same for the sky's own quads, which read no aerial volume. */
  bindOwn(): void {
    if (this.passes.current !== this.chosenIn || !this.chosenIn) {
      this.choose(this.passes.view);
      this.chosenIn = undefined;
    }
    this.apply();
  }

  dispose(): void {
    binders.delete(this.frame.scene);
  }

  private apply(buffer = this.buffer!): void {
    const { gpu } = this.frame;
    // On WebGPU this binds any kind of buffer by name, and unlike `setStorageBuffer` it takes one that we made.
    gpu.engine.bindUniformBufferBase(buffer, 0, "welkin");
    // Babylon sorts draws by material, so most have the slots of the one before.
    const slots = gpu.textureSlots;
    if (slots !== this.lastSlots) this.fill((this.lastSlots = slots));
  }

  private choose(view: CameraView): void {
    this.chosen = view;
    this.buffer = asMaterialBuffer(view.uniforms.binding.buffer);
    this.textures = this.setOf(view, [this.frame.store.atlas.texture, view.images, view.aerial.texture, view.volume]);
    this.lastSlots = undefined;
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

  /** Returns the same object for as long as a view's textures stay the same. */
  private setOf(view: CameraView, textures: readonly Texture[]): TextureSet {
    let set = this.sets.get(view);
    if (!set?.handles.every((handle, index) => handle === textures[index]!.handle)) {
      set = {
        handles: textures.map(({ handle }) => handle),
        wrapped: textures.map((texture) => asMaterialTexture(this.frame.gpu.engine, texture)),
      };
      this.sets.set(view, set);
    }
    return set;
  }
}
