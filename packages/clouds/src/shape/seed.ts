import { defineStruct } from "@welkin/plugin";

/** A float cannot hold all 32 bits, so they go in two halves. */
export const seedStruct = defineStruct("Seed", { halves: "vec2f" });

/** Where this frame's part of a noise starts. */
export const bandStruct = defineStruct("NoiseBand", { firstRow: "f32" });
