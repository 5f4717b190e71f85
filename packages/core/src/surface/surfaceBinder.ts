import type { Effect } from "@babylonjs/core/Materials/effect.js";
import type { ThinTexture } from "@babylonjs/core/Materials/Textures/thinTexture.js";
import type { Scene } from "@babylonjs/core/scene.js";
import { asMaterialBuffer, asMaterialTexture, isFastSnapshot, restartSnapshot } from "@welkin/babylon";
import type { Arena, Texture, Uniforms } from "@welkin/gpu";
import { AerialVolume } from "../aerial/aerialVolume.ts";
import type { CameraView } from "../frame/cameraView.ts";
import { Eye } from "../frame/eye.ts";
import type { Renderer } from "../frame/renderer.ts";
import type { SceneFrame } from "../frame/sceneFrame.ts";
import type { FrameField } from "../frame/uniforms.ts";
import { SURFACE_TEXTURES } from "../slots/library.ts";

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
  readonly arena: Arena;
  readonly aerial: AerialVolume;
  readonly uniforms: Uniforms<FrameField>;
  renderId: number;
  drawnIn: number;
}

/** Gives a material the resources of whichever view is being drawn. */
export class SurfaceBinder {
  /** Whether Babylon is drawing a camera's own image, and not a mirror, a probe or another render target. */
  inMainPass = false;

  private readonly secondaries = new Map<number, SecondaryView>();
  private readonly eye: Eye;
  private readonly bound = new WeakMap<object, TextureSet>();
  private textures: TextureSet | undefined;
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

  /** The sky's own meshes read no aerial volume. */
  bind(effect: Effect, isSurface = true): void {
    const { gpu } = this.frame;
    const { atlas } = this.frame.store;
    const { view } = this;
    const { uniforms, aerial } = view && this.inMainPass ? view : this.secondaryView();
    if (isSurface && view) this.provide(aerial, view);
    // On WebGPU this binds any kind of buffer by name, and unlike `setStorageBuffer` it takes one that we made.
    gpu.engine.bindUniformBufferBase(asMaterialBuffer(uniforms.binding.buffer), 0, "welkin");
    const textures = this.texturesOf(
      atlas.texture,
      view?.store.atlas.texture ?? atlas.texture,
      aerial.texture,
      view?.volume ?? this.noVolume,
    );
    // A material keeps its textures from draw to draw, and setting them again would be most of the sky's CPU time.
    const slots = gpu.textureSlots;
    if (this.bound.get(slots) === textures) return;
    this.bound.set(slots, textures);
    for (const [index, name] of SURFACE_TEXTURES.entries()) effect.setTexture(name, textures.wrapped[index]!);
  }

  dispose(): void {
    binders.delete(this.frame.scene);
  }

  /** Frees the buffers of render targets that are gone. */
  sweep(): void {
    if (this.frame.index % IDLE_FRAMES !== 0) return;
    for (const [id, { arena, drawnIn }] of this.secondaries) {
      if (drawnIn > this.frame.index - IDLE_FRAMES) continue;
      this.frame.arena.free(arena);
      this.secondaries.delete(id);
    }
  }

  /** Draws a volume that was not foreseen, which breaks Babylon's pass in two. A mirror's eye is not known any sooner. */
  private provide(aerial: AerialVolume, view: CameraView): void {
    aerial.isRead = true;
    if (aerial.isDrawn) return;
    const { engine } = this.frame.gpu;
    // A fast snapshot would not break its passes there again, so it keeps the volume that it has.
    if (isFastSnapshot(engine)) {
      if (aerial.texture.width > 1) return;
      restartSnapshot(engine);
    }
    if (aerial === view.aerial) aerial.draw(view.width, view.height);
    else aerial.draw(engine.getRenderWidth(), engine.getRenderHeight(), false);
  }

  /** Returns the same object for as long as the textures behind it stay the same. */
  private texturesOf(atlas: Texture, viewAtlas: Texture, first: Texture, second: Texture): TextureSet {
    const handles = this.textures?.handles;
    const isSame =
      handles?.[0] === atlas.handle &&
      handles[1] === viewAtlas.handle &&
      handles[2] === first.handle &&
      handles[3] === second.handle;
    return isSame ? this.textures! : (this.textures = textureSetOf(this.frame, [atlas, viewAtlas, first, second]));
  }

  /** The camera's uniforms seen from another eye, and without its view images, which hold only for its own pixels. */
  private secondaryView(): SecondaryView {
    const { frame, eye } = this;
    const { scene, gpu } = frame;
    const passId = gpu.engine.currentRenderPassId;
    let secondary = this.secondaries.get(passId);
    if (!secondary) {
      const arena = frame.arena.branch();
      const uniforms = arena.uniforms<FrameField>("secondary view", frame.library.struct);
      secondary = {
        arena,
        uniforms,
        aerial: new AerialVolume(frame, arena, uniforms),
        renderId: -1,
        drawnIn: 0,
      };
      this.secondaries.set(passId, secondary);
    }
    const { uniforms } = secondary;
    if (secondary.renderId !== scene.getRenderId()) {
      secondary.renderId = scene.getRenderId();
      secondary.drawnIn = frame.index;
      secondary.aerial.isDrawn = false;
      uniforms.floats.set((this.renderer.current ?? frame).uniforms.floats);
      eye.place(
        scene.getViewMatrix(),
        scene.getProjectionMatrix(),
        gpu.engine.getRenderWidth(),
        gpu.engine.getRenderHeight(),
      );
      eye.write(uniforms, frame, gpu.engine.getRenderHeight());
      uniforms.set("hasPixels", 0).upload();
    }
    return secondary;
  }
}
