import type { DataBuffer } from "@babylonjs/core/Buffers/dataBuffer.js";
import type { ThinTexture } from "@babylonjs/core/Materials/Textures/thinTexture.js";
import type { Scene } from "@babylonjs/core/scene.js";
import { asMaterialBuffer, asMaterialTexture } from "@welkin/babylon";
import { Uniforms, type Texture } from "@welkin/gpu";
import type { CameraView } from "../frame/cameraView.ts";
import { Eye } from "../frame/eye.ts";
import type { Renderer } from "../frame/renderer.ts";
import type { SceneFrame } from "../frame/sceneFrame.ts";
import type { FrameField } from "../frame/uniforms.ts";
import { VOLUMES } from "../slots/library.ts";

/** The textures that a material must list as its samplers. */
export const SURFACE_TEXTURES = ["welkinAtlas", "welkinViewAtlas", ...VOLUMES] as const;

/** A render pass that goes unused for this many frames loses its buffer. */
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

interface SecondaryView {
  readonly uniforms: Uniforms<FrameField>;
  renderId: number;
  drawnIn: number;
}

/** Gives a material the resources of whichever view is being drawn. */
export class SurfaceBinder {
  private isMain = false;
  private isChosen = false;
  private buffer: DataBuffer | undefined;
  private textures: TextureSet | undefined;
  private lastSlots: object | undefined;
  private readonly secondaries = new Map<number, SecondaryView>();
  private readonly eye: Eye;
  private readonly bound = new WeakMap<object, TextureSet>();
  private readonly noVolume: Texture;

  constructor(
    readonly frame: SceneFrame,
    private readonly renderer: Renderer,
  ) {
    this.eye = new Eye(frame.world);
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
    if (!this.isChosen) this.choose();
    const { gpu } = this.frame;
    // On WebGPU this binds any kind of buffer by name, and unlike `setStorageBuffer` it takes one that we made.
    gpu.engine.bindUniformBufferBase(this.buffer!, 0, "welkin");
    // Babylon sorts draws by material, so most have the slots of the one before.
    const slots = gpu.textureSlots;
    if (slots !== this.lastSlots) this.fill((this.lastSlots = slots));
  }

  dispose(): void {
    binders.delete(this.frame.scene);
    for (const { uniforms } of this.secondaries.values()) uniforms.dispose();
  }

  /** Frees the buffers of render targets that are gone. */
  sweep(): void {
    if (this.frame.index % IDLE_FRAMES !== 0) return;
    for (const [id, { uniforms, drawnIn }] of this.secondaries) {
      if (drawnIn > this.frame.index - IDLE_FRAMES) continue;
      uniforms.dispose();
      this.secondaries.delete(id);
    }
  }

  /** Finds the view's buffer and textures. In a camera's own pass they hold until it ends. */
  private choose(): void {
    const { atlas } = this.frame.store;
    const { view } = this;
    const own = this.isMain ? view?.uniforms : undefined;
    this.buffer = asMaterialBuffer((own ?? this.secondaryUniforms()).binding.buffer);
    this.textures = this.texturesOf(
      atlas.texture,
      view?.store.atlas.texture ?? atlas.texture,
      view?.volumes[0] ?? this.noVolume,
      view?.volumes[1] ?? this.noVolume,
    );
    this.lastSlots = undefined;
    this.isChosen = own !== undefined;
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
  private texturesOf(atlas: Texture, viewAtlas: Texture, first: Texture, second: Texture): TextureSet {
    const handles = this.textures?.handles;
    const isSame =
      handles?.[0] === atlas.handle &&
      handles[1] === viewAtlas.handle &&
      handles[2] === first.handle &&
      handles[3] === second.handle;
    return isSame ? this.textures! : textureSetOf(this.frame, [atlas, viewAtlas, first, second]);
  }

  /** The camera's uniforms seen from another eye, and without its view images, which hold only for its own pixels. */
  private secondaryUniforms(): Uniforms<FrameField> {
    const { frame, eye } = this;
    const { scene, gpu } = frame;
    const passId = gpu.engine.currentRenderPassId;
    let secondary = this.secondaries.get(passId);
    if (!secondary) {
      secondary = {
        uniforms: new Uniforms<FrameField>(gpu, "secondary view", frame.library.struct, 1),
        renderId: -1,
        drawnIn: 0,
      };
      this.secondaries.set(passId, secondary);
    }
    const { uniforms } = secondary;
    if (secondary.renderId !== scene.getRenderId()) {
      secondary.renderId = scene.getRenderId();
      secondary.drawnIn = frame.index;
      uniforms.floats.set((this.renderer.current ?? frame).uniforms.floats);
      eye.place(
        scene.getViewMatrix(),
        scene.getProjectionMatrix(),
        gpu.engine.getRenderWidth(),
        gpu.engine.getRenderHeight(),
      );
      eye.write(uniforms, scene, gpu.engine.getRenderHeight());
      uniforms.set("hasPixels", 0).upload();
    }
    return uniforms;
  }
}
