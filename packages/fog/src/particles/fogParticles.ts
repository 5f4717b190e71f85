import type { IParticleSystem } from "@babylonjs/core/Particles/IParticleSystem.js";
import { check, Handle, group, numberIn, type Roster } from "@welkin/settings";
import * as v from "valibot";

export interface FogParticlesOptions {
  /** Multiplies their light in the fog. At 1, the default, each shines as a square of its color and size would. */
  readonly strength?: number;
}

const live = { strength: v.optional(numberIn(0, 1e6), 1) };
const options = group(live);
const isSystem = (input: unknown): boolean =>
  typeof (input as Partial<IParticleSystem> | null)?.getActiveCount === "function";
const particleSystem = v.custom<IParticleSystem>(isSystem, "a ParticleSystem or a GPUParticleSystem");

/** A particle system that glows into the fog. */
export class FogParticles extends Handle {
  declare strength: number;
  readonly system: IParticleSystem;

  /** @internal A system that is added again replaces its first entry. */
  constructor(system: IParticleSystem, given: FogParticlesOptions, systems: Roster<FogParticles>) {
    check(particleSystem, system, "particles");
    const checked = check(options, given, "particles");
    super(systems, system, live, checked, "particles", true);
    this.system = system;
  }
}
