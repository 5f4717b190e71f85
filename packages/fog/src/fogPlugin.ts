import type { PointLight } from "@babylonjs/core/Lights/pointLight.js";
import type { SpotLight } from "@babylonjs/core/Lights/spotLight.js";
import type { IParticleSystem } from "@babylonjs/core/Particles/IParticleSystem.js";
import type { Contribution, Frame, Lookup, SkyPlugin, Task, View } from "@welkin/plugin";
import { check, checkInService, Roster, serveScene, type Subset } from "@welkin/settings";
import { Froxels } from "./froxels.ts";
import { Haze } from "./haze.ts";
import fogInject from "./inject.wgsl";
import fogIntegrate from "./integrate.wgsl";
import { FogLight, type FogLightOptions } from "./lamps/fogLight.ts";
import { Lamps, lampShaders } from "./lamps/lamps.ts";
import { lookup } from "./lookup/lookup.ts";
import { FogParticles, type FogParticlesOptions } from "./particles/fogParticles.ts";
import { Glow } from "./particles/glow.ts";
import glowSplat from "./particles/splat.wgsl";
import glowSpread from "./particles/spread.wgsl";
import { fogSchema, resolveFog, type FogSettings } from "./settings.ts";
import { FogVolume, type FogVolumeOptions } from "./volumes/fogVolume.ts";
import { VolumePanorama } from "./volumes/panorama.ts";
import fogPanorama from "./volumes/panorama.wgsl";
import { Volumes } from "./volumes/volumes.ts";

/** Height haze, fog volumes, and the lamps and particles that light them. */
export class FogPlugin implements SkyPlugin {
  readonly name = "fog";
  /** @internal */
  readonly lookup: Lookup = lookup;
  private current: FogSettings;
  private frame: Frame | undefined;
  /** @internal */
  readonly volumes = new Roster<FogVolume>();
  private readonly lights = new Roster<FogLight>();
  private readonly particles = new Roster<FogParticles>();

  constructor(settings: Subset<FogSettings> = {}) {
    this.current = resolveFog(settings);
  }

  /** Those in force. `set` changes them. */
  get settings(): FogSettings {
    return this.current;
  }

  /** Changes any subset of the settings. */
  set(changes: Subset<FogSettings>): void {
    checkInService(this, "fog.set");
    this.current = resolveFog(changes, this.current);
    this.frame?.invalidate();
  }

  /** Adds a body of fog. It fills the cube from -0.5 to 0.5 of its node. */
  addVolume(options: FogVolumeOptions): FogVolume {
    checkInService(this, "fog.addVolume");
    return new FogVolume(options, this.volumes);
  }

  /** Makes a lamp light the fog, with its own falloff, cone or IES profile, projection texture and shadow map. */
  addLight(light: PointLight | SpotLight, options: FogLightOptions = {}): FogLight {
    checkInService(this, "fog.addLight");
    return new FogLight(light, options, this.lights);
  }

  /** Makes a `ParticleSystem` or a `GPUParticleSystem` glow into the fog around it. */
  addParticles(system: IParticleSystem, options: FogParticlesOptions = {}): FogParticles {
    checkInService(this, "fog.addParticles");
    return new FogParticles(system, options, this.particles);
  }

  /** @internal */
  checkSettings(settings: unknown, path: string): void {
    check(fogSchema, settings, path);
  }

  async attach(frame: Frame): Promise<Contribution> {
    this.frame = frame;
    const rosters = [this.volumes, this.lights, this.particles];
    for (const roster of rosters) frame.arena.own(serveScene(roster, frame.scene));
    const kernels = await frame.compile({
      fogInject,
      fogIntegrate,
      fogPanorama,
      ...lampShaders,
      glowSplat,
      glowSpread,
    });
    const haze = new Haze(frame, this);
    const viewTasks = (view: View): Task[] => [
      new Froxels(frame, view, kernels, {
        haze,
        volumes: new Volumes(frame, view.arena, this.volumes),
        lamps: new Lamps(frame, view, this.lights, kernels),
        glow: new Glow(frame, view, this.particles, kernels),
      }),
    ];
    const noFroxels = {
      problem: "Fog volumes, and lamps and particles in the fog, do not show at this quality.",
      remedy: 'Use "medium" or higher, or any quality whose fog.slices is above 0.',
      object: this,
    };
    const needsFroxels = (): boolean => rosters.some(({ list }) => list.length > 0);
    return {
      problem: () => (frame.quality.fog.slices === 0 && needsFroxels() ? noFroxels : undefined),
      viewDistanceMeters: () => this.current.viewDistanceMeters ?? Infinity,
      sceneTasks: [haze, new VolumePanorama(frame, this.volumes, kernels.fogPanorama)],
      viewTasks,
      reflectionTasks: viewTasks,
    };
  }
}
