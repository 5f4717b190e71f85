import { Light } from "@babylonjs/core/Lights/light.js";
import type { SpotLight } from "@babylonjs/core/Lights/spotLight.js";
import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { clusterOf, findShadowGenerator } from "@welkin/babylon";
import { StructData, type Bindings, type Frame, type Kernel, type Storage, type View } from "@welkin/plugin";
import type { Roster } from "@welkin/settings";
import cookie from "./cookie.wgsl";
import cookieMip from "./cookieMip.wgsl";
import iesProfile from "./iesProfile.wgsl";
import lampShadow from "./lampShadow.wgsl";
import { Ranking, type Candidate } from "../ranking.ts";
import { writeCone } from "./cone.ts";
import { Cookies } from "./cookies.ts";
import type { FogLight } from "./fogLight.ts";
import { IesProfiles } from "./iesProfiles.ts";
import { LampShadows } from "./lampShadows.ts";
import { FALLOFF, LAMP_KINDS, LAMP_LIMITS, lampStruct } from "./lampStruct.ts";

export const lampShaders = { lampShadow, cookie, cookieMip, iesProfile };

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
  private readonly cookies: Cookies;
  private readonly profiles: IesProfiles;
  private readonly ranking: Ranking<FogLight, Lamp>;

  constructor(
    private readonly frame: Frame,
    private readonly view: View,
    private readonly lights: Roster<FogLight>,
    kernels: Record<keyof typeof lampShaders, Kernel>,
  ) {
    this.buffer = view.arena.storage("lamps");
    this.shadows = new LampShadows(frame, view.arena, kernels.lampShadow);
    this.cookies = new Cookies(frame, view.arena, kernels);
    this.profiles = new IesProfiles(view.arena, kernels.iesProfile);
    this.bindings = {
      lamps: this.buffer,
      lampShadows: this.shadows.texture,
      iesProfiles: this.profiles.texture,
      ...this.cookies.bindings,
    };
    this.ranking = new Ranking(lights, (entry) => ({ entry, meters: Infinity, position: new Vector3(), range: NaN }));
  }

  get exist(): boolean {
    return this.lights.size > 0;
  }

  /** Finds those that reach into view. Returns whether there are any. */
  rank(reachMeters: number): boolean {
    this.ranking.sync();
    const { candidates } = this.ranking;
    for (let i = 0; i < candidates.length; i++) this.locate(candidates[i]!, reachMeters);
    this.ranking.sort();
    return candidates.length > 0 && candidates[0]!.meters < Infinity;
  }

  /** Uploads the nearest. */
  select(): void {
    const { candidates } = this.ranking;
    this.shadows.begin();
    this.cookies.begin();
    this.profiles.begin();
    const most = Math.min(candidates.length, LAMP_LIMITS.LAMP_SLOTS);
    for (this.count = 0; this.count < most && candidates[this.count]!.meters < Infinity; this.count++) {
      this.data ??= new StructData(lampStruct, LAMP_LIMITS.LAMP_SLOTS);
      this.write(candidates[this.count]!, this.data.at(this.count));
    }
    if (this.data && this.count > 0) this.buffer.write(this.data.floats, this.count * lampStruct.floats);
  }

  /** Call once Babylon has drawn the lamps' shadow maps, and any textures of theirs that it renders. */
  gather(): void {
    this.shadows.gather();
    this.cookies.gather();
    this.profiles.gather();
  }

  /** Gives the textures' memory back. */
  release(): void {
    this.shadows.release();
    this.cookies.release();
    this.profiles.texture.release();
  }

  private locate(lamp: Lamp, reachMeters: number): void {
    const { light, strength } = lamp.entry;
    const { world } = this.frame;
    const { eye } = this.view;
    lamp.meters = Infinity;
    if (!this.frame.scene.lightsEnabled || !light.isEnabled() || !(light.getScaledIntensity() * strength > 0)) return;
    const cluster = clusterOf(light);
    if (cluster && !cluster.isEnabled()) return;
    light.computeTransformedInformation();
    const range =
      light.falloffType === Light.FALLOFF_PHYSICAL ? Infinity : Math.min(light.range, cluster?.maxRange ?? Infinity);
    lamp.range = Math.min(range * world.metersPerUnit, LONGEST_RANGE_METERS);
    const meters = world
      .positionToRef(light.getAbsolutePosition(), lamp.position)
      .subtractInPlace(eye.position)
      .length();
    if (meters - lamp.range < reachMeters && eye.sees(lamp.position, lamp.range)) lamp.meters = meters;
  }

  private write({ entry, position, range }: Lamp, data: LampData): void {
    const { light, strength } = entry;
    const falloff = falloffOf(light);
    // Babylon's inverse square is in scene units.
    const perSquareUnit = falloff === FALLOFF.FALLOFF_STANDARD ? 1 : this.frame.world.metersPerUnit ** 2;
    const scale = light.getScaledIntensity() * strength * perSquareUnit;
    data
      .setVector("position", position)
      .set("range", range)
      .set("intensity", light.diffuse.r * scale, light.diffuse.g * scale, light.diffuse.b * scale)
      .set("falloff", falloff);
    if (light.getTypeID() === Light.LIGHTTYPEID_SPOTLIGHT) {
      this.writeSpot(light as SpotLight, data);
    } else {
      data.set("kind", LAMP_KINDS.POINT_LIGHT).set("profile", -1);
      this.writeShadow(light, axis.set(0, -1, 0), Math.PI, data);
    }
  }

  private writeSpot(spot: SpotLight, data: LampData): void {
    const profile = this.profiles.add(spot.iesProfileTexture);
    const projector = this.cookies.add(spot);
    data.set("profile", profile).set("projector", projector);
    this.frame.world.directionToRef(spot.parent ? spot.transformedDirection : spot.direction, axis).normalize();
    // A profile shines outside the cone, so it needs the shadow map out to its corners.
    const corner = Math.atan(Math.SQRT2 * Math.tan(((spot.shadowAngleScale || 1) * spot.angle) / 2));
    const hasShadows = this.writeShadow(spot, axis, profile < 0 ? spot.angle / 2 : Math.abs(corner), data);
    writeCone(spot, falloffOf(spot), hasShadows, profile >= 0 || projector >= 0, data);
  }

  /** Returns whether the lamp has shadows in the fog. */
  private writeShadow(light: Light, axis: Vector3, halfAngle: number, data: LampData): boolean {
    const layer = this.shadows.add(findShadowGenerator(light, this.view.camera), axis, halfAngle);
    data.setVector("axis", axis).set("shadow", layer).set("shadowAngle", halfAngle);
    return layer >= 0;
  }
}

function falloffOf({ falloffType }: Light): number {
  if (falloffType === Light.FALLOFF_STANDARD) return FALLOFF.FALLOFF_STANDARD;
  return falloffType === Light.FALLOFF_GLTF ? FALLOFF.FALLOFF_GLTF : FALLOFF.FALLOFF_PHYSICAL;
}
