import { defineStruct, elevationOf, horizonDip } from "@welkin/plugin";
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
import { AIR_TABLE } from "./airTableSize.ts";
import type { DiffuseLight } from "./diffuseLight.ts";
import { lookup } from "./lookup/lookup.ts";

export const airLightStruct = defineStruct("AirLight", {
  altitude: "f32",
  mu: "f32",
  /** Multiplies what is stored, so that twilight does not underflow a half float. */
  gain: "f32",
  isMoon: "f32",
  stepsPerSlice: "f32",
});

const { AIR_AZIMUTHS, AIR_ROWS, AIR_SLICES, AIR_PARTS } = AIR_TABLE;
const SIZE = [AIR_AZIMUTHS * AIR_SLICES * AIR_PARTS, AIR_ROWS] as const;

/** A light further below the horizon than this, in degrees, lights nothing that the eye sees. */
const LAST_LIGHT_DEGREES = 22;
/** The table is redrawn when a light has moved this far, which changes the deepest twilight by 1%. */
const LIGHT_STEP_DEGREES = 0.01;
/** By day the sky changes more slowly, so this fraction of the elevation is added. That changes it by about 0.3%. */
const DAY_STEP_FRACTION = 0.004;
/** It is also redrawn when the eye has climbed 1 m and this fraction of its altitude. */
const ALTITUDE_STEP = 0.001;

/** What all views' tables are drawn with. */
export interface AirTableShared {
  readonly kernels: Record<"airSegments" | "airTable", Kernel>;
  readonly diffuse: DiffuseLight;
  /** It lies between the two passes. */
  readonly segments: Texture;
}

/** A view's table of the air. It depends on the eye's altitude and the lights' elevations, so a pan costs nothing. */
export function airTableTasks(frame: Frame, view: View, shared: AirTableShared): Task[] {
  view.dataOf(lookup).images.table.resize(...SIZE);
  const viewpoint = new Viewpoint(view, shared.diffuse);
  return [
    viewpoint,
    new AirLight(frame, view, shared, viewpoint, "sun"),
    new AirLight(frame, view, shared, viewpoint, "moon"),
  ];
}

/** The altitude for which the table is drawn. */
class Viewpoint implements Task {
  readonly stage = "air";
  readonly history = "world";
  readonly inputs: readonly Task[];
  altitude = NaN;
  private readonly lookupUniforms: StructData<"rowLimits">;

  constructor(
    view: View,
    private readonly diffuse: DiffuseLight,
  ) {
    this.inputs = [diffuse];
    this.lookupUniforms = view.dataOf(lookup).uniforms;
  }

  update({ eye }: View): Verdict {
    const altitude = Math.max(eye.position.y, 1);
    return Math.abs(altitude - this.altitude) < 1 + ALTITUDE_STEP * altitude ? "same" : "changed";
  }

  prepare({ eye }: View, work: Work): void {
    if (work.count > 0) this.altitude = Math.max(eye.position.y, 1);
    const { radiusMeters, thicknessMeters } = this.diffuse.medium;
    const horizon = -Math.acos(radiusMeters / (radiusMeters + this.altitude));
    const ofTop = (radiusMeters + thicknessMeters) / (radiusMeters + this.altitude);
    const limb = ofTop < 1 ? -Math.acos(ofTop) : Math.PI / 2;
    this.lookupUniforms.set("rowLimits", Math.tan(horizon / 2), Math.tan(limb / 2));
  }
}

/** One light's part of the table. */
class AirLight implements Task {
  readonly stage = "air";
  readonly inputs: readonly Task[];
  private readonly uniforms: UniformsOf<typeof airLightStruct>;
  private readonly lookupUniforms: StructData<"sunScale" | "moonScale">;
  private readonly bindings: Bindings;
  /** In degrees: how far the horizon lies below the level, and the light's elevation now and as it was drawn. */
  private dip = 0;
  private elevation = NaN;
  private drawnElevation = NaN;
  private gain = 1;

  constructor(
    private readonly frame: Frame,
    view: View,
    private readonly shared: AirTableShared,
    private readonly viewpoint: Viewpoint,
    private readonly body: "sun" | "moon",
  ) {
    const { uniforms, images } = view.dataOf(lookup);
    this.inputs = [viewpoint];
    this.lookupUniforms = uniforms;
    this.uniforms = view.arena.uniforms("air light", airLightStruct).set("isMoon", Number(body === "moon"));
    const { diffuse, segments } = shared;
    this.bindings = {
      ...diffuse.bindings,
      light: this.uniforms,
      segments,
      segmentsOut: segments,
      airOut: images.table,
    };
  }

  update(): Verdict {
    const { planet, lights } = this.frame;
    this.dip = horizonDip(planet, this.viewpoint.altitude);
    const darkest = -LAST_LIGHT_DEGREES - this.dip;
    const sun = elevationOf(lights.sunDirection);
    // The sun's pass also draws the extinction, so it runs at night too, but not again as the sun moves on.
    this.elevation = this.body === "sun" ? Math.max(sun, darkest) : elevationOf(lights.moonDirection);
    if (this.body === "moon" && !(lights.moonLight.g > 0 && sun < -this.dip && this.elevation > darkest)) return "off";
    const step = LIGHT_STEP_DEGREES + DAY_STEP_FRACTION * Math.max(this.elevation, 0);
    return Math.abs(this.elevation - this.drawnElevation) < step ? "same" : "changed";
  }

  prepare(_view: View, work: Work): void {
    if (work.count > 0) this.aim();
    const isSun = this.body === "sun";
    const { r, g, b } = isSun ? this.frame.lights.sunLight : this.frame.lights.moonLight;
    const scale = this.elevation > -LAST_LIGHT_DEGREES - this.dip ? 1 / this.gain : 0;
    this.lookupUniforms.set(isSun ? "sunScale" : "moonScale", r * scale, g * scale, b * scale);
  }

  encode(view: View): void {
    const { kernels, segments } = this.shared;
    segments.resize(...SIZE);
    kernels.airSegments.run(this.bindings, AIR_AZIMUTHS, AIR_ROWS);
    kernels.airTable.run(this.bindings, AIR_AZIMUTHS, AIR_ROWS);
    view.dataOf(lookup).images.table.publish();
  }

  private aim(): void {
    const { frame, elevation } = this;
    this.drawnElevation = elevation;
    // Twilight loses a factor of ten every 2.5°.
    this.gain = Math.min(1e5, 10 ** Math.max(1, 1 - (elevation + this.dip) / 2.5));
    this.uniforms
      .set("altitude", this.viewpoint.altitude)
      .set("mu", Math.sin((elevation * Math.PI) / 180))
      .set("gain", this.gain)
      .set("stepsPerSlice", frame.quality.atmosphere.stepsPerSlice)
      .upload();
    if (!frame.isCut) frame.invalidate();
  }
}
