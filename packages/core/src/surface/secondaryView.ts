import { Arena, type Uniforms } from "@welkin/gpu";
import { AerialVolume } from "../aerial/aerialVolume.ts";
import type { CameraView } from "../frame/cameraView.ts";
import { Eye } from "../frame/eye.ts";
import type { SceneFrame } from "../frame/sceneFrame.ts";
import type { FrameField } from "../frame/uniforms.ts";

/** A mirror, a probe's face or another render target: a camera's sky from another eye, without its view images. */
export class SecondaryView {
  readonly arena: Arena;
  readonly uniforms: Uniforms<FrameField>;
  readonly aerial: AerialVolume;
  readonly hasPixels = false;
  width = 1;
  height = 1;
  /** The frame in which it was last drawn. */
  drawnIn = 0;
  private readonly eye: Eye;
  private renderId = -1;

  constructor(private readonly frame: SceneFrame) {
    this.arena = new Arena(frame.gpu);
    this.eye = new Eye(frame.world);
    this.uniforms = this.arena.uniforms<FrameField>("secondary view", frame.library.struct);
    this.aerial = new AerialVolume(frame, this);
  }

  /** Moves the eye to where Babylon is drawing from. There is no camera's view to borrow before the first frame. */
  follow(borrowed: CameraView | undefined): this {
    const { frame, eye, uniforms } = this;
    const { scene, gpu } = frame;
    if (this.renderId === scene.getRenderId()) return this;
    this.renderId = scene.getRenderId();
    this.drawnIn = frame.index;
    this.width = gpu.engine.getRenderWidth();
    this.height = gpu.engine.getRenderHeight();
    this.aerial.isDrawn = borrowed === undefined;
    uniforms.floats.set((borrowed ?? frame).uniforms.floats);
    eye.place(scene.getViewMatrix(), scene.getProjectionMatrix(), this.width, this.height);
    eye.write(uniforms, frame, this.height);
    uniforms.set("hasPixels", 0).upload();
    return this;
  }
}
