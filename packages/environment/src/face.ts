import { defineStruct } from "@welkin/core";

export const faceStruct = defineStruct("CubeFace", { index: "f32" });
