import { Clamp } from "@babylonjs/core/Maths/math.scalar.functions.js";
import { Matrix, Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import type { Bindings, Frame, UniformsOf, View } from "@welkin/core";
import { FOG_LIMITS } from "../gridStruct.ts";
import { SHAPES, type FogVolume } from "./fogVolume.ts";
import { volumeStruct } from "./volumeStruct.ts";

const MOST_VOLUMES = 32;
/** A volume that gains or loses its place fades over this many frames. */
const FADE_FRAMES = 20;
/** A volume out of view still counts if a shadow this many times its radius would reach into view. */
const SHADOW_RADII = 4;

/** What a view knows of a volume. */
interface Candidate {
  readonly volume: FogVolume;
  readonly skyFromLocal: Matrix;
  readonly center: Vector3;
  radius: number;
  /** To its middle. It is infinite for one that is not to be drawn. */
  meters: number;
  /** From 0 to 1, or NaN where it may come or go at once because nobody has seen it. */
  presence: number;
}

const [localFromSky, shadowEnd] = [new Matrix(), new Vector3()];
const nearestFirst = (a: Candidate, b: Candidate): number => (a.meters === b.meters ? 0 : a.meters - b.meters);

/** Chooses the volumes that a view draws: the nearest in view, and those that are still fading out. */
export class Volumes {
  readonly bindings: Bindings;
  count = 0;
  private readonly uniforms: UniformsOf<typeof volumeStruct>;
  private candidates: Candidate[] = [];
  private newest: FogVolume | undefined;

  constructor(
    private readonly frame: Frame,
    view: View,
    private readonly volumes: readonly FogVolume[],
  ) {
    this.uniforms = view.arena.uniforms("fog volumes", volumeStruct, FOG_LIMITS.VOLUME_SLOTS);
    this.bindings = { volumes: this.uniforms };
  }

  /** Whether any of them adds fog or light. */
  get exist(): boolean {
    return this.volumes.some(isActive);
  }

  /** Returns how far the farthest of them extends. */
  select(view: View, limitMeters: number): number {
    this.enlist();
    for (const candidate of this.candidates) this.locate(candidate, view, limitMeters);
    this.candidates.sort(nearestFirst);
    let [rank, farthest] = [0, 0];
    this.count = 0;
    for (const candidate of this.candidates) {
      const isWanted = rank++ < MOST_VOLUMES;
      if (candidate.meters === Infinity) candidate.presence = NaN;
      else if (view.isCut || Number.isNaN(candidate.presence)) candidate.presence = Number(isWanted);
      else candidate.presence = Clamp(candidate.presence + (isWanted ? 1 : -1) / FADE_FRAMES);
      if (!(candidate.presence > 0) || this.count === FOG_LIMITS.VOLUME_SLOTS) continue;
      this.write(candidate);
      farthest = Math.max(farthest, candidate.meters + candidate.radius);
    }
    this.uniforms.upload();
    return farthest;
  }

  /** Follows the plugin's list, to which volumes are only appended. */
  private enlist(): void {
    const { volumes } = this;
    if (volumes.length === this.candidates.length && volumes.at(-1) === this.newest) return;
    const known = new Map(this.candidates.map((candidate) => [candidate.volume, candidate]));
    this.newest = volumes.at(-1);
    this.candidates = volumes.map(
      (volume) =>
        known.get(volume) ?? {
          volume,
          skyFromLocal: new Matrix(),
          center: new Vector3(),
          radius: 0,
          meters: 0,
          presence: NaN,
        },
    );
  }

  private locate(candidate: Candidate, { eye }: View, limitMeters: number): void {
    const { volume, skyFromLocal, center } = candidate;
    candidate.meters = Infinity;
    if (!isActive(volume)) return;
    this.frame.world.matrixToRef(volume.node.computeWorldMatrix(), skyFromLocal);
    skyFromLocal.setTranslation(skyFromLocal.getTranslationToRef(center).subtractInPlace(eye.position));
    let squares = 0;
    for (let i = 0; i < 11; i++) squares += (skyFromLocal.m[i] as number) ** 2;
    // A little over half the diagonal, for a cube that a parent's scaling has sheared.
    const radius = (candidate.radius = 0.6 * Math.sqrt(squares));
    this.frame.lighting.keyDirection.scaleToRef(-0.5 * SHADOW_RADII * radius, shadowEnd).addInPlace(center);
    const shows = eye.sees(center, radius) || eye.sees(shadowEnd, 0.5 * SHADOW_RADII * radius);
    if (shows && center.length() - radius < limitMeters && Math.abs(skyFromLocal.determinant()) > 0) {
      candidate.meters = center.length();
    }
  }

  private write({ volume, skyFromLocal, center, radius, presence }: Candidate): void {
    const [red, green, blue] = volume.emissionPerMeter;
    const height = Vector3.FromArrayToRef(skyFromLocal.m, 4, shadowEnd).length();
    this.uniforms
      .at(this.count++)
      .setArray("localFromSky", skyFromLocal.invertToRef(localFromSky).m)
      .set("bounds", center.x, center.y, center.z, radius)
      .setArray("albedo", volume.albedo)
      .set("extinction", volume.extinctionPerMeter * presence)
      .set("emission", red * presence, green * presence, blue * presence)
      .set("shape", SHAPES.indexOf(volume.shape))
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
