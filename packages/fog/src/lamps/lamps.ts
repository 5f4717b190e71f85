import { Light } from "@babylonjs/core/Lights/light.js";
import type { SpotLight } from "@babylonjs/core/Lights/spotLight.js";
import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { findShadowGenerator } from "@welkin/babylon";
import { StructData, type Bindings, type Frame, type Kernel, type Storage, type View } from "@welkin/plugin";
import type { Roster } from "@welkin/settings";
import { Ranking, type Candidate } from "../ranking.ts";
import type { FogLight } from "./fogLight.ts";
import { LampShadows } from "./lampShadows.ts";
import { FALLOFF, LAMP_LIMITS, lampStruct } from "./lampStruct.ts";

/** A light with no range has the largest float for one, which would overflow when squared. */
const LONGEST_RANGE_METERS = 1e7;

interface Lamp extends Candidate<FogLight> {
  /** In sky space. */
  readonly position: Vector3;
  range: number;
}

type LampData = StructData<keyof typeof lampStruct.offsets>;

const axis = new Vector3();

/** The lamps that reach into a view's froxels, nearest first. */
export class Lamps {
  readonly bindings: Bindings;
  count = 0;
  private data: LampData | undefined;
  private readonly buffer: Storage;
  private readonly shadows: LampShadows;
  private readonly ranking: Ranking<FogLight, Lamp>;

  constructor(
    private readonly frame: Frame,
    private readonly view: View,
    private readonly lights: Roster<FogLight>,
    shadowKernel: Kernel,
  ) {
    this.buffer = view.arena.storage("lamps");
    this.shadows = new LampShadows(frame, view.arena, shadowKernel);
    this.bindings = { lamps: this.buffer, lampShadows: this.shadows.texture };
    this.ranking = new Ranking(lights, (entry) => ({ entry, meters: Infinity, position: new Vector3(), range: NaN }));
  }

  get exist(): boolean {
    return this.lights.size > 0;
  }

  select(reachMeters: number): void {
    this.ranking.sync();
    const { candidates } = this.ranking;
    for (let i = 0; i < candidates.length; i++) this.locate(candidates[i]!, reachMeters);
    this.ranking.sort();
    this.shadows.begin();
    const most = Math.min(candidates.length, LAMP_LIMITS.LAMP_SLOTS);
    for (this.count = 0; this.count < most && candidates[this.count]!.meters < Infinity; this.count++) {
      this.data ??= new StructData(lampStruct, LAMP_LIMITS.LAMP_SLOTS);
      this.write(candidates[this.count]!, this.data.at(this.count));
    }
    if (this.data && this.count > 0) this.buffer.write(this.data.floats, this.count * lampStruct.floats);
  }

  /** Call once Babylon has drawn the lamps' shadow maps. */
  gatherShadows(): void {
    this.shadows.gather();
  }

  /** Gives the shadows' memory back. */
  release(): void {
    this.shadows.texture.release();
  }

  private locate(lamp: Lamp, reachMeters: number): void {
    const { light, strength } = lamp.entry;
    const { world } = this.frame;
    const { eye } = this.view;
    lamp.meters = Infinity;
    if (!light.isEnabled() || !(light.getScaledIntensity() * strength > 0)) return;
    light.computeTransformedInformation();
    const range = light.falloffType === Light.FALLOFF_PHYSICAL ? Infinity : light.range;
    lamp.range = Math.min(range * world.metersPerUnit, LONGEST_RANGE_METERS);
    const meters = world
      .positionToRef(light.getAbsolutePosition(), lamp.position)
      .subtractInPlace(eye.position)
      .length();
    if (meters - lamp.range < reachMeters && eye.sees(lamp.position, lamp.range)) lamp.meters = meters;
  }

  private write({ entry, position, range }: Lamp, data: LampData): void {
    const { light, strength } = entry;
    const { world } = this.frame;
    const spot = light.getTypeID() === Light.LIGHTTYPEID_SPOTLIGHT ? (light as SpotLight) : undefined;
    const isStandard = light.falloffType === Light.FALLOFF_STANDARD;
    // Babylon's inverse square is in scene units.
    const scale = light.getScaledIntensity() * strength * (isStandard ? 1 : world.metersPerUnit ** 2);
    const halfAngle = spot ? spot.angle / 2 : Math.PI;
    if (spot) world.directionToRef(spot.parent ? spot.transformedDirection : spot.direction, axis).normalize();
    else axis.set(0, -1, 0);
    data
      .setVector("position", position)
      .set("range", range)
      .set("intensity", light.diffuse.r * scale, light.diffuse.g * scale, light.diffuse.b * scale)
      .set("falloff", falloffOf(light))
      .setVector("axis", axis)
      .set("halfAngle", halfAngle)
      .set("coneShape", isStandard ? (spot?.exponent ?? 0) : Math.cos((spot?.innerAngle ?? 0) / 2))
      .set("shadow", this.shadows.add(findShadowGenerator(light, this.view.camera), axis, halfAngle));
  }
}

function falloffOf({ falloffType }: Light): number {
  if (falloffType === Light.FALLOFF_STANDARD) return FALLOFF.FALLOFF_STANDARD;
  return falloffType === Light.FALLOFF_GLTF ? FALLOFF.FALLOFF_GLTF : FALLOFF.FALLOFF_PHYSICAL;
}
