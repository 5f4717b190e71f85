import type { Camera } from "@babylonjs/core/Cameras/camera.js";
import { Matrix, Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { findShadowGenerator } from "@welkin/babylon";
import { Arena, type AtlasImage, type Bindings, type StructData, type Texture, type Uniforms } from "@welkin/gpu";
import { AerialVolume } from "../aerial/aerialVolume.ts";
import type { Lookup, ViewLookupData } from "../api/lookup.ts";
import type { View } from "../api/view.ts";
import { LookupStore } from "../slots/lookupStore.ts";
import { Eye } from "./eye.ts";
import type { SceneFrame } from "./sceneFrame.ts";
import { SceneShadows } from "./sceneShadows.ts";
import type { FrameField } from "./uniforms.ts";

/** A move in one frame is a camera cut if it is longer than this, and than this fraction of the altitude. */
const JUMP_METERS = 2000;
const JUMP_FRACTION = 0.2;
/** So is a turn of about 25°. */
const JUMP_RADIANS = 0.44;
/** And a zoom or a resize by this factor. */
const JUMP_ZOOM = 1.5;
/** And a resize that changes the view's shape by more than this, as it uncovers what no history holds. */
const ROUNDING_PIXELS = 2;
/** A step between two changes a wet surface by about one gray level. */
const OPENNESS_LEVELS = 48;

const isJump = (ratio: number): boolean => Math.max(ratio, 1 / ratio) > JUMP_ZOOM;

/** One camera's eye, uniforms and textures. */
export class CameraView implements View {
  readonly arena: Arena;
  readonly eye: Eye;
  readonly uniforms: Uniforms<FrameField>;
  readonly store: LookupStore;
  readonly skyBuffer: AtlasImage;
  readonly aerial: AerialVolume;
  readonly volume: Texture;
  /** The library's resources, as kernels bind them. */
  readonly bindings: Bindings;

  width = 1;
  height = 1;
  readonly motion = new Vector3();
  readonly previousScreenFromSky = new Matrix();
  turnRadians = 0;
  readonly cuts = { sky: true, world: true, screen: true, isSettling: false };
  /** The frame in which it was last drawn. */
  drawnIn = -1;

  /** A view that has gone undrawn for longer loses its histories. */
  protected readonly longestGapFrames: number = 1;
  private readonly viewMatrix = new Matrix();
  private readonly projection = new Matrix();
  private readonly copies: Uniforms<FrameField>[] = [];
  private readonly freshCopies = new Set<object>();
  private readonly shadows: SceneShadows;
  private readonly heading = new Vector3();
  private readonly previousHeading = new Vector3();
  private hasSwung = false;

  constructor(
    protected readonly frame: SceneFrame,
    readonly camera: Camera,
  ) {
    const arena = (this.arena = new Arena(frame.gpu));
    this.eye = new Eye(frame.world);
    this.uniforms = arena.uniforms<FrameField>("view", frame.library.struct);
    this.store = new LookupStore(arena, frame.library, this.uniforms.floats, "viewImages");
    this.skyBuffer = this.store.atlas.add("sky buffer");
    this.aerial = new AerialVolume(frame, this);
    const owner = frame.library.members.find(({ lookup }) => lookup.volume);
    this.volume = arena.texture(`${owner?.name ?? "unused"} volume`, { dimension: "3d" });
    this.shadows = new SceneShadows(arena);
    const images = (): Texture => this.images;
    this.bindings = {
      welkin: this.uniforms,
      welkinAtlas: frame.store.atlas.texture,
      get welkinViewAtlas() {
        return images();
      },
      welkinVolume: this.volume,
      ...this.shadows.bindings,
    };
  }

  /** The atlas of its view images. */
  get images(): Texture {
    return this.store.atlas.texture;
  }

  get isPerspective(): boolean {
    return !this.eye.orthographic;
  }

  get hasPixels(): boolean {
    return this.isPerspective;
  }

  get hasSceneShadows(): boolean {
    return findShadowGenerator(this.frame.lights.key, this.camera) !== null;
  }

  dataOf<Field extends string, Image extends string>(
    lookup: Lookup<Field, string, Image>,
  ): ViewLookupData<Field, Image> {
    const { member, uniforms, images } = this.store.entryOf(lookup);
    const { volume } = this;
    return {
      uniforms,
      images,
      get volume(): Texture {
        if (!lookup.volume) throw new Error(`The "${member.name}" plugin's lookup asks for no volume.`);
        return volume;
      },
    };
  }

  /** Moves the eye to where the camera is now. */
  follow(): void {
    const { camera } = this;
    const { engine } = this.frame.gpu;
    const { outputRenderTarget: target, viewport } = camera;
    const width = (target?.getRenderWidth() ?? engine.getRenderWidth(true)) * viewport.width;
    const height = (target?.getRenderHeight() ?? engine.getRenderHeight(true)) * viewport.height;
    this.place(camera.getViewMatrix(), camera.getProjectionMatrix(), width, height, camera);
  }

  /** Whether it sees what these matrices do, but for the jitter that TAA adds to a projection. */
  isAt(view: Matrix, projection: Matrix): boolean {
    const own = this.projection.m;
    const jitter = 2 / Math.min(this.width, this.height);
    const isSame = (term: number, i: number): boolean => Math.abs(term - own[i]!) <= (i === 8 || i === 9 ? jitter : 0);
    return view.equals(this.viewMatrix) && Array.prototype.every.call(projection.m, isSame);
  }

  /** A copy of its uniforms with this `meshOpenness`. Meshes with about the same share one. */
  uniformsFor(openness: number): Uniforms<FrameField> {
    const level = Math.round(openness * OPENNESS_LEVELS);
    const copy = (this.copies[level] ??= this.arena.uniforms<FrameField>("mesh's view", this.frame.library.struct));
    if (this.freshCopies.has(copy)) return copy;
    this.freshCopies.add(copy);
    copy.floats.set(this.uniforms.floats);
    copy.set("meshOpenness", level / OPENNESS_LEVELS).upload();
    return copy;
  }

  /** Call before a surface reads the aerial volume. */
  provideAerial(): void {
    this.frame.enter(this);
    this.aerial.provide();
  }

  protected place(view: Matrix, projection: Matrix, exactWidth: number, exactHeight: number, owner?: Camera): void {
    const { eye, motion, heading, previousHeading, previousScreenFromSky } = this;
    const width = Math.max(1, Math.round(exactWidth));
    const height = Math.max(1, Math.round(exactHeight));
    this.viewMatrix.copyFrom(view);
    this.projection.copyFrom(projection);
    // On a globe sky space turns as the eye moves, so the last frame is remembered along the scene's axes.
    const { skyFromScene, sceneFromSky } = eye.space;
    skyFromScene.multiplyToRef(eye.screenFromSky, previousScreenFromSky);
    previousHeading.copyFrom(heading);
    motion.copyFrom(eye.inWorld);
    const lastSpan = eye.pixelAngle(1);
    eye.place(view, projection, width, height, owner);
    sceneFromSky.multiplyToRef(previousScreenFromSky, previousScreenFromSky);
    Vector3.TransformNormalToRef(eye.inWorld.subtractToRef(motion, motion), skyFromScene, motion);
    motion.scaleInPlace(this.frame.world.metersPerUnit);
    Vector3.TransformNormalToRef(
      Vector3.FromArrayToRef(eye.skyFromScreen.m, 8, heading),
      sceneFromSky,
      heading,
    ).normalize();
    const span = eye.pixelAngle(1);
    const turn = Vector3.Distance(heading, previousHeading);
    this.turnRadians = turn + Math.abs(span - lastSpan) / 2;
    const resize = height / this.height;
    const isReshaped = Math.abs(width - resize * this.width) > ROUNDING_PIXELS * Math.max(width / height, 1);
    this.hasSwung = turn > JUMP_RADIANS || isJump(span / lastSpan) || isJump(resize) || isReshaped;
    this.width = width;
    this.height = height;
  }

  /** Works out which histories still hold, once the frame has begun. */
  findCuts(): void {
    const { frame, cuts } = this;
    cuts.isSettling = frame.isSettling;
    cuts.sky = frame.isCut;
    cuts.world = cuts.sky || this.motion.length() > Math.max(JUMP_METERS, JUMP_FRACTION * this.eye.position.y);
    const hasSatOut = this.drawnIn < 0 || frame.index - this.drawnIn > this.longestGapFrames;
    cuts.screen = cuts.world || this.hasSwung || hasSatOut;
    this.drawnIn = frame.index;
  }

  /** Starts the uniforms from the scene's, once the scene's tasks have written those. */
  open(start: StructData<FrameField> = this.frame.uniforms): void {
    const { frame, uniforms } = this;
    this.freshCopies.clear();
    this.shadows.open();
    uniforms.floats.set(start.floats);
    frame.enter(this);
    this.eye.write(uniforms, frame, this.height);
    frame.lights.writeDirections(uniforms);
    uniforms
      .setBasis("previousScreenFromSky", this.previousScreenFromSky)
      .setVector("eyeMotion", this.motion)
      .set("hasPixels", Number(this.hasPixels));
  }

  /** Lays out the images and uploads the uniforms, once the view's tasks have prepared. */
  close(): void {
    const { texture } = this.store.atlas;
    this.store.arrange();
    this.uniforms
      .setArray("skyBuffer", this.skyBuffer.rectangle)
      .set("viewAtlasTexel", 1 / texture.width, 1 / texture.height)
      .upload();
  }

  /** Takes in the shadow map that Babylon has just drawn. */
  readSceneShadows(): void {
    const generator = findShadowGenerator(this.frame.lights.key, this.camera);
    this.shadows.update(generator, this.eye.worldFromSky, this.frame.gpu.engine.useReverseDepthBuffer);
  }
}
