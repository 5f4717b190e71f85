import type { AbstractMesh } from "@babylonjs/core/Meshes/abstractMesh.js";
import { Streaks, type Contribution, type Frame, type Lookup, type SkyPlugin } from "@welkin/plugin";
import { callback, check, checkInService, type Subset } from "@welkin/settings";
import { cloudscapes } from "@welkin/weather";
import { Drops } from "./drops/drops.ts";
import drops from "./drops/drops.wgsl";
import { Ground } from "./ground.ts";
import { GroundMap } from "./groundMap.ts";
import groundMap from "./groundMap.wgsl";
import { lookup } from "./lookup.ts";
import { precipitationSchema, resolvePrecipitation, type PrecipitationSettings } from "./settings.ts";
import shelterProbes from "./shelter/probes.wgsl";
import { Shelter } from "./shelter/shelter.ts";
import shelter from "./shelter/shelter.wgsl";

const meshTest = callback<(mesh: AbstractMesh) => boolean>("a function that takes a mesh and returns true or false");

/** Rain and snow near the eye, and wet and snowy ground. */
export class PrecipitationPlugin implements SkyPlugin {
  readonly name = "precipitation";
  /** @internal */
  readonly lookup: Lookup = lookup;
  private isShelter: (mesh: AbstractMesh) => boolean = () => true;
  private isCovered: (mesh: AbstractMesh) => boolean = () => true;
  private current: PrecipitationSettings;

  constructor(settings: Subset<PrecipitationSettings> = {}) {
    this.current = resolvePrecipitation(settings);
  }

  /** Those in force. `set` changes them. */
  get settings(): PrecipitationSettings {
    return this.current;
  }

  /** Which meshes keep rain and snow off what lies beneath them. All do, unless you replace this. */
  get shelters(): (mesh: AbstractMesh) => boolean {
    return this.isShelter;
  }

  set shelters(test: (mesh: AbstractMesh) => boolean) {
    checkInService(this, "precipitation.shelters");
    this.isShelter = check(meshTest, test, "precipitation.shelters");
  }

  /** Which meshes get wet and snowy. It is asked when a mesh's material compiles, so replace it before that. */
  get covers(): (mesh: AbstractMesh) => boolean {
    return this.isCovered;
  }

  set covers(test: (mesh: AbstractMesh) => boolean) {
    checkInService(this, "precipitation.covers");
    this.isCovered = check(meshTest, test, "precipitation.covers");
  }

  /** Changes any subset of the settings. */
  set(changes: Subset<PrecipitationSettings>): void {
    checkInService(this, "precipitation.set");
    this.current = resolvePrecipitation(changes, this.current);
  }

  /** @internal */
  checkSettings(settings: unknown, path: string): void {
    check(precipitationSchema, settings, path);
  }

  async attach(frame: Frame): Promise<Contribution> {
    const kernels = await frame.compile({ shelter, shelterProbes, groundMap });
    const roofs = new Shelter(frame, this, kernels);
    const streaks = new Streaks(frame, "drops", { shader: drops, leastRadiusPixels: 0.9 });
    return {
      beforeCameras: [roofs],
      sceneTasks: [new Ground(frame, this), new GroundMap(frame, cloudscapes.get(frame.weather)!, kernels.groundMap)],
      viewTasks: (view) => [new Drops(frame, view, streaks), streaks],
      coversMesh: (mesh) => this.covers(mesh),
      opennessOf: (mesh) => roofs.carriers.opennessOf(mesh),
    };
  }
}
