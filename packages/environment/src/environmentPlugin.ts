import type { Contribution, Frame, SkyPlugin } from "@welkin/plugin";
import { Environment, environmentShaders } from "./environment.ts";

/** Lights the scene with the sky, whichever plugins draw that. */
export class EnvironmentPlugin implements SkyPlugin {
  readonly name = "environment";

  async attach(frame: Frame): Promise<Contribution> {
    const environment = new Environment(frame, await frame.compile(environmentShaders));
    return { sceneTasks: [environment], lightsScene: () => environment.lightsScene };
  }
}
