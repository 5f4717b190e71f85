import { CoverMap } from "./place/coverMap.ts";
import type { RegionState } from "./place/regionState.ts";
import { checkState, type WeatherState } from "./state.ts";
import { restoreVoxelCloud, type VoxelCloud } from "./voxels/voxelClouds.ts";

/** A saved weather, checked and unpacked, so that taking it on cannot fail. */
export interface OpenedWeather {
  readonly state: WeatherState;
  readonly regions: readonly RegionState[];
  readonly maps: readonly CoverMap[];
  readonly voxelClouds: readonly VoxelCloud[];
}

/** `path` is what the user calls it. */
export function openWeather(saved: unknown, path: string): OpenedWeather {
  const { seed, seconds, focus, fade, tick, strikes, ground, calendar, climate, ...placed } = checkState(saved, path);
  return {
    state: { seed, seconds, focus, fade, tick, strikes, ground, calendar, climate },
    regions: placed.regions,
    maps: placed.maps.map((map, i) => CoverMap.restored(map, `${path}.maps.${i}`)),
    voxelClouds: placed.voxelClouds.map((cloud, i) => restoreVoxelCloud(cloud, `${path}.voxelClouds.${i}`)),
  };
}
