import { defineStruct } from "@welkin/plugin";

/** What every cloud pass reads, as `layer`. */
export const layerStruct = defineStruct("CloudLayer", {
  /** How far the air has moved east, up and north, wrapped to the noises' period. */
  drift: "vec3f",
  /** In a cloud's core. Zero when there is no layer. */
  extinction: "f32",
  base: "f32",
  top: "f32",
  cover: "f32",
  /** The field's value at a cloud's outline. */
  threshold: "f32",
  /** The weights of cumulus, sheets and storm cells in the field. Their squares add up to 1. */
  fieldMix: "vec3f",
  /** Level meters for each standard deviation of the field. */
  fieldMeters: "f32",
  /** Where the preset holds exactly, east and north, and how far the threshold is lowered there. */
  focus: "vec2f",
  focusLift: "f32",
  /** The fraction of the precipitation that falls only under mature cells. */
  showeriness: "f32",
  /** How far precipitation drifts east and north for each meter of its fall, and its extinction and fraction of snow. */
  fallSlope: "vec2f",
  fallingExtinction: "f32",
  snow: "f32",
  /** From 0 for a sheet to 1 for cumulus. */
  heaped: "f32",
  /** From 0 for cumulus to 1 for cumulonimbus. */
  towering: "f32",
  variation: "f32",
  erosion: "f32",
  /** From 0 for an endless layer to 1 for separate clouds, which light leaves by the sides. */
  openness: "f32",
  cirrus: "f32",
  cirrusAltitude: "f32",
  volumeCount: "f32",
  hasDetail: "f32",
  /** The forward g, the backward g, and the backward lobe's weight. */
  phase: "vec3f",
  powder: "f32",
  lightTaps: "f32",
  shadowSteps: "f32",
});
