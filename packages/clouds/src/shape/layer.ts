import { Clamp, Lerp } from "@babylonjs/core/Maths/math.scalar.functions.js";
import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import type { Bindings, Frame, Kernel, Task, UniformsOf } from "@welkin/core";
import type { CloudSettings } from "@welkin/settings";
import { FALL_SPEED, fallingExtinction, LOWEST_LIGHT, PERIODS, UPDRAFT } from "@welkin/weather";
import type { Volumes } from "../volumes/volumes.ts";
import { layerStruct } from "./layerStruct.ts";
import type { Noise } from "./noise.ts";

const LOWEST_CIRRUS_METERS = 9000;
/** With fewer, a low sun's taps stride right over an unbroken deck, and light its underside in blotches. */
const DECK_LIGHT_TAPS = 5;
/** The most that the weather's clock and the key light move in a calm frame. */
const CALM_SECONDS = 0.05;
const CALM_RADIANS = 2e-5;
/** Full haste: the light's turn in a frame, and a frame's share of a fade. */
const HASTY_RADIANS = 0.003;
const HASTY_FADE = 0.004;
/** Anything faster ends the calm for this long, which is time to draw it into a whole shadow map. */
const HURRIED_FRAMES = 16;
/** The share of the layer's height that a cloud fills on average, where there is one. */
const MEAN_FILL = { sheet: 0.65, heaped: 0.35 };

/** Turns the weather's amounts into what the cloud passes read, and tells the rest of the sky where cloud lies. */
export class Layer implements Task {
  readonly stage = "tables";
  readonly bindings: Bindings;

  /** Whether there is cloud that casts shadows. */
  hasBody = false;
  /** Whether there is anything to draw. */
  hasCloud = false;
  /** The altitudes between which the layer and the volumes lie. */
  base = 0;
  top = 0;
  /** Whether the clouds or their light differ from the last frame's. */
  isChanging = true;
  /** How fast the light turns or the weather fades: from 0 to 1, where no history can keep up. */
  haste = 0;

  private readonly uniforms: UniformsOf<typeof layerStruct>;

  private lastLight = -1;
  private lastSeconds = 0;
  private hurriedFrames = 0;
  private readonly lastKey = new Vector3();

  constructor(
    private readonly frame: Frame,
    private readonly source: { readonly settings: CloudSettings },
    private readonly noise: Noise,
    private readonly volumes: Volumes,
  ) {
    this.uniforms = frame.arena.uniforms("cloud layer", layerStruct);

    this.bindings = { layer: this.uniforms, ...noise.textures, ...volumes.bindings };
  }

  get settings(): CloudSettings {
    return this.source.settings;
  }

  /** How far the air has moved. */
  get drift(): { readonly east: number; readonly north: number } {
    return this.frame.weather.timeline.totals;
  }

  /** Whether the clouds do no more than drift and grow at nature's pace, so that what is slow to draw can take its time. */
  get isCalm(): boolean {
    return this.hurriedFrames === 0;
  }

  /** A kernel that reads the clouds, in the variant that they need. */
  fit(kernel: Kernel): Kernel {
    return this.volumes.count > 0 ? kernel.with("HAS_VOLUMES") : kernel;
  }

  prepare(): void {
    const { frame, volumes } = this;
    const { cirrus, baseMeters, topMeters } = frame.weather.current;
    const { hasLayer } = frame.weather;
    const noiseChanged = this.noise.update();
    const volumesChanged = volumes.update();
    this.hasBody = hasLayer || volumes.count > 0;
    this.hasCloud = this.hasBody || cirrus > 0;
    this.base = Math.min(hasLayer || volumes.count === 0 ? baseMeters : Infinity, volumes.lowest);
    this.top = Math.max(hasLayer || volumes.count === 0 ? topMeters : -Infinity, volumes.highest);

    this.writeShape(hasLayer);
    this.writeMeans(hasLayer);
    const layerChanged = this.hasCloud && this.uniforms.upload();
    this.isChanging = layerChanged || noiseChanged || volumesChanged || frame.lighting.revision !== this.lastLight;
    this.lastLight = frame.lighting.revision;
    const isStirred = !this.keepsPace() || volumesChanged;
    this.hurriedFrames = frame.isCut ? 0 : isStirred ? HURRIED_FRAMES : Math.max(this.hurriedFrames - 1, 0);
  }

  encode(): void {
    const { cover, cirrus } = this.frame.weather.current;
    if (cover > 0 && this.frame.weather.field.shape.storms > 0) this.noise.require("stormNoise");
    if (cover > 0) this.noise.require("fieldNoise");
    if (cover > 0) this.noise.require("billowNoise");
    if (this.hasBody) this.noise.require("detailNoise");
    if (cirrus > 0) this.noise.require("cirrusNoise");
  }

