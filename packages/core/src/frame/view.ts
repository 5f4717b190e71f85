import type { Camera } from "@babylonjs/core/Cameras/camera.js";
import { Matrix, Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { findShadowGenerator } from "@welkin/babylon";
import { Arena, Atlas, type Bindings, type Texture, type Uniforms } from "@welkin/gpu";
import { Eye } from "./eye.ts";
import type { Frame } from "./frame.ts";
import { frameStruct, type FrameField } from "./frameStruct.ts";
import type { Task } from "./plugin.ts";
import { SceneShadows } from "./sceneShadows.ts";

const RECORDS = ["cloudImage", "cloudStops", "lightShafts", "skyRecord"] as const;

/** A longer move in one frame is a camera cut. */
const JUMP_METERS = 2000;
/** So is a turn of about 25°. */
const JUMP_RADIANS = 0.44;
/** And a zoom by a factor of about 1.5, as its logarithm. */
const JUMP_ZOOM = 0.4;

/** One camera's share of the sky: its eye, its tables and its histories. */
export class View {
  readonly arena: Arena;
  readonly eye: Eye;
  readonly uniforms: Uniforms<FrameField>;
  /** In-scatter and extinction of the air, by direction and distance. */
  readonly air: Texture;
  /** In-scatter and transmittance of the fog, by pixel and distance. */
  readonly froxels: Texture;
  /** What is recorded by pixel: the clouds, the light shafts and the sky. */
  readonly records: Atlas<(typeof RECORDS)[number]>;
  /** The shared resources, as kernels bind them. */
  readonly bindings: Bindings;
  readonly tasks: Task[] = [];

  /** Of the viewport, in pixels. */
  width = 1;
  height = 1;
  /** How far the eye moved since the last frame, in sky space. */
  readonly motion = new Vector3();
  readonly previousScreenFromSky = new Matrix();
  /** How far its rays turned, by a turn or by a zoom. */
  turnRadians = 0;
  /** Whether the last frame tells nothing about this one. */
  isCut = true;
  /** The frame in which it was last drawn. */
  drawnIn = -1;

  private readonly shadows: SceneShadows;

  private readonly heading = new Vector3();
  private readonly previousHeading = new Vector3();

  constructor(
    private readonly frame: Frame,
    readonly camera: Camera,
  ) {
    this.arena = new Arena(frame.gpu);
    this.eye = new Eye(frame.world);
    this.uniforms = this.arena.uniforms("view", frameStruct);
    this.air = this.arena.texture("air", { dimension: "3d" });
    this.froxels = this.arena.texture("froxels", { dimension: "3d" });
    this.records = new Atlas(this.arena, "records", RECORDS);
    this.shadows = new SceneShadows(this.arena);
    this.bindings = {
      welkin: this.uniforms,
      welkinAtlas: frame.atlas.texture,
      welkinAir: this.air,
      welkinFroxels: this.froxels,
      welkinRecords: this.records.texture,
      ...this.shadows.bindings,
    };
  }

  /** Whether results can be recorded by pixel. Parallel rays make do with what mirrors use. */
  get hasRecords(): boolean {
    return !this.eye.orthographic;
  }

  /** Whether the eye is somewhere else altogether than in the last frame. */
  get hasJumped(): boolean {
    return this.motion.length() > JUMP_METERS;
  }

  /** Whether the scene's geometry shades the key light. */
  get hasSceneShadows(): boolean {
    return findShadowGenerator(this.frame.lighting.key, this.camera) !== null;
  }

  /** Moves the eye to where the camera is now. */
  follow(): void {
    const { camera, eye, motion, heading, previousHeading } = this;

    const { engine } = this.frame.gpu;
    const target = camera.outputRenderTarget;
    const width = Math.max(
      1,
      Math.round((target?.getRenderWidth() ?? engine.getRenderWidth(true)) * camera.viewport.width),
    );
    const height = Math.max(
      1,
      Math.round((target?.getRenderHeight() ?? engine.getRenderHeight(true)) * camera.viewport.height),
    );

    this.previousScreenFromSky.copyFrom(eye.screenFromSky);
    previousHeading.copyFrom(heading);
    motion.copyFrom(eye.position);
    const lastSpan = eye.pixelAngle(1);
    eye.place(camera.getViewMatrix(), camera.getProjectionMatrix(), width, height);
    eye.position.subtractToRef(motion, motion);
    Vector3.FromArrayToRef(eye.skyFromScreen.m, 8, heading).normalize();
    const span = eye.pixelAngle(1);
    const turn = Vector3.Distance(heading, previousHeading);
    this.turnRadians = turn + Math.abs(span - lastSpan) / 2;
    const hasSwung = turn > JUMP_RADIANS || Math.abs(Math.log(span / lastSpan)) > JUMP_ZOOM;
    this.isCut = this.hasJumped || hasSwung || width !== this.width || height !== this.height;
    this.width = width;
    this.height = height;
  }

  /** Fills and uploads the uniforms, once the scene-wide tasks have written theirs. */
  prepare(): void {
    const { frame, uniforms, records } = this;
    this.isCut ||= frame.isCut || this.drawnIn !== frame.index - 1;
    this.drawnIn = frame.index;
    uniforms.floats.set(frame.uniforms.floats);
    this.eye.write(uniforms, frame.scene, this.height);
    uniforms
      .setBasis("previousScreenFromSky", this.previousScreenFromSky)
      .setVector("eyeMotion", this.motion)
      .set("hasRecords", Number(this.hasRecords));
    for (const task of this.tasks) task.prepare(this);
    records.arrange(uniforms);
    uniforms.set("recordsTexel", 1 / records.texture.width, 1 / records.texture.height).upload();
  }

  /** Takes in the shadow map that Babylon has just drawn. */
  readSceneShadows(): void {
    const generator = findShadowGenerator(this.frame.lighting.key, this.camera);
    this.shadows.update(generator, this.eye.worldFromSky, this.frame.gpu.engine.useReverseDepthBuffer);
  }
}
