import { compileKernels, type Contribution, type Frame, type SkyPlugin } from "@welkin/core";
import { resolveAtmosphere, type AtmosphereChoice, type AtmosphereSettings } from "@welkin/settings";
import { AirTable } from "./airTable.ts";
import airTable from "./airTable.wgsl";
import celestial from "./celestial/celestial.wgsl";
import diffuseLight from "./diffuseLight.wgsl";
import { Environment, environmentShaders } from "./environment/environment.ts";
import { Medium } from "./medium.ts";
import { MediumTables } from "./mediumTables.ts";
import transmittance from "./transmittance.wgsl";

/** The sky, the sun, moon and stars, aerial perspective, and the environment light. */
export class AtmospherePlugin implements SkyPlugin {
  readonly name = "atmosphere";
  private current: AtmosphereSettings;
  private frame: Frame | undefined;

  constructor(settings: AtmosphereChoice = {}) {
    this.current = resolveAtmosphere(settings);
  }

  get settings(): AtmosphereSettings {
    return this.current;
  }

  /** Changes any subset of the settings, or all of them to those of a shipped medium. */
  set(changes: AtmosphereChoice): void {
    this.current = resolveAtmosphere(changes, this.current);
    const { frame } = this;
    if (!frame) return;
    // The lights are worked out ahead of the tables, and must not lag a frame behind them.
    frame.planet = new Medium(this.current, frame.weather.look.haze);
    frame.cut();
  }

  /** @internal */
  async attach(frame: Frame): Promise<Contribution> {
    this.frame = frame;
    const kernels = await compileKernels(frame.gpu, { transmittance, diffuseLight, airTable, ...environmentShaders });
    const tables = new MediumTables(frame, kernels, this);
    return {
      sceneTasks: [tables, new Environment(frame, kernels)],
      viewTasks: (view) => [new AirTable(frame, view, kernels.airTable, tables)],
      celestial,
    };
  }
}
