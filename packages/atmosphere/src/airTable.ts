import { AIR_TABLE, DEGREE, defineStruct, elevationOf, horizonDip } from "@welkin/core";
import type { Bindings, Frame, Kernel, Task, UniformsOf, View } from "@welkin/core";
import type { MediumTables } from "./mediumTables.ts";

export const airLightStruct = defineStruct("AirLight", {
  altitude: "f32",
  mu: "f32",
  /** Multiplies what is stored, so that twilight does not underflow a half float. */
  gain: "f32",
  isMoon: "f32",
  stepsPerSlice: "f32",
});

const { AIR_AZIMUTHS, AIR_ROWS, AIR_SLICES, AIR_PARTS } = AIR_TABLE;

/** A light further below the horizon than this, in degrees, lights nothing that the eye sees. */
const LAST_LIGHT_DEGREES = 22;
/** The table is redrawn when a light has moved this far, which changes the deepest twilight by 1%. */
const LIGHT_STEP_DEGREES = 0.01;
/** By day the sky changes more slowly, so this share of the elevation is added. That changes it by about 0.3%. */
const DAY_STEP_SHARE = 0.004;
/** Or when the eye has climbed 1 m and this share of its altitude. */
const ALTITUDE_STEP = 0.001;

/** One light's part of the table, and what it was last drawn for. */
interface Part {
  readonly uniforms: UniformsOf<typeof airLightStruct>;
  readonly bindings: Bindings;
  elevation: number;
  gain: number;
  isStale: boolean;
}

/** A view's table of the air. It depends on the eye's altitude and the lights' elevations, so a pan costs nothing. */
export class AirTable implements Task {
  readonly stage = "air";
  private readonly sun: Part;
  private readonly moon: Part;
  private altitude = NaN;
  private tablesRevision = -1;

  constructor(
    private readonly frame: Frame,
    view: View,
    private readonly kernel: Kernel,
    private readonly tables: MediumTables,
  ) {
    view.air.resize(AIR_AZIMUTHS, AIR_ROWS, AIR_SLICES * AIR_PARTS);
    const part = (isMoon: number): Part => {
      const uniforms = view.arena.uniforms("air light", airLightStruct).set("isMoon", isMoon);
      return { uniforms, bindings: { light: uniforms, airOut: view.air }, elevation: NaN, gain: 1, isStale: false };
    };
    this.sun = part(0);
    this.moon = part(1);
  }

  prepare(view: View): void {
    const { frame, sun, moon } = this;
    const { heavens, sunLight, moonLight } = frame.lighting;
    const altitude = Math.max(view.eye.position.y, 1);
    const climbed = !(Math.abs(altitude - this.altitude) < 1 + ALTITUDE_STEP * altitude);
    if (climbed || frame.isCut || this.tablesRevision !== this.tables.revision) {
      this.altitude = altitude;
      this.tablesRevision = this.tables.revision;
      sun.elevation = moon.elevation = NaN;
    }
    const dip = horizonDip(frame.planet, this.altitude);
    const sunElevation = elevationOf(heavens.sun);
    const moonElevation = elevationOf(heavens.moon);
    const sunShows = sunElevation + dip > -LAST_LIGHT_DEGREES;
    const moonShows = moonLight.g > 0 && sunElevation + dip < 0 && moonElevation + dip > -LAST_LIGHT_DEGREES;

    // The sun's pass also draws the extinction, so it runs at night too, but not again as the sun moves on.
    this.aim(sun, Math.max(sunElevation, -LAST_LIGHT_DEGREES - dip), dip);
    if (moonShows) this.aim(moon, moonElevation, dip);
    const sunScale = sunShows ? 1 / sun.gain : 0;
    const moonScale = moonShows ? 1 / moon.gain : 0;
    view.uniforms
      .set("airAltitude", this.altitude)
      .set("airSunScale", sunLight.r * sunScale, sunLight.g * sunScale, sunLight.b * sunScale)
      .set("airMoonScale", moonLight.r * moonScale, moonLight.g * moonScale, moonLight.b * moonScale);
  }

  encode(): void {
    this.draw(this.sun);
    this.draw(this.moon);
  }

  private aim(part: Part, elevation: number, dip: number): void {
    if (Math.abs(elevation - part.elevation) < LIGHT_STEP_DEGREES + DAY_STEP_SHARE * Math.max(elevation, 0)) return;
    part.elevation = elevation;
    // Twilight loses a factor of ten every 2.5°.
    part.gain = Math.min(1e5, 10 ** Math.max(1, 1 - (elevation + dip) / 2.5));
    part.isStale = true;
    part.uniforms
      .set("altitude", this.altitude)
      .set("mu", Math.sin(elevation * DEGREE))
      .set("gain", part.gain)
      .set("stepsPerSlice", this.frame.quality.atmosphere.stepsPerSlice)
      .upload();
    this.frame.revision++;
  }

  private draw(part: Part): void {
    if (part.isStale) this.kernel.run(this.tables.bindings, part.bindings, AIR_AZIMUTHS, AIR_ROWS);
    part.isStale = false;
  }
}
