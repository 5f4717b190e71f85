// The published API for plugins, as `babylon-welkin/plugin`. The shipped features get nothing else of the frame.
export { defineLookup, elevationOf, horizonDip, Streaks } from "@welkin/core";
export { defineConstants, defineStruct, StructData } from "@welkin/gpu";

export type { Contribution, SkyPlugin, Stage, StreakOptions, Task, Verdict, Work } from "@welkin/core";
export type { Lookup, LookupData, ViewLookupData } from "@welkin/core";
export type { EastNorth, Eye, Frame, FrameWeather, Lights, Planet, View, World } from "@welkin/core";
export type {
  Arena,
  AtlasImage,
  Bindings,
  FieldType,
  Kernel,
  Resource,
  Shader,
  ShaderSource,
  Storage,
} from "@welkin/gpu";
export type { Struct, Texture, TextureOptions, Uniforms, UniformsOf } from "@welkin/gpu";
