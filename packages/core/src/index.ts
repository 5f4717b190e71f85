// What plugins are written against. `@welkin/plugin` publishes it.
export type { Frame, Lights } from "./api/frame.ts";
export { defineLookup, type Lookup, type LookupData, type ViewLookupData } from "./api/lookup.ts";
export type { Contribution, SkyPlugin } from "./api/plugin.ts";
export type { Stage, Task, Verdict, Work } from "./api/task.ts";
export type { View } from "./api/view.ts";
export type { EastNorth, FrameWeather } from "./api/weather.ts";
export type { Eye } from "./frame/eye.ts";
export type { World } from "./frame/world.ts";
export { elevationOf, horizonDip, type Planet } from "./light/planet.ts";
export { Streaks, type StreakOptions } from "./streaks/streaks.ts";

// For the packages that make a sky, and that put it into materials and tools.
export { default as aerialShader } from "./aerial/lookup.wgsl";
export type { Problem } from "./diagnosis/diagnosis.ts";
export { isSkybox } from "./diagnosis/rivals.ts";
export type { SceneFrame } from "./frame/sceneFrame.ts";
export type { SkyDirection } from "./light/heavens.ts";
export type { ClockOptions, Globe, GlobeChoice, Place, PlaceAndHeight } from "@welkin/weather";
export type { PhysicalLight } from "./light/physicalLights.ts";
export type { Frustum } from "./offscreen/guestView.ts";
export { default as radianceShader } from "./offscreen/radiance.wgsl";
export { Still } from "./offscreen/still.ts";
export { checkArguments, type SkyOptions } from "./options.ts";
export type { ViewOptions } from "./passes/viewOptions.ts";
export { buildSky } from "./register.ts";
export { savedSkySchema } from "./saved/format.ts";
export type { Sky } from "./sky.ts";
export { SURFACE_TEXTURES } from "./slots/library.ts";
export { surfaceBinderOf } from "./surface/surfaceBinder.ts";
