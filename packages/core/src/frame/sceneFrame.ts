import type { Camera } from "@babylonjs/core/Cameras/camera.js";
import type { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import type { Scene } from "@babylonjs/core/scene.js";
import { EngineAdapter, type QuadMesh } from "@welkin/babylon";
import { Arena, Kernel, StructData, type Bindings, type KernelHost, type ShaderSource } from "@welkin/gpu";
import type { Quality } from "@welkin/settings";
import type { Weather } from "@welkin/weather";
import type { Frame } from "../api/frame.ts";
import type { Lookup, LookupData } from "../api/lookup.ts";
import type { View } from "../api/view.ts";
import { Diagnosis } from "../diagnosis/diagnosis.ts";
import { Lighting, type LightingOptions } from "../light/lighting.ts";
import type { Planet } from "../light/planet.ts";
import { leadingCameras, positionOf } from "../passes/cameras.ts";
import { ViewChoices } from "../passes/viewOptions.ts";
import { CONSTANTS } from "../shaders/constants.ts";
import { Answers } from "../slots/answers.ts";
import type { Library } from "../slots/library.ts";
import { LookupStore } from "../slots/lookupStore.ts";
import { SkyWatch } from "../slots/skyWatch.ts";
import type { Eye } from "./eye.ts";
import { SteppedWeather } from "./frameWeather.ts";
import type { QualityControl } from "./qualityControl.ts";
import { Revision } from "./scheduler.ts";
import type { FrameField } from "./uniforms.ts";
import type { World } from "./world.ts";

export interface FrameOptions extends LightingOptions {
  readonly world: World;
  readonly weather: Weather;
  readonly qualityControl: QualityControl;
}

/** What the frame needs of a view. */
interface Viewpoint {
  readonly eye: Eye;
  readonly bindings: Bindings;
}

/** The scene-wide state. Plugins meet here, and never import each other. */
export class SceneFrame implements Frame {
  readonly gpu: EngineAdapter;
  readonly arena: Arena;
  /** The scene-wide part of `welkin`. Every view starts from a copy. */
  readonly uniforms: StructData<FrameField>;
  readonly store: LookupStore;
  readonly answers = new Answers();
  readonly revisions = { lights: new Revision(), sky: new Revision() };
  readonly lights: Lighting;
  readonly world: World;
  readonly weather: SteppedWeather;
  readonly qualityControl: QualityControl;
  /** The verdicts on what plugins had compiled in the background as they attached. The sky waits for them. */
  readonly faults: Promise<string | undefined>[] = [];
  /** The sky's own meshes. Their pipelines are compiled once their shaders are known to be sound. */
  readonly quads: QuadMesh[] = [];
  /** What draws those that are not the backdrop. */
  readonly streaks: { draw(view: View): void }[] = [];
  readonly diagnosis: Diagnosis;
  readonly viewChoices = new ViewChoices();
  /** Its bindings are those of the view that is being rendered. */
  readonly kernelHost: KernelHost & { bindings: Bindings };

  backdrop: QuadMesh | undefined;
  /** None where surfaces ask the slots for themselves. */
  aerialKernel: Kernel | undefined;

  index = 0;
  deltaSeconds = 0;
  isCut = true;
  /** Counts the frames that were cuts. */
  cuts = 0;
  isSettling = false;
  private isCutAsked = true;
  private weatherJumps = 0;
  private focusedAt = NaN;
  private readonly watch: SkyWatch;

  constructor(
    readonly scene: Scene,
    readonly library: Library,
    options: FrameOptions,
  ) {
    this.gpu = new EngineAdapter(scene.getEngine());
    this.arena = new Arena(this.gpu);
    this.kernelHost = { gpu: this.gpu, prelude: library.kernelPrelude, bindings: {} };
    this.uniforms = new StructData<FrameField>(library.struct);
    this.store = new LookupStore(this.arena, library, this.uniforms.floats, "images");
    this.watch = new SkyWatch(this.store, this.revisions.sky);
    this.diagnosis = new Diagnosis(scene);
    this.world = options.world;
    this.weather = new SteppedWeather(options.weather);
    this.qualityControl = options.qualityControl;
    this.lights = this.arena.own(new Lighting(this, options));
  }

  get device(): GPUDevice {
    return this.gpu.device;
  }

  get quality(): Quality {
    return this.qualityControl.current;
  }

  get planet(): Planet {
    return this.answers.planet;
  }

  get viewDistanceMeters(): number {
    return this.answers.viewDistanceMeters;
  }

  /** Whether the next frame will be a cut, as far as is known. */
  get isCutDue(): boolean {
    return this.isCutAsked || this.weather.source.jumps !== this.weatherJumps;
  }

  isIndoors(position: Vector3): boolean {
    return this.answers.isIndoors(position);
  }

  cut(): void {
    this.isCutAsked = true;
  }

  invalidate(): void {
    this.revisions.sky.changes++;
  }

  async compile<Name extends string>(shaders: Readonly<Record<Name, ShaderSource>>): Promise<Record<Name, Kernel>> {
    const compiling = Object.entries<ShaderSource>(shaders).map(
      async ([name, shader]) => [name, await Kernel.compile(this.kernelHost, name, shader)] as const,
    );
    return Object.fromEntries(await Promise.all(compiling)) as Record<Name, Kernel>;
  }

  dataOf<Field extends string, Image extends string>(lookup: Lookup<Field, Image>): LookupData<Field, Image> {
    return this.store.entryOf(lookup);
  }

  /** Runs the clock and the weather through a frame's real seconds. */
  step(seconds: number): void {
    this.lights.readTurn();
    this.tellTime();
    this.lights.heavens.run(seconds);
    this.weather.step(seconds);
  }

  /** Keeps the weather's calendar at the sky's clock, if that has been set. */
  tellTime(): void {
    const { time } = this.lights.heavens;
    if (time) this.weather.followClock(time);
  }

  /** Brings the first camera's matrices up to date, and on a globe the axes that follow it. */
  followCamera(camera: Camera | undefined = leadingCameras(this.scene)[0]): void {
    const { figure } = this.world;
    camera?.getViewMatrix();
    if (figure) figure.radiusMeters = this.planet.radiusMeters;
    if (camera && this.world.moveAnchor(positionOf(camera))) this.cut();
  }

  /** Has kernels, `world` and `lights` answer for a view. */
  enter({ bindings, eye }: Viewpoint): void {
    this.kernelHost.bindings = bindings;
    if (!this.world.isGlobe) return;
    this.world.space = eye.space;
    this.lights.face();
  }

  /** Starts a frame with its first view. During the warm-up, the app may not have placed its camera yet. */
  begin(view: Viewpoint, isWarmUp: boolean): void {
    const { position: eye, space } = view.eye;
    const { source } = this.weather;
    this.gpu.beginFrame();
    this.index++;
    this.enter(view);
    if (!isWarmUp && this.focusedAt !== source.jumps) source.offerFocus(space.place);
    this.focusedAt = isWarmUp ? NaN : source.jumps;
    this.weather.follow(eye, this.world.isGlobe ? space.place : eye);
    this.watch.look();
    this.lights.adapt(eye, this.isCutDue || this.isSettling ? Infinity : this.deltaSeconds);
    // An orthographic eye stands on a globe, but sees as much of its daylight as its camera would.
    this.write(this.world.isGlobe ? this.world.anchor.position.y : eye.y);
    if (!isWarmUp) this.lights.heavens.fix();
    // The only place that sets it, so it holds for the whole frame.
    this.isCut = this.isCutDue;
    this.isCutAsked = false;
    this.weatherJumps = this.weather.source.jumps;
    this.cuts += Number(this.isCut);
    if (this.isCut) this.invalidate();
  }

  /** Writes the frame's own uniforms, for an eye at this altitude. */
  write(altitudeMeters: number): void {
    const { planet, weather } = this;
    this.uniforms
      .set("planetRadius", planet.radiusMeters)
      .setArray("groundAlbedo", planet.groundAlbedo)
      .set("environmentIntensity", this.scene.environmentIntensity * this.scene.iblIntensity)
      .set("meshOpenness", -1)
      .set("wind", weather.wind.east, weather.wind.north)
      .set("seconds", weather.near.seconds % CONSTANTS.CLOCK_PERIOD_SECONDS);
    this.lights.update(altitudeMeters);
  }

  /** Lays out the scene's images, once their tasks have sized them. */
  arrange(): void {
    const { texture } = this.store.atlas;
    this.store.arrange();
    this.uniforms.set("atlasTexel", 1 / texture.width, 1 / texture.height);
  }
}
