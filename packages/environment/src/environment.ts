import {
  WrappedCube,
  type Frame,
  type Kernel,
  type Task,
  type Texture,
  type UniformsOf,
  type View,
} from "@welkin/core";
import capture from "./capture.wgsl";
import downsample from "./downsample.wgsl";
import { faceStruct } from "./face.ts";
import irradiance from "./irradiance.wgsl";
import prefilter from "./prefilter.wgsl";

export const environmentShaders = { capture, downsample, prefilter, irradiance };

const IRRADIANCE_SIZE = 16;
/** The side of the level that the irradiance is summed from. */
const COARSE_SIZE = 8;

type Step = (view: View) => void;

/**
 * The scene's environment texture: a prefiltered cube and its irradiance, made without a readback. A refresh is a
 * list of steps, one a frame. It yields to an environment that the user sets.
 */
export class Environment implements Task {
  readonly stage = "environment";
  private readonly captured: Texture;
  private readonly filtered: Texture;
  private readonly diffuse: Texture;
  private readonly faces: UniformsOf<typeof faceStruct>[];
  private readonly texture: WrappedCube;
  private steps: Step[] = [];
  private next = 0;
  private drawnRevision = -1;
  private isUrgent = true;

  constructor(
    private readonly frame: Frame,
    private readonly kernels: Record<keyof typeof environmentShaders, Kernel>,
  ) {
    const { arena, scene } = frame;
    this.captured = arena.texture("captured sky", { dimension: "cube" });
    this.filtered = arena.texture("environment", { dimension: "cube" });
    this.diffuse = arena.texture("irradiance", { dimension: "cube", levels: 1 });
    this.diffuse.resize(IRRADIANCE_SIZE, IRRADIANCE_SIZE);
    this.faces = [0, 1, 2, 3, 4, 5].map((index) => arena.uniforms("cube face", faceStruct).set("index", index));
    for (const face of this.faces) face.upload();

    const irradianceTexture = arena.own(new WrappedCube(scene, "welkin irradiance"));
    irradianceTexture.show(this.diffuse);
    this.texture = arena.own(new WrappedCube(scene, "welkin environment"));
    this.texture.show(this.filtered, irradianceTexture);
    arena.own({ dispose: () => scene.environmentTexture === this.texture && (scene.environmentTexture = null) });
    this.claim();
  }

  prepare(): void {
    const { frame, captured, filtered, texture } = this;
    const wasOurs = frame.lightsScene;
    this.claim();
    this.isUrgent ||= frame.isCut || !wasOurs;
    const size = frame.lightsScene ? frame.quality.atmosphere.environmentSize : 1;
    if (!captured.resize(size, size)) return;
    filtered.resize(size, size);
    texture.show(filtered, texture.irradianceTexture);
    this.steps = frame.lightsScene ? this.plan(size) : [];
  }

  encode(view: View): void {
    const { frame, steps } = this;
    if (this.isUrgent) this.next = 0;
    if (this.next === 0) {
      if (this.drawnRevision === frame.revision && !this.isUrgent) return;
      this.drawnRevision = frame.revision;
    }
    do steps[this.next++]?.(view);
    while (this.isUrgent && this.next < steps.length);
    if (this.next >= steps.length) this.next = 0;
    this.isUrgent = false;
  }

  private claim(): void {
    const { scene } = this.frame;
    scene.environmentTexture ??= this.texture;
    this.frame.lightsScene = scene.environmentTexture === this.texture;
  }

  private plan(size: number): Step[] {
    const { kernels, captured, filtered, diffuse } = this;
    const step = (kernel: Kernel, own: Parameters<Kernel["run"]>[1], side: number, faces: number): Step => {
      return (view) => kernel.run(view.bindings, own, side, side, faces);
    };
    const together = (steps: Step[]): Step => {
      return (view) => steps.forEach((each) => each(view));
    };
    const levels = Array.from({ length: Math.log2(size) }, (_, i) => i + 1);
    const captures = this.faces.map((face) => step(kernels.capture, { face, cubeOut: captured.level(0) }, size, 1));
    const downsamples = levels.map((level) =>
      step(kernels.downsample, { finer: captured.level(level - 1), cubeOut: captured.level(level) }, size >> level, 6),
    );
    const blurs = levels.map((level) =>
      step(kernels.prefilter, { captured, cubeOut: filtered.level(level) }, size >> level, 6),
    );
    const coarse = captured.level(Math.log2(size / COARSE_SIZE));
    return [
      ...captures,
      together([() => filtered.copyFrom(captured), ...downsamples]),
      ...blurs.slice(0, 2),
      together(blurs.slice(2)),
      step(kernels.irradiance, { coarse, cubeOut: diffuse.level(0) }, IRRADIANCE_SIZE, 6),
    ];
  }
}
