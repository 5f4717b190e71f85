import type { AbstractMesh } from "@babylonjs/core/Meshes/abstractMesh.js";
import { Kernel, type Contribution, type Frame, type SkyPlugin } from "@welkin/core";
import { resolvePrecipitation, type PrecipitationSettings, type Subset } from "@welkin/settings";
import { Bolt } from "./bolt/bolt.ts";
import { Drops } from "./drops/drops.ts";
import { Ground } from "./ground.ts";
import { Shelter } from "./shelter.ts";
import shelterShader from "./shelter.wgsl";

/** Rain and snow near the eye, lightning's bolts, and wet and snowy ground. */
export class PrecipitationPlugin implements SkyPlugin {
  readonly name = "precipitation";
  /** Which meshes keep rain and snow off what lies beneath them. All do, unless you replace this. */
  shelters: (mesh: AbstractMesh) => boolean = () => true;
  /** Which meshes get wet and snowy. It is asked when a mesh's material compiles, so replace it before that. */
  covers: (mesh: AbstractMesh) => boolean = () => true;
  private current: PrecipitationSettings;

  constructor(settings: Subset<PrecipitationSettings> = {}) {
    this.current = resolvePrecipitation(settings);
  }

  get settings(): PrecipitationSettings {
    return this.current;
  }

  /** Changes any subset of the settings. */
  set(changes: Subset<PrecipitationSettings>): void {
    this.current = resolvePrecipitation(changes, this.current);
  }

  /** @internal */
  async attach(frame: Frame): Promise<Contribution> {
    const kernel = await Kernel.compile(frame.gpu, "shelter", shelterShader);
    frame.takesWeather = (mesh) => this.covers(mesh);
    // Each is one mesh, which every camera sets up for itself just before it draws.
    const meshes = [new Drops(frame), new Bolt(frame)];
    return { sceneTasks: [new Ground(frame, this), new Shelter(frame, this, kernel)], viewTasks: () => meshes };
  }
}
