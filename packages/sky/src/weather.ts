export { loadPresets, SettingsError, type Presets, type WeatherChoice, type WeatherPreset } from "@welkin/settings";
export { Weather } from "@welkin/weather";
