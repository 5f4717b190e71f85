import { SettingsError, type WeatherChoice, type WeatherPreset } from "@welkin/settings";
import type { Space } from "../space.ts";
import { CoverMap, type CoverMapOptions } from "./coverMap.ts";
import { Region, regionStateOf, type RegionHost, type RegionOptions } from "./region.ts";
import { MOST_REGIONS, type RegionState } from "./regionState.ts";

/** A weather's regions and maps. */
export class Places implements RegionHost {
  /** The oldest first. Each list is replaced when it changes. */
  regions: readonly Region[] = Object.freeze([]);
  maps: readonly CoverMap[] = Object.freeze([]);
  /** Counts the times that clouds came or went at a stroke. */
  revision = 0;

  constructor(
    readonly space: Space,
    private readonly now: () => number,
    readonly resolve: (choice: WeatherChoice, path: string) => WeatherPreset,
    /** Is called after any change. */
    readonly move: () => void,
  ) {}

  get seconds(): number {
    return this.now();
  }

  addRegion(options: RegionOptions): Region {
    const id = Math.max(-1, ...this.regions.map(({ state }) => state.id)) + 1;
    const region = new Region(regionStateOf(options, id, this), this);
    if (this.regions.length >= MOST_REGIONS)
      throw new SettingsError(`weather.addRegion cannot add more than ${MOST_REGIONS} regions. Dispose one first.`);
    this.regions = Object.freeze([...this.regions, region]);
    this.revise();
    return region;
  }

  setMap(options: CoverMapOptions): CoverMap {
    return this.hold(CoverMap.of(options, this.space));
  }

  /** Disposes all that it has, and takes these instead. */
  restore(regions: readonly RegionState[], maps: readonly CoverMap[]): void {
    for (const each of [...this.regions, ...this.maps]) each.dispose();
    this.regions = Object.freeze(regions.map((state) => new Region(state, this)));
    for (const map of maps) this.hold(map);
    this.revise();
  }

  remove(region: Region): void {
    this.regions = Object.freeze(this.regions.filter((each) => each !== region));
    this.revise();
  }

  revise(): void {
    this.revision++;
    this.move();
  }

  private hold(map: CoverMap): CoverMap {
    this.maps.find(({ layer }) => layer === map.layer)?.dispose();
    this.maps = Object.freeze([...this.maps, map]);
    map.onDispose = () => {
      this.maps = Object.freeze(this.maps.filter((each) => each !== map));
      this.revise();
    };
    this.revise();
    return map;
  }
}
