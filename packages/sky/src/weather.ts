export { loadPresets, SettingsError, type Presets, type WeatherChoice, type WeatherPreset } from "@welkin/settings";
export type { Climate, CloudLayer, Genus, LayerChoice, SpellChoice, WeatherChanges } from "@welkin/settings";
export { Weather, type GroundAmount, type Lightning, type WeatherOptions } from "@welkin/weather";
export type { CoverMap, CoverMapOptions, CoverPatch, CoverSource, Region, RegionOptions } from "@welkin/weather";
export type { FrontOptions, Globe, GlobeChoice, PlaceAndHeight, WeatherChange } from "@welkin/weather";
export type { ClockOptions, Place } from "@welkin/weather";
