import type { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import type { AbstractMesh } from "@babylonjs/core/Meshes/abstractMesh.js";
import type { Scene } from "@babylonjs/core/scene.js";
import { EngineAdapter } from "@welkin/babylon";
import { Arena, Atlas, StructData } from "@welkin/gpu";
import type { LightningSettings, Quality } from "@welkin/settings";
import type { Weather } from "@welkin/weather";
import { Flash } from "../light/flash.ts";
import { Lighting, type LightingOptions } from "../light/lighting.ts";
import { BARE_PLANET, type Planet } from "../light/planet.ts";
import { CONSTANTS } from "../shaders/constants.ts";
import { frameStruct } from "./frameStruct.ts";
import { NearClock } from "./nearClock.ts";
import type { QualityControl } from "./qualityControl.ts";
import type { World } from "./world.ts";

export interface FrameOptions extends LightingOptions {
  readonly world: World;
  readonly weather: Weather;
  readonly qualityControl: QualityControl;
  readonly lightning: LightningSettings;
}

const REGIONS = ["cloudPanorama", "cloudShadows", "transmittanceTable", "skyLightTable", "shelterMap"] as const;

/** The scene-wide state that plugins share. They meet here, and never import each other. */
export class Frame {
  readonly gpu: EngineAdapter;
  readonly arena: Arena;
  readonly atlas: Atlas<(typeof REGIONS)[number]>;
  /** The scene-wide part of `welkin`. Every view starts from a copy. */
  readonly uniforms = new StructData(frameStruct);
  readonly lighting: Lighting;
  readonly world: World;
  readonly weather: Weather;
  readonly clock: NearClock;
  readonly flash: Flash;
  readonly qualityControl: QualityControl;
  planet: Planet = BARE_PLANET;
  /** Share of the sky that the drawn clouds close off from an eye beneath them. */
  overcast = 0;
  /** Nothing further off shows through the fog. */
  viewDistanceMeters = Infinity;
  /** Whether the scene's environment texture is ours. */
  lightsScene = false;
  /** Whether a mesh with a stock material gets wet and snowy. */
  takesWeather: (mesh: AbstractMesh) => boolean = () => false;

  /** Counts frames. */
  index = 0;
  /** Whether the sky changed at a stroke, so that this frame must make everything anew. */
  isCut = true;
  /** Goes up whenever the look of the sky changes, however slightly. */
  revision = 0;
  private cutIsDue = true;

  constructor(
    readonly scene: Scene,
    options: FrameOptions,
  ) {
    this.gpu = new EngineAdapter(scene.getEngine());
    this.arena = new Arena(this.gpu);
    this.atlas = new Atlas(this.arena, "atlas", REGIONS);
    this.world = options.world;
    this.weather = options.weather;
    this.clock = new NearClock(options.weather);
    this.qualityControl = options.qualityControl;
    this.flash = this.arena.own(new Flash(this, options.lightning));
    this.lighting = this.arena.own(new Lighting(this, options));
  }

  get quality(): Quality {
    return this.qualityControl.current;
  }

  /** Has the next frame drop every history. */
  cut(): void {
    this.cutIsDue = true;
  }

  /** Starts a frame whose first camera is at this place: east, above sea level and north. */
  begin(eye: Vector3): void {
    const { wind } = this.weather;
    this.gpu.beginFrame();
    this.index++;
    this.uniforms
      .set("planetRadius", this.planet.radiusMeters)
      .set("wind", wind.x, wind.z * this.world.north)
      .set("waveSeconds", this.clock.seconds % CONSTANTS.WAVE_PERIOD_SECONDS);
    this.lighting.update(eye.y);
    this.flash.write(eye);
    this.weather.listener = eye;
    this.isCut = this.cutIsDue;
    this.cutIsDue = false;
  }
}
