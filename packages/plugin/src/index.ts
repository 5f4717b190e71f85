// The published API for plugins, as `babylon-welkin/plugin`. The shipped features get nothing else of the frame.
export { defineLookup, elevationOf, horizonDip, Streaks } from "@welkin/core";
export type { Contribution, Frame, Lookup, Planet, SkyPlugin, Task, Verdict, View, Work } from "@welkin/core";
export { defineConstants, defineStruct, StructData } from "@welkin/gpu";
export type { Arena, AtlasImage, Bindings, Kernel, Storage, Texture, UniformsOf } from "@welkin/gpu";
