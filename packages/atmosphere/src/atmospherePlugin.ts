import type { Contribution, Frame, Lookup, SkyPlugin } from "@welkin/plugin";
import { check, checkInService, isSame } from "@welkin/settings";
import airSegments from "./airSegments.wgsl";
import { airTableTasks } from "./airTable.ts";
import airTable from "./airTable.wgsl";
import { DiffuseLight } from "./diffuseLight.ts";
import diffuseLight from "./diffuseLight.wgsl";
import diffuseUpsample from "./diffuseUpsample.wgsl";
import { lookup } from "./lookup/lookup.ts";
import { atmosphereSchema, resolveAtmosphere, type AtmosphereChoice, type AtmosphereSettings } from "./settings.ts";
import { Transmittance } from "./transmittance.ts";
import transmittance from "./transmittance.wgsl";

/** The planet and its air: the sky's color, aerial perspective, and the ground out to the horizon. */
export class AtmospherePlugin implements SkyPlugin {
  readonly name = "atmosphere";
  /** @internal */
  readonly lookup: Lookup = lookup;
  private current: AtmosphereSettings;
  private frame: Frame | undefined;

  constructor(settings: AtmosphereChoice = {}) {
    this.current = resolveAtmosphere(settings);
  }

  /** Those in force. `set` changes them. */
  get settings(): AtmosphereSettings {
    return this.current;
  }

  /** Changes any subset of the settings, or all of them to those of a shipped medium. */
  set(changes: AtmosphereChoice): void {
    checkInService(this, "atmosphere.set");
    const next = resolveAtmosphere(changes, this.current);
    if (isSame(next, this.current)) return;
    this.current = next;
    this.frame?.cut();
  }

  /** @internal */
  checkSettings(settings: unknown, path: string): void {
    check(atmosphereSchema, settings, path);
  }

  async attach(frame: Frame): Promise<Contribution> {
    this.frame = frame;
    const kernels = await frame.compile({ transmittance, diffuseLight, diffuseUpsample, airSegments, airTable });
    const direct = new Transmittance(frame, kernels.transmittance, this);
    const diffuse = new DiffuseLight(frame, kernels, direct);
    const segments = frame.arena.texture("air segments");
    return {
      sceneTasks: [direct, diffuse],
      viewTasks: (view) => airTableTasks(frame, view, { kernels, diffuse, segments }),
      planet: () => direct.medium,
    };
  }
}
