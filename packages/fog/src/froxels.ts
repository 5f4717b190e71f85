import type {
  Bindings,
  Frame,
  Kernel,
  StructData,
  Task,
  Texture,
  UniformsOf,
  Verdict,
  View,
  Work,
} from "@welkin/plugin";
import { gridStruct } from "./gridStruct.ts";
import type { Haze } from "./haze.ts";
import type { Lamps } from "./lamps/lamps.ts";
import { lookup } from "./lookup/lookup.ts";
import type { Glow } from "./particles/glow.ts";
import type { Volumes } from "./volumes/volumes.ts";

/** A froxel is at least this many pixels wide, unless that would leave a small view fewer than `LEAST_ROWS`, which a reflection has. */
const LEAST_TILE_PIXELS = 4;
const LEAST_ROWS = 32;
/** Volumes show out to this many doublings of the reach, in up to a quarter more slices. */
const FAR_DOUBLINGS = 6;
/** In less haze than this, neither a lamp nor a shadow shows. */
const LEAST_OPTICAL_DEPTH = 1e-5;
/** In less than this the closed form looks the same, so the froxels are off while all that needs them is out of view. */
const THIN_OPTICAL_DEPTH = 0.1;
/** They wait this long first, as each start costs a reset. */
const MOST_IDLE_FRAMES = 8;
/** A frame's least weight in the history of the key light's shadows. */
const LEAST_WEIGHT = 0.1;
/** With no history, a reset takes this many shadow samples. */
const RESET_SAMPLES = 8;
/** The jitter repeats after this many frames, while a float still holds it well. */
const JITTER_PERIOD = 256;
/** The wind's offset wraps here, while a float still holds it to a centimeter. */
const DRIFT_METERS = 65536;

interface Contents {
  readonly haze: Haze;
  readonly volumes: Volumes;
  readonly lamps: Lamps;
  readonly glow: Glow;
}

/** A view's grid of fog. It exists only while there is something that the closed-form haze cannot draw. */
export class Froxels implements Task {
  readonly stage = "near";
  readonly history = "screen";
  readonly rounds = Infinity;
  private readonly uniforms: UniformsOf<typeof gridStruct>;
  private readonly lookupUniforms: StructData<
    "reach" | "nearSlices" | "slices" | "end" | "texelDepth" | "growth" | "castsShadows"
  >;
  private readonly medium: Texture;
  private readonly grids: Texture;
  private readonly inject: Bindings;
  private readonly integrate: Bindings;
  /** Slices in use this frame. */
  private count = 0;
  private reach = 0;
  private idleFrames = 0;

  constructor(
    private readonly frame: Frame,
    view: View,
    private readonly kernels: Record<"fogInject" | "fogIntegrate", Kernel>,
    private readonly contents: Contents,
  ) {
    const { volumes, lamps, glow } = contents;
    ({ uniforms: this.lookupUniforms, volume: this.grids } = view.dataOf(lookup));
    const grid = (this.uniforms = view.arena.uniforms("froxel grid", gridStruct));
    const medium = (this.medium = view.arena.texture("fog medium", { dimension: "3d" }));
    this.inject = { ...volumes.bindings, ...lamps.bindings, ...glow.bindings, grid, mediumOut: medium };
    this.integrate = { medium, froxelsOut: this.grids };
  }

  update(view: View): Verdict {
    const { frame, medium } = this;
    const { haze, volumes, lamps, glow } = this.contents;
    const { slices } = frame.quality.fog;
    const { reachMeters } = haze.settings;
    const thickest = haze.thickestWithin(reachMeters, view.eye.position.y);
    const hasHaze = thickest > LEAST_OPTICAL_DEPTH;
    const isAlwaysSeen = glow.exists || view.hasSceneShadows;
    const hasDetail = volumes.exist || (hasHaze && (lamps.exist || isAlwaysSeen));
    const lastCount = this.count;
    if (!hasDetail || !view.isPerspective || slices === 0) {
      medium.release();
      this.grids.release();
      lamps.release();
      glow.release();
      return this.turnOff();
    }

    const farthest = volumes.rank(view.eye, Math.min(reachMeters * 2 ** FAR_DOUBLINGS, frame.viewDistanceMeters));
    const isLit = lamps.rank(reachMeters) || isAlwaysSeen;
    const isNeeded = farthest > 0 || (hasHaze && isLit) || thickest >= THIN_OPTICAL_DEPTH;
    this.idleFrames = isNeeded ? 0 : this.idleFrames + 1;
    if (this.idleFrames > MOST_IDLE_FRAMES) return this.turnOff();

    const farSlices = volumes.exist ? Math.ceil(slices / 4) : 0;
    const growth = FAR_DOUBLINGS / Math.max(farSlices, 1);
    this.count = slices;
    if (farthest > reachMeters)
      this.count += Math.min(farSlices, Math.ceil(Math.log2(farthest / reachMeters) / growth));

    const mostRows = Math.max(Math.ceil(view.height / LEAST_TILE_PIXELS), Math.min(view.height, LEAST_ROWS));
    const rows = Math.min(frame.quality.fog.rows, mostRows, view.hasPixels ? Infinity : LEAST_ROWS);
    const columns = Math.min(Math.ceil((rows * view.width) / view.height), 4 * frame.quality.fog.rows);
    this.uniforms.set("size", columns, rows, slices + farSlices);
    medium.resize(columns, rows, 2 * (slices + farSlices));
    const isNew = this.grids.resize(columns, rows, 2 * (slices + farSlices)) || this.count > lastCount;
    const isHistoryInvalid = isNew || reachMeters !== this.reach || view.motion.length() > reachMeters / 4;
    this.reach = reachMeters;
    this.lookupUniforms
      .set("reach", reachMeters)
      .set("nearSlices", slices)
      .set("growth", growth)
      .set("texelDepth", 0.5 / (slices + farSlices))
      .set("end", reachMeters * 2 ** ((this.count - slices) * growth))
      .set("slices", this.count);
    return isHistoryInvalid ? "reset" : "same";
  }

  prepare(_view: View, { isReset, age }: Work): void {
    const { volumes, lamps, glow } = this.contents;
    const { east, north } = this.frame.weather.drift;
    volumes.select(isReset);
    lamps.select();
    this.lookupUniforms.set("castsShadows", Number(volumes.count > 0));
    this.uniforms
      .set("drift", east % DRIFT_METERS, north % DRIFT_METERS)
      .set("volumeCount", volumes.count)
      .set("lampCount", lamps.count)
      .set("hasGlow", Number(glow.exists))
      .set("samples", isReset ? RESET_SAMPLES : 1)
      .set("weight", isReset ? 1 : Math.max(LEAST_WEIGHT, 1 / (RESET_SAMPLES + age)))
      .set("jitterIndex", age % JITTER_PERIOD)
      .upload();
  }

  encode(view: View): void {
    const { width, height } = this.medium;
    this.contents.lamps.gather();
    this.contents.glow.encode(view);
    this.kernels.fogInject.run(this.inject, width, height, this.count);
    this.kernels.fogIntegrate.run(this.integrate, width, height);
  }

  /** Leaves all the haze to the closed form. A reflection's uniforms start as a camera's, so they must be cleared. */
  private turnOff(): Verdict {
    this.count = 0;
    this.lookupUniforms.set("slices", 0).set("end", 0).set("castsShadows", 0);
    return "off";
  }
}
