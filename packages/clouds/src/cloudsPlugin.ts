import type { Contribution, Frame, Lookup, SkyPlugin, View } from "@welkin/plugin";
import { amend, check, checkInService, flag, group, isSame, Roster, serveScene, type Subset } from "@welkin/settings";
import { cloudscapes, type Vector } from "@welkin/weather";
import { DistantClouds } from "./globe/distant.ts";
import distantClouds from "./globe/distant.wgsl";
import { ViewTangent } from "./globe/viewTangent.ts";
import cloudMinmod from "./image/minmod.wgsl";
import { CloudImage } from "./image/cloudImage.ts";
import cloudRescale from "./image/rescale.wgsl";
import cloudResiduals from "./image/residuals.wgsl";
import cloudResolve from "./image/resolve.wgsl";
import { lookup } from "./lookup/lookup.ts";
import { Panorama } from "./panorama.ts";
import cloudPanorama from "./panorama.wgsl";
import { Places } from "./place/places.ts";
import { cloudsSchema, resolveClouds, type CloudSettings } from "./settings.ts";
import { Shadows } from "./shadows.ts";
import cloudShadows from "./shadows.wgsl";
import { Shafts } from "./shafts.ts";
import lightShafts from "./shafts.wgsl";
import { Decks } from "./shape/decks.ts";
import { globeNoiseShaders, noiseShaders, noisesOf } from "./shape/noise.ts";
import { Seed } from "./shape/seed.ts";
import cloudCompose from "./trace/compose.wgsl";
import cloudLight from "./trace/light.wgsl";
import cloudMarch from "./trace/march.wgsl";
import { Variants } from "./variants.ts";
import { CloudVolume, type CloudFormOptions, type CloudVolumeOptions } from "./volumes/cloudVolume.ts";
import { cloudsOnNodes } from "./volumes/onNodes.ts";
import { Volumes } from "./volumes/volumes.ts";

const flashSchema = group({ hasBolt: flag });

/** The weather's cloud layers, voxel clouds, their shadows, and light shafts. */
export class CloudsPlugin implements SkyPlugin {
  readonly name = "clouds";
  /** @internal */
  readonly lookup: Lookup = lookup;
  private current: CloudSettings;
  private frame: Frame | undefined;
  /** @internal */
  readonly volumes = new Roster<CloudVolume>();

  constructor(settings: Subset<CloudSettings> = {}) {
    this.current = resolveClouds(settings);
  }

  /** Those in force. `set` changes them. */
  get settings(): CloudSettings {
    return this.current;
  }

  /** Changes any subset of the settings. */
  set(changes: Subset<CloudSettings>): void {
    checkInService(this, "clouds.set");
    const next = resolveClouds(changes, this.current);
    if (isSame(next, this.current)) return;
    this.current = next;
    this.frame?.cut();
  }

  /** Adds a cloud from spheres and boxes, from a mesh, or from a grid of densities that fills its node's unit cube. */
  addVolume(options: CloudFormOptions | CloudVolumeOptions): CloudVolume {
    checkInService(this, "clouds.addVolume");
    return new CloudVolume(options, this.volumes);
  }

  /** Lights the clouds from within, and the ground below, within the sky's limits on flashes. */
  flash(position: Vector, options: { readonly hasBolt?: boolean } = {}): void {
    checkInService(this, "clouds.flash");
    this.frame?.weather.strike(position, amend(flashSchema, { hasBolt: false }, options, "options").hasBolt);
  }

  /** @internal */
  checkSettings(settings: unknown, path: string): void {
    check(cloudsSchema, settings, path);
  }

  async attach(frame: Frame): Promise<Contribution> {
    this.frame = frame;
    frame.arena.own(serveScene(this.volumes, frame.scene));
    const cloudscape = cloudscapes.get(frame.weather)!;
    cloudscape.voxelClouds.onNodes = cloudsOnNodes(this.volumes, cloudscape.space);
    const shaders = {
      ...noiseShaders,
      cloudShadows,
      cloudPanorama,
      cloudMarch,
      cloudLight,
      cloudCompose,
      cloudResiduals,
      cloudMinmod,
      cloudResolve,
      cloudRescale,
      lightShafts,
    };
    const { figure } = cloudscape.space;
    const [kernels, ofGlobe] = await Promise.all([
      frame.compile(shaders),
      figure && frame.compile({ ...globeNoiseShaders, distantClouds }),
    ]);
    const seed = new Seed(frame);
    const readers = [kernels.cloudMarch, kernels.cloudLight, kernels.cloudShadows];
    const variants = new Variants(frame, cloudscape, readers, ofGlobe?.distantClouds);
    const volumes = new Volumes(frame, cloudscape, variants);
    const places = new Places(frame, cloudscape, variants);
    const noises = noisesOf(frame, { ...kernels, ...ofGlobe }, seed, cloudscape);
    const decks = new Decks(frame, this, { cloudscape, variants, noises, volumes, places });
    const distantOf = (view?: View): DistantClouds | undefined =>
      ofGlobe && new DistantClouds(frame, view, decks, ofGlobe.distantClouds);
    const distantPanorama = distantOf();
    return {
      keyTransmittance: () => 1 - decks.overcast,
      sceneTasks: present([
        seed,
        variants,
        volumes,
        places,
        ...noises,
        decks,
        new Shadows(frame, decks, kernels.cloudShadows),
        distantPanorama,
        new Panorama(frame, decks, kernels, distantPanorama?.handover),
      ]),
      viewTasks: (view) => {
        const distant = distantOf(view);
        return present([
          figure && new ViewTangent(frame, figure),
          distant,
          new Shafts(frame, view, decks, kernels.lightShafts),
          new CloudImage(frame, view, decks, kernels, distant?.handover),
        ]);
      },
    };
  }
}

/** Only a globe has some of the parts. */
const present = <T>(parts: readonly (T | undefined)[]): T[] => parts.filter((part) => part !== undefined);
