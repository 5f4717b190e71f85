import { defineStruct } from "@welkin/plugin";

/** A float cannot hold all 32 bits, so they go in two halves. */
export const seedStruct = defineStruct("Seed", { halves: "vec2f" });
