export { loadPresets, SettingsError, type Presets, type WeatherChoice, type WeatherPreset } from "@welkin/settings";
export { Weather, type GroundAmount, type Lightning, type WeatherOptions } from "@welkin/weather";
