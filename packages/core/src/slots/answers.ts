import type { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import type { AbstractMesh } from "@babylonjs/core/Meshes/abstractMesh.js";
import type { Contribution } from "../api/plugin.ts";
import type { Problem } from "../diagnosis/diagnosis.ts";
import { BARE_PLANET, type Planet } from "../light/planet.ts";

/** The slots on the CPU: each is what all the plugins' answers come to. */
export class Answers {
  readonly contributions: Contribution[] = [];
  private carriers: Contribution[] | undefined;

  get problems(): Problem[] {
    return this.contributions.flatMap((each) => each.problem?.() ?? []);
  }

  /** As `problems.length`, with no list made in each frame. */
  get problemCount(): number {
    let count = 0;
    for (const each of this.contributions) count += Number(each.problem?.() !== undefined);
    return count;
  }

  get planet(): Planet {
    let planet = BARE_PLANET;
    for (const each of this.contributions) planet = each.planet?.() ?? planet;
    return planet;
  }

  get keyTransmittance(): number {
    let product = 1;
    for (const each of this.contributions) product *= each.keyTransmittance?.() ?? 1;
    return product;
  }

  get viewDistanceMeters(): number {
    let least = Infinity;
    for (const each of this.contributions) least = Math.min(least, each.viewDistanceMeters?.() ?? Infinity);
    return least;
  }

  get lightsScene(): boolean {
    return this.contributions.some((each) => each.lightsScene?.());
  }

  get hasIndoors(): boolean {
    return this.contributions.some((each) => each.hasIndoors?.());
  }

  isIndoors(position: Vector3): boolean {
    return this.contributions.some((each) => each.isIndoors?.(position));
  }

  opennessOf(mesh: AbstractMesh): number | undefined {
    for (const each of (this.carriers ??= this.contributions.filter((any) => "opennessOf" in any))) {
      const openness = each.opennessOf!(mesh);
      if (openness !== undefined) return openness;
    }
    return undefined;
  }

  coversMesh(mesh: AbstractMesh): boolean {
    return this.contributions.every((each) => each.coversMesh?.(mesh) ?? true);
  }
}
