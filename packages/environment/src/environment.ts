import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { WrappedCube } from "@welkin/babylon";
import type { Bindings, Frame, Kernel, Task, Texture, UniformsOf, Verdict, View, Work } from "@welkin/plugin";
import capture from "./capture.wgsl";
import { faceStruct } from "./face.ts";
import irradiance from "./irradiance.wgsl";
import prefilter from "./prefilter.wgsl";
import resample from "./resample.wgsl";

export const environmentShaders = { capture, resample, prefilter, irradiance };

const IRRADIANCE_SIZE = 16;
/** The side of the level that the irradiance is summed from. */
const COARSE_SIZE = 8;

/** The side at which a draft is captured. */
const DRAFT_SIZE = 32;
/** In twilight the sky's light changes by a few percent while the sun moves this far in each step of a refresh. */
const RADIANS_PER_STEP = 1.5e-4;
const MOST_STEPS_PER_FRAME = 6;

type Step = () => void;

/**
 * The scene's environment texture: a prefiltered cube and its irradiance, made without a readback. A refresh is a
 * list of steps, one a frame. It yields to an environment that the user sets.
 */
export class Environment implements Task {
  readonly stage = "environment";
  readonly inputs = ["sky"] as const;
  readonly drafts = true;
  lightsScene = false;
  private readonly captured: Texture;
  /** Levels are copied from here. In compatibility mode a kernel can write no cube, nor a texture that it reads. */
  private readonly staging: Texture;
  private readonly filtered: Texture;
  private readonly diffuse: Texture;
  private readonly faces: UniformsOf<typeof faceStruct>[];
  private readonly texture: WrappedCube;
  private refresh: Step[] = [];
  private draft: Step[] = [];
  /** How far the sun moved in this frame. */
  private sunRadians = 0;
  private readonly lastSun = new Vector3();

  constructor(
    private readonly frame: Frame,
    private readonly kernels: Record<keyof typeof environmentShaders, Kernel>,
  ) {
    const { arena, scene } = frame;
    this.captured = arena.texture("captured sky", { dimension: "2d-array", levels: Infinity });
    this.staging = arena.texture("cube staging", { dimension: "2d-array", levels: Infinity });
    this.filtered = arena.texture("environment", { dimension: "cube" });
    this.diffuse = arena.texture("irradiance", { dimension: "cube", levels: 1 });
    this.diffuse.resize(IRRADIANCE_SIZE, IRRADIANCE_SIZE);
    this.faces = [0, 1, 2, 3, 4, 5].map((index) => arena.uniforms("cube face", faceStruct).set("index", index));
    for (const face of this.faces) face.upload();

    const irradianceTexture = new WrappedCube(scene, "welkin irradiance");
    irradianceTexture.show(this.diffuse);
    this.texture = new WrappedCube(scene, "welkin environment");
    this.texture.show(this.filtered, irradianceTexture);
    for (const cube of [irradianceTexture, this.texture]) arena.own({ dispose: () => cube.release() });
    arena.own({ dispose: () => scene.environmentTexture === this.texture && (scene.environmentTexture = null) });
    this.claim();
  }

  get steps(): number {
    return this.refresh.length;
  }

  /** Under a fast clock it hurries, or the light on the scene would lag behind the sky. */
  get stepsPerFrame(): number {
    return Math.min(Math.ceil(this.sunRadians / RADIANS_PER_STEP) || 1, MOST_STEPS_PER_FRAME);
  }

  update(): Verdict {
    const { sunDirection } = this.frame.lights;
    this.sunRadians = this.frame.isCut ? 0 : Vector3.Distance(sunDirection, this.lastSun);
    this.lastSun.copyFrom(sunDirection);
    const { captured, filtered, texture } = this;
    this.claim();
    const size = this.lightsScene ? this.frame.quality.atmosphere.environmentSize : 1;
    const isResized = captured.resize(size, size, 6);
    if (isResized) {
      this.staging.resize(size, size, 6);
      filtered.resize(size, size);
      texture.show(filtered, texture.irradianceTexture);
      this.refresh = this.lightsScene ? this.plan(size, size) : [];
      this.draft = this.lightsScene ? this.plan(size, Math.min(size, DRAFT_SIZE)) : [];
    }
    if (!this.lightsScene) return "off";
    return isResized ? "reset" : "same";
  }

  encode(_view: View, { first, count, isDraft }: Work): void {
    if (isDraft) for (const step of this.draft) step();
    else for (let step = first; step < first + count; step++) this.refresh[step]!();
  }

  private claim(): void {
    const { scene } = this.frame;
    scene.environmentTexture ??= this.texture;
    this.lightsScene = scene.environmentTexture === this.texture;
  }

  /** The sky is captured at a side of `sharpest`, and any finer levels are that enlarged. */
  private plan(size: number, sharpest: number): Step[] {
    const { kernels, captured, staging, filtered, diffuse } = this;
    const step = (kernel: Kernel, own: Bindings, side: number, faces: number): Step => {
      return () => kernel.run(own, side, side, faces);
    };
    const together = (steps: Step[]): Step => {
      return () => steps.forEach((each) => each());
    };
    const levels = Array.from({ length: Math.log2(size) + 1 }, (_, level) => level);
    const top = Math.log2(size / sharpest);
    const fill = (cube: Texture, level: number, kernel: Kernel, inputs: Bindings): Step => {
      const side = cube.width >> level;
      const staged = Math.log2(size / side);
      const draw = step(kernel, { ...inputs, cubeOut: staging.level(staged) }, side, 6);
      return together([draw, () => cube.copyLevel(staging, staged, level)]);
    };
    const resample = (from: number, cube: Texture, level: number): Step =>
      fill(cube, level, kernels.resample, { source: captured.level(from) });
    const captures = this.faces.map((face) =>
      step(kernels.capture, { face, cubeOut: captured.level(top) }, sharpest, 1),
    );
    const [sharp, blurred] = [levels.slice(0, top + 1), levels.slice(top + 1)];
    const resamples = [
      ...sharp.map((level) => resample(top, filtered, level)),
      // The first blur also reads the level above its source's.
      ...sharp.slice(-2, -1).map((level) => resample(top, captured, level)),
      ...blurred.map((level) => resample(level - 1, captured, level)),
    ];
    const blurs = blurred.map((level) => fill(filtered, level, kernels.prefilter, { captured }));
    const coarse = captured.level(Math.log2(size / COARSE_SIZE));
    return [
      ...captures,
      together(resamples),
      ...blurs.slice(0, 2),
      together(blurs.slice(2)),
      fill(diffuse, 0, kernels.irradiance, { coarse }),
    ];
  }
}
