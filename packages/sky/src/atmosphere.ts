import { AtmospherePlugin as Air } from "@welkin/atmosphere";
import { CelestialPlugin } from "@welkin/celestial";
import { EnvironmentPlugin } from "@welkin/environment";
import type { SkyPlugin } from "@welkin/plugin";

export type { AtmosphereChoice, AtmosphereSettings } from "@welkin/atmosphere";

/** The sky, the sun, moon and stars, aerial perspective, and the environment light. */
export class AtmospherePlugin extends Air {
  /** @internal */
  readonly includes: readonly SkyPlugin[] = [new CelestialPlugin(), new EnvironmentPlugin()];
}
