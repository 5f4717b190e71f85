import { Light } from "@babylonjs/core/Lights/light.js";
import type { PointLight } from "@babylonjs/core/Lights/pointLight.js";
import type { SpotLight } from "@babylonjs/core/Lights/spotLight.js";
import { check, Handle, group, numberIn, type Roster } from "@welkin/settings";
import * as v from "valibot";

export interface FogLightOptions {
  /** Multiplies its light in the fog alone. 1 unless given. */
  readonly strength?: number;
}

const live = { strength: v.optional(numberIn(0, 1e6), 1) };
const options = group(live);
const LAMP_TYPES: readonly number[] = [Light.LIGHTTYPEID_POINTLIGHT, Light.LIGHTTYPEID_SPOTLIGHT];
const isLamp = (light: unknown): boolean =>
  LAMP_TYPES.includes((light as Partial<PointLight> | null)?.getTypeID?.() ?? -1);
const lamp = v.custom<PointLight | SpotLight>(isLamp, "a PointLight or a SpotLight");

/** A lamp that lights the fog. */
export class FogLight extends Handle {
  declare strength: number;
  readonly light: PointLight | SpotLight;

  /** @internal A lamp that is added again replaces its first entry, so that it never shines twice. */
  constructor(light: PointLight | SpotLight, given: FogLightOptions, lights: Roster<FogLight>) {
    check(lamp, light, "light");
    const checked = check(options, given, "light");
    super(lights, light, live, checked, "light", true);
    this.light = light;
  }
}
