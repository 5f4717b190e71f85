import { SmoothStep } from "@babylonjs/core/Maths/math.scalar.functions.js";
import {
  defineLookup,
  elevationOf,
  horizonDip,
  type Contribution,
  type Frame,
  type SkyPlugin,
  type Task,
  type View,
} from "@welkin/plugin";
import shader from "./celestial.wgsl";

/** The radiance of the full moon's disc, per unit irradiance of the sun above the air. */
const MOON_RADIANCE = 0.039;
/** Automatic exposure holds the disc to this radiance, at which its face still shows. */
const MOON_LIMIT = 0.3;
/** The glare's radiance at one radian, per unit of light. Tuned by eye. In all it is about 1% of the sun's light. */
const GLARE = 0.0008;
/** Stars come out while the sun sinks between these depressions, in degrees. */
const [FIRST_STARS, ALL_STARS] = [3, 9];

/** The sun's disc, the moon's face and the stars. */
export class CelestialPlugin implements SkyPlugin {
  readonly name = "celestial";
  readonly lookup = defineLookup({
    shader,
    slots: { backdropRadiance: "celestialRadiance" },
    uniforms: {
      starsFromSky: "mat3x3f",
      starLight: "f32",
      moonAngularRadius: "f32",
      moonRadiance: "f32",
      /** The radiance of a light's glare at one radian, for each unit of that light. */
      glare: "f32",
    },
  });

  attach(frame: Frame): Contribution {
    const { lights } = frame;
    const write = (view: View): void => {
      const { uniforms } = view.dataOf(this.lookup);
      const { preExposure, isAutoExposed } = lights;
      const depression = -elevationOf(lights.sunDirection) - horizonDip(frame.planet, view.eye.position.y);
      uniforms
        .setBasis("starsFromSky", lights.starsFromSky)
        .set("starLight", preExposure * SmoothStep(0, 1, (depression - FIRST_STARS) / (ALL_STARS - FIRST_STARS)))
        .set("moonAngularRadius", lights.moonAngularRadius)
        .set("moonRadiance", Math.min(preExposure * MOON_RADIANCE, isAutoExposed ? MOON_LIMIT : Infinity))
        .set("glare", isAutoExposed ? GLARE * frame.planet.airiness : 0);
    };
    const viewTasks = (): Task[] => [{ prepare: write }];
    return { viewTasks, reflectionTasks: viewTasks };
  }
}
