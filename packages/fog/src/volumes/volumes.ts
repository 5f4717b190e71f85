import { Clamp } from "@babylonjs/core/Maths/math.scalar.functions.js";
import { Matrix, Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import type { Arena, Bindings, Eye, Frame, UniformsOf } from "@welkin/plugin";
import type { Roster } from "@welkin/settings";
import { FOG_SHAPES } from "../settings.ts";
import { Ranking, type Candidate } from "../ranking.ts";
import type { FogVolume } from "./fogVolume.ts";
import { VOLUME_LIMITS, volumeStruct } from "./volumeStruct.ts";

const { VOLUME_SLOTS } = VOLUME_LIMITS;
const MOST_VOLUMES = VOLUME_SLOTS / 2;
/** A volume that gains or loses its place fades over this many frames. */
const FADE_FRAMES = 20;
/** A volume out of view still counts if a shadow this many times its radius would reach into view. */
const SHADOW_RADII = 4;

interface Volume extends Candidate<FogVolume> {
  readonly skyFromLocal: Matrix;
  readonly center: Vector3;
  radius: number;
  /** From 0 to 1, or NaN where it may come or go at once because nobody has seen it. */
  presence: number;
}

export type Lookout = Pick<Eye, "position" | "sees">;

const [localFromSky, shadowEnd, upAxis] = [new Matrix(), new Vector3(), new Vector3()];

/** Chooses the volumes that a view draws: the nearest in view, and those that are still fading out. */
export class Volumes {
  readonly bindings: Bindings;
  count = 0;
  private readonly uniforms: UniformsOf<typeof volumeStruct>;
  private readonly ranking: Ranking<FogVolume, Volume>;

  constructor(
    private readonly frame: Frame,
    arena: Arena,
    private readonly volumes: Roster<FogVolume>,
  ) {
    this.uniforms = arena.uniforms("fog volumes", volumeStruct, VOLUME_SLOTS);
    this.bindings = { volumes: this.uniforms };
    this.ranking = new Ranking(volumes, (entry) => ({
      entry,
      meters: Infinity,
      skyFromLocal: new Matrix(),
      center: new Vector3(),
      radius: NaN,
      presence: NaN,
    }));
  }

  /** Whether any of them adds fog or light. */
  get exist(): boolean {
    return this.volumes.list.some(isActive);
  }

  /** Finds those in view. Returns how far the farthest that may be drawn extends. */
  rank(eye: Lookout, limitMeters: number): number {
    this.ranking.sync();
    const { candidates } = this.ranking;
    for (let i = 0; i < candidates.length; i++) this.locate(candidates[i]!, eye, limitMeters);
    this.ranking.sort();
    let farthest = 0;
    for (let i = 0; i < Math.min(candidates.length, VOLUME_SLOTS) && candidates[i]!.meters < Infinity; i++)
      farthest = Math.max(farthest, candidates[i]!.meters + candidates[i]!.radius);
    return farthest;
  }

  /** Uploads the nearest. They fade in and out as they change places, but for a reset. Returns whether any differs. */
  select(isReset: boolean): boolean {
    const { candidates } = this.ranking;
    const lastCount = this.count;
    this.count = 0;
    for (let rank = 0; rank < candidates.length; rank++) {
      const candidate = candidates[rank]!;
      const isWanted = rank < MOST_VOLUMES;
      if (candidate.meters === Infinity) candidate.presence = NaN;
      else if (isReset || Number.isNaN(candidate.presence)) candidate.presence = Number(isWanted);
      else candidate.presence = Clamp(candidate.presence + (isWanted ? 1 : -1) / FADE_FRAMES);
      if (candidate.presence > 0 && this.count < VOLUME_SLOTS) this.write(candidate);
    }
    return this.uniforms.upload() || this.count !== lastCount;
  }

  private locate(candidate: Volume, eye: Lookout, limitMeters: number): void {
    const { entry: volume, skyFromLocal, center } = candidate;
    candidate.meters = Infinity;
    if (!isActive(volume)) return;
    this.frame.world.matrixToRef(volume.node.computeWorldMatrix(), skyFromLocal);
    skyFromLocal.setTranslation(skyFromLocal.getTranslationToRef(center).subtractInPlace(eye.position));
    let squares = 0;
    for (let i = 0; i < 11; i++) squares += (skyFromLocal.m[i] as number) ** 2;
    // A little over half the diagonal, for a cube that a parent's scaling has sheared.
    const radius = (candidate.radius = 0.6 * Math.sqrt(squares));
    this.frame.lights.keyDirection.scaleToRef(-0.5 * SHADOW_RADII * radius, shadowEnd).addInPlace(center);
    const shows = eye.sees(center, radius) || eye.sees(shadowEnd, 0.5 * SHADOW_RADII * radius);
    if (shows && center.length() - radius < limitMeters && Math.abs(skyFromLocal.determinant()) > 0) {
      candidate.meters = center.length();
    }
  }

  private write({ entry: volume, skyFromLocal, center, radius, presence }: Volume): void {
    const emission = volume.emissionPerMeter;
    const height = Vector3.FromArrayToRef(skyFromLocal.m, 4, upAxis).length();
    this.uniforms
      .at(this.count++)
      .setArray("localFromSky", skyFromLocal.invertToRef(localFromSky).m)
      .set("bounds", center.x, center.y, center.z, radius)
      .setArray("albedo", volume.albedo)
      .set("extinction", volume.extinctionPerMeter * presence)
      .set("emission", emission[0] * presence, emission[1] * presence, emission[2] * presence)
      .set("shape", FOG_SHAPES.indexOf(volume.shape))
      .set("edgeFade", volume.edgeFade)
      .set("thinning", height / (volume.falloffMeters ?? Infinity))
      .set("noise", volume.noise)
      .set("noiseMeters", volume.noiseMeters)
      .set("multipleScattering", volume.multipleScattering);
  }
}

function isActive({ node, extinctionPerMeter, emissionPerMeter }: FogVolume): boolean {
  return (
    node.isEnabled() &&
    (extinctionPerMeter !== 0 || emissionPerMeter[0] + emissionPerMeter[1] + emissionPerMeter[2] > 0)
  );
}
