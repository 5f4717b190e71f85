import { Light } from "@babylonjs/core/Lights/light.js";
import type { SpotLight } from "@babylonjs/core/Lights/spotLight.js";
import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import {
  findShadowGenerator,
  StructData,
  type Bindings,
  type Frame,
  type Kernel,
  type Storage,
  type View,
} from "@welkin/core";
import { FOG_LIMITS } from "../gridStruct.ts";
import type { FogLight } from "./fogLight.ts";
import { LampShadows } from "./lampShadows.ts";
import { FALLOFF, lampStruct } from "./lampStruct.ts";

/** A light with no range has the largest float for one, which would overflow when squared. */
const LONGEST_RANGE_METERS = 1e7;

const [position, axis] = [new Vector3(), new Vector3()];

/** The lamps that reach into a view's froxels, nearest first. */
export class Lamps {
  readonly bindings: Bindings;
  count = 0;
  private data: StructData<keyof typeof lampStruct.offsets> | undefined;
  private readonly buffer: Storage;
  private readonly shadows: LampShadows;
  private readonly inView: FogLight[] = [];

  constructor(
    private readonly frame: Frame,
    private readonly view: View,
    private readonly lights: readonly FogLight[],
    shadowKernel: Kernel,
  ) {
    this.buffer = view.arena.storage("lamps");
    this.shadows = new LampShadows(frame, view.arena, shadowKernel);
    this.bindings = { lamps: this.buffer, lampShadows: this.shadows.texture };
  }

  get exist(): boolean {
    return this.lights.length > 0;
  }

  select({ eye }: View, reachMeters: number): void {
    const { inView } = this;
    inView.length = 0;
    for (const entry of this.lights) {
      const { light, strength } = entry;
      if (!light.isEnabled() || !(light.getScaledIntensity() * strength > 0)) continue;
      light.computeTransformedInformation();
      const range = this.rangeOf(light);
      if (this.metersTo(entry) - range < reachMeters && eye.sees(position, range)) inView.push(entry);
    }
    inView.sort(this.nearestFirst);
    this.count = Math.min(inView.length, FOG_LIMITS.LAMP_SLOTS);
    this.shadows.begin();
    if (this.count === 0) return;
    this.data ??= new StructData(lampStruct, FOG_LIMITS.LAMP_SLOTS);
    for (let i = 0; i < this.count; i++) this.write(inView[i] as FogLight, this.data.at(i));
    this.buffer.write(this.data.floats, this.count * lampStruct.floats);
  }

  /** Call once Babylon has drawn the lamps' shadow maps. */
  gatherShadows(view: View): void {
    this.shadows.gather(view);
  }

  private readonly nearestFirst = (a: FogLight, b: FogLight): number => this.metersTo(a) - this.metersTo(b);

  /** Also leaves the lamp's place in `position`. */
  private metersTo({ light }: FogLight): number {
    return this.frame.world
      .positionToRef(light.getAbsolutePosition(), position)
      .subtractInPlace(this.view.eye.position)
      .length();
  }

  private rangeOf(light: Light): number {
    const range = light.falloffType === Light.FALLOFF_PHYSICAL ? Infinity : light.range;
    return Math.min(range * this.frame.world.metersPerUnit, LONGEST_RANGE_METERS);
  }

  private write(entry: FogLight, data: StructData<keyof typeof lampStruct.offsets>): void {
    const { light, strength } = entry;
    const { world } = this.frame;
    const spot = light.getTypeID() === Light.LIGHTTYPEID_SPOTLIGHT ? (light as SpotLight) : undefined;
    const isStandard = light.falloffType === Light.FALLOFF_STANDARD;
    const falloff = isStandard
      ? FALLOFF.FALLOFF_STANDARD
      : light.falloffType === Light.FALLOFF_GLTF
        ? FALLOFF.FALLOFF_GLTF
        : FALLOFF.FALLOFF_PHYSICAL;
    // Babylon's inverse square is in scene units.
    const scale = light.getScaledIntensity() * strength * (isStandard ? 1 : world.metersPerUnit ** 2);
    const halfAngle = spot ? spot.angle / 2 : Math.PI;
    if (spot) world.directionToRef(spot.parent ? spot.transformedDirection : spot.direction, axis).normalize();
    else axis.set(0, -1, 0);
    this.metersTo(entry);
    data
      .setVector("position", position)
      .set("range", this.rangeOf(light))
      .set("intensity", light.diffuse.r * scale, light.diffuse.g * scale, light.diffuse.b * scale)
      .set("falloff", falloff)
      .setVector("axis", axis)
      .set("halfAngle", halfAngle)
      .set("coneShape", isStandard ? (spot?.exponent ?? 0) : Math.cos((spot?.innerAngle ?? 0) / 2))
      .set("shadow", this.shadows.add(findShadowGenerator(light, this.view.camera), axis, halfAngle));
  }
}
