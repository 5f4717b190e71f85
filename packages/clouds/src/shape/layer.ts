import { Clamp, Lerp } from "@babylonjs/core/Maths/math.scalar.functions.js";
import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import type { Bindings, Frame, Kernel, Task, UniformsOf, Verdict, View, Work } from "@welkin/plugin";
import { FALL_SPEED, fallingExtinction, LOWEST_LIGHT, PERIODS, UPDRAFT } from "@welkin/weather";
import { lookup } from "../lookup/lookup.ts";
import type { CloudSettings } from "../settings.ts";
import { withVolumes, type Volumes } from "../volumes/volumes.ts";
import type { Field } from "./field.ts";
import { layerStruct } from "./layerStruct.ts";
import type { Noise } from "./noise.ts";

const LOWEST_CIRRUS_METERS = 9000;
/** With fewer, a low sun's taps stride right over an unbroken deck, and light its underside in blotches. */
const DECK_LIGHT_TAPS = 5;
/** The most that the weather's clock and the key light move in a frame of slow change. */
const SLOW_SECONDS = 0.05;
const SLOW_RADIANS = 2e-5;
/** What makes a `changeRate` of 1: the angle that the light moves in a frame, or the fraction of a fade that passes. */
const FASTEST_RADIANS = 0.003;
const FASTEST_FADE = 0.004;
/** After a change that is not slow, `isSlow` stays false this long, which is time to draw a whole shadow map. */
const FAST_FRAMES = 16;
/** The mean fraction of the layer's height that a cloud fills. `npm run fit -- fill` compares it with the field. */
const MEAN_FILL = { sheet: 0.65, heaped: 0.35 };

const wasRefined = (noise: Noise): boolean => noise.wasRefined;

/** Turns the weather's amounts into what the cloud passes read, and tells the rest of the sky where cloud lies. */
export class Layer implements Task {
  readonly inputs: readonly (Task | "lights")[];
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
  /** Whether their shapes changed at a stroke, though not enough to drop a history for. */
  hasJumped = false;
  /** How fast the light turns or the weather fades: from 0 to 1, where no history can keep up. */
  changeRate = 0;
  /** The fraction of the sky that it closes off from an eye beneath it. */
  overcast = 0;

  private readonly uniforms: UniformsOf<typeof layerStruct>;
  private lastSeconds = 0;
  private fastFrames = 0;
  private readonly lastKey = new Vector3();

  constructor(
    private readonly frame: Frame,
    private readonly source: { readonly settings: CloudSettings },
    private readonly field: Field,
    private readonly noises: readonly Noise[],
    private readonly volumes: Volumes,
  ) {
    this.uniforms = frame.arena.uniforms("cloud layer", layerStruct);
    this.inputs = ["lights", volumes, ...noises];
    const textures = Object.fromEntries(noises.map((noise) => [noise.recipe.name, noise]));
    this.bindings = { layer: this.uniforms, ...textures, ...volumes.bindings };
  }

  get settings(): CloudSettings {
    return this.source.settings;
  }

  /** Whether the clouds do no more than drift and grow at nature's pace, so that dear passes can take their time. */
  get isSlow(): boolean {
    return this.fastFrames === 0;
  }

  /** A kernel that reads the clouds, in the variant that they need. */
  variantOf(kernel: Kernel): Kernel {
    return this.volumes.count > 0 ? withVolumes(kernel) : kernel;
  }

  update(): Verdict {
    const { frame, volumes } = this;
    const { cover, extinctionPerMeter, cirrus, baseMeters, topMeters } = frame.weather.current;
    const hasLayer = cover > 0 && extinctionPerMeter > 0;
    this.hasBody = hasLayer || volumes.count > 0;
    this.hasCloud = this.hasBody || cirrus > 0;
    this.base = Math.min(hasLayer || volumes.count === 0 ? baseMeters : Infinity, volumes.lowest);
    this.top = Math.max(hasLayer || volumes.count === 0 ? topMeters : -Infinity, volumes.highest);

    this.writeShape(hasLayer);
    this.writeMeans(hasLayer);
    return this.hasCloud && this.uniforms.upload() ? "changed" : "same";
  }

  prepare(_view: View, { count, isReset }: Work): void {
    this.hasJumped = this.volumes.hasJumped || this.noises.some(wasRefined);
    const isFast = !this.measureChange() || this.volumes.haveMoved || this.hasJumped;
    this.isChanging = count > 0;
    this.fastFrames = isFast || isReset || this.frame.isCut ? FAST_FRAMES : Math.max(this.fastFrames - 1, 0);
  }

  /** Updates `changeRate`, and returns whether this frame's change is slow. */
  private measureChange(): boolean {
    const { lights, weather } = this.frame;
    const { seconds, fadeSeconds } = weather;
    const step = seconds - this.lastSeconds;
    const radians = Vector3.Distance(this.lastKey, lights.keyDirection);
    const isFading = fadeSeconds > 0;
    this.changeRate = Clamp(radians / FASTEST_RADIANS + (isFading ? step / (FASTEST_FADE * fadeSeconds) : 0));
    this.lastSeconds = seconds;
    this.lastKey.copyFrom(lights.keyDirection);
    return step < SLOW_SECONDS && radians <= SLOW_RADIANS && !isFading;
  }

  private writeShape(hasLayer: boolean): void {
    const { frame } = this;
    const { phase, powder } = this.settings;
    const weather = frame.weather.current;
    const { drift, wind, focus, seconds } = frame.weather;
    const { shape } = this.field;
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
      .set("fallSlope", wind.east / FALL_SPEED.rain, wind.north / FALL_SPEED.rain)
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
    const opticalDepth = hasLayer ? extinctionPerMeter * (topMeters - baseMeters) * fill : 0;
    const closed = cover * (1 - Math.exp(-opticalDepth));
    // Eddington's transmission of a layer that absorbs nothing. Separate clouds also pass light down their sides.
    const height = frame.lights.keyDirection.y;
    const mu = Clamp(height, 0.2, 1);
    const throughLayer = Math.min(1, (2 / 3 + mu) / (4 / 3 + (1 - settings.phase.forward) * opticalDepth));
    this.overcast = settings.shadows ? closed : 0;
    frame
      .dataOf(lookup)
      .uniforms.set("lowest", hasLayer && frame.weather.current.precipitation > 0 ? -1 : this.base)
      .set("base", this.base)
      .set("top", this.top)
      .set("cover", this.overcast)
      .set(
        "shade",
        1 - (1 - this.overcast) ** (1 + 0.5 * Math.min(type, 1) * variation * (1 / Math.max(height, LOWEST_LIGHT) - 1)),
      )
      .set("diffusion", Lerp(Math.cbrt(0.6 * throughLayer), throughLayer, cover ** 2))
      .set("extinction", Math.max(closed * extinctionPerMeter * fill * cover, 1e-4))
      .set("onSurfaces", Number(this.hasBody && settings.onSurfaces));
  }
}
