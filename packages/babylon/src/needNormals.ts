import type { MaterialDefines } from "@babylonjs/core/Materials/materialDefines.js";
import { has } from "./misses.ts";

/** Has a material read its mesh's normals, which it does not while it has no light. */
export function needNormals(defines: MaterialDefines): void {
  if (has(defines, "MaterialDefines", "_needNormals", "meshes look faceted with no light")) defines._needNormals = true;
}
