import { defineStruct } from "@welkin/plugin";

export const faceStruct = defineStruct("CubeFace", { index: "f32" });
