import type { Light } from "@babylonjs/core/Lights/light.js";
import { Material } from "@babylonjs/core/Materials/material.js";
import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { wrapMethod, type Undo } from "@welkin/babylon";
import { Handle, hasMethods, refusal, Roster } from "@welkin/settings";
import type { World } from "../frame/world.ts";

/** Sunlight above the air. */
export const SOLAR_LUX = 128_000;
/** The eye adapts to a lamp as if it were at least this far off, so that passing one does not black out the rest. */
const NEAREST_METERS = 2.5;
/** The time in which it has gone all but 1/e of the way, in stops. */
const ADAPTATION_SECONDS = 0.8;
/** The fraction of a lamp's light at the eye that it adapts to. Lamps light only part of a view. Tuned by eye. */
const LAMP_WEIGHT = 0.2;
/** The lights of a mesh that one define can tell of, as it is a signed 32-bit integer. */
const MASK_BITS = 30;

/** A light whose intensity is in physical units. */
export class PhysicalLight extends Handle {
  /** @internal */
  constructor(
    readonly light: Light,
    lights: Roster<PhysicalLight>,
  ) {
    super(lights, light, {}, {}, "light", true);
  }
}

const place = new Vector3();

const isLamp = (light: Light): boolean => ["PointLight", "SpotLight"].includes(light.getClassName());

/** Scales lights in candela and lux as the sun is scaled. It leaves their `intensity` alone, for the app to animate and save. */
export class PhysicalLights {
  readonly roster = new Roster<PhysicalLight>();
  /** What the eye has adapted to of their light, in units of the sun above the air. */
  adaptedLight = 0;
  private readonly wraps = new Map<Light, Undo & { candela(): number }>();

  constructor(
    private readonly world: World,
    private readonly unitsPerLux: () => number,
  ) {}

  add(light: Light, key: Light): PhysicalLight {
    if (!hasMethods(light, "getScaledIntensity") || light === key)
      throw refusal("addPhysicalLight", light, "one of the scene's lights, other than sky.sun");
    const handle = new PhysicalLight(light, this.roster);
    if (this.wraps.has(light)) return handle;
    const candela = light.getScaledIntensity.bind(light);
    // Babylon's inverse square is in scene units.
    const area = isLamp(light) ? this.world.metersPerUnit ** 2 : 1;
    const wrap = wrapMethod(
      light,
      "Light",
      "getScaledIntensity",
      "lights stay in their own units",
      () => (candela() * this.unitsPerLux()) / area,
    );
    this.wraps.set(light, { candela, dispose: () => wrap.dispose() });
    light.getScene().markAllMaterialsAsDirty(Material.LightDirtyFlag);
    return handle;
  }

  /** Has a bit for each of a mesh's first lights that is one of these. */
  maskOf(lights: readonly Light[]): number {
    if (this.wraps.size === 0) return 0;
    return lights
      .slice(0, MASK_BITS)
      .reduce((mask, light, index) => mask | (Number(this.wraps.has(light)) << index), 0);
  }

  /** Call once a frame, with the eye in meters and the sky's light. It adapts at once in an infinite time. */
  adapt(eye: Vector3, skyLight: number, seconds: number): void {
    let lux = 0;
    for (const [light, wrap] of this.wraps) {
      if (!this.roster.get(light)) this.unwrap(light);
      else if (light.isEnabled()) {
        this.world.positionToRef(light.getAbsolutePosition(), place);
        const falloff = isLamp(light) ? 1 / (Vector3.DistanceSquared(place, eye) + NEAREST_METERS ** 2) : 1;
        // An area light's is a luminance, of a surface whose size is not known here.
        if (light.getClassName() !== "RectAreaLight") lux += LAMP_WEIGHT * wrap.candela() * falloff || 0;
      }
    }
    const [from, to] = [skyLight + this.adaptedLight, skyLight + Math.max(lux, 0) / SOLAR_LUX];
    const isThere = Math.abs(Math.log(to / from)) < 0.01;
    const next = isThere ? to : to * (from / to) ** Math.exp(-seconds / ADAPTATION_SECONDS);
    this.adaptedLight = next - skyLight;
  }

  dispose(): void {
    for (const light of this.wraps.keys()) this.unwrap(light);
  }

  private unwrap(light: Light): void {
    this.wraps.get(light)?.dispose();
    this.wraps.delete(light);
    if (!light.isDisposed()) light.getScene().markAllMaterialsAsDirty(Material.LightDirtyFlag);
  }
}