  private keepsPace(): boolean {
    const { lighting, weather } = this.frame;
    const { seconds, fade } = weather.timeline.state;
    const step = seconds - this.lastSeconds;
    const radians = Vector3.Distance(this.lastKey, lighting.keyDirection);
    const isFading = seconds < fade.start + fade.seconds;
    this.haste = Clamp(radians / HASTY_RADIANS + (isFading ? step / (HASTY_FADE * fade.seconds || 1) : 0));
    this.lastSeconds = seconds;
    this.lastKey.copyFrom(lighting.keyDirection);
    return step < CALM_SECONDS && radians <= CALM_RADIANS && !isFading;
  }

  private writeShape(hasLayer: boolean): void {
    const { frame, drift } = this;
    const { phase, powder } = this.settings;
    const weather = frame.weather.current;
    const { field, timeline, wind } = frame.weather;
    const { shape } = field;
    const { focus, seconds } = timeline.state;
    const period = PERIODS.REGION_METERS;
    const openness = hasLayer ? 1 - weather.cover ** 3 * (1 - 0.6 * shape.heaped * weather.variation) : 1;
    this.uniforms
      .set("drift", drift.east % period, (seconds * UPDRAFT) % PERIODS.TOWER_METERS, drift.north % period)
      .set("extinction", hasLayer ? weather.extinctionPerMeter : 0)
      .set("base", weather.baseMeters)
      .set("top", weather.topMeters)
      .set("cover", weather.cover)
      .set("threshold", shape.threshold)
      .set("fieldMix", shape.cumulus, shape.sheets, shape.storms)
      .set("fieldMeters", shape.fieldMeters)
      .set("focus", focus.east, focus.north)
      .set("focusLift", shape.focusLift)
      .set("showeriness", shape.showeriness)
      .set("fallSlope", wind.x / FALL_SPEED.rain, (wind.z * frame.world.north) / FALL_SPEED.rain)
      .set("fallingExtinction", hasLayer ? weather.precipitation * fallingExtinction(weather) : 0)
      .set("snow", weather.snow)
      .set("heaped", shape.heaped)
      .set("towering", shape.towering)
      .set("variation", weather.variation)
      .set("erosion", weather.erosion)
      .set("openness", openness)
      .set("cirrus", weather.cirrus)
      .set("cirrusAltitude", Math.max(LOWEST_CIRRUS_METERS, this.top + 500))
      .set("volumeCount", this.volumes.count)
      .set("hasDetail", Number(frame.quality.clouds.detail))
      .set("phase", phase.forward, phase.backward, phase.backwardWeight)
      .set("powder", powder)
      .set("shadowSteps", shape.shadowSteps)
      .set("lightTaps", Math.max(frame.quality.clouds.lightTaps, Math.round(DECK_LIGHT_TAPS * (1 - openness ** 2))));
  }

  /** The layer as a whole, for the diffuse light beneath it and for views that have only the panorama. */
  private writeMeans(hasLayer: boolean): void {
    const { frame, settings } = this;
    const { cover, type, variation, extinctionPerMeter, baseMeters, topMeters } = frame.weather.current;
    const fill = Lerp(1, Lerp(MEAN_FILL.sheet, MEAN_FILL.heaped, Math.min(type, 1)), variation);
    const depth = hasLayer ? extinctionPerMeter * (topMeters - baseMeters) * fill : 0;
    const closed = cover * (1 - Math.exp(-depth));
    // Eddington's transmission of a white layer. Separate clouds also pass light down their sides.
    const height = frame.lighting.keyDirection.y;
    const mu = Clamp(height, 0.2, 1);
    const throughLayer = Math.min(1, (2 / 3 + mu) / (4 / 3 + (1 - settings.phase.forward) * depth));
    frame.overcast = settings.shadows ? closed : 0;
    frame.uniforms
      .set("cloudFloor", hasLayer && frame.weather.current.precipitation > 0 ? -1 : this.base)
      .set("cloudBase", this.base)
      .set("cloudTop", this.top)
      .set("cloudCover", frame.overcast)
      .set(
        "cloudShade",
        1 -
          (1 - frame.overcast) ** (1 + 0.5 * Math.min(type, 1) * variation * (1 / Math.max(height, LOWEST_LIGHT) - 1)),
      )
      .set("cloudDiffusion", Lerp(Math.cbrt(0.6 * throughLayer), throughLayer, cover ** 2))
      .set("cloudExtinction", Math.max(closed * extinctionPerMeter * fill * cover, 1e-4))
      .set("cloudsOnSurfaces", Number(this.hasBody && settings.onSurfaces));
  }
}
