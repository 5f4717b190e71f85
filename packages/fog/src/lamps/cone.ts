import type { SpotLight } from "@babylonjs/core/Lights/spotLight.js";
import type { StructData } from "@welkin/plugin";
import { FALLOFF, LAMP_KINDS } from "./lampStruct.ts";

/** Babylon's physical cone has fallen to 1% at its edge, which is 2 to the minus this. */
const PHYSICAL_OCTAVES = Math.log2(100);
/** That cone never ends, but 99.99% of its flux lies within this multiple of its edge's versine. */
const PHYSICAL_EXTENT = 2;
/** Babylon's glTF cone fades over at least this much of the cosine, which dims one that is under 5° wide. */
const LEAST_GLTF_FADE = 0.001;
/** A cone of no width would divide by zero. This versine is that of one 0.002° wide. */
const LEAST_EDGE = 1e-10;
/** In radians. It is that of a physical cone 35° wide, from which clipping to the cone costs more than it saves. */
const LEAST_FLOOD_DEVIATION = 0.1;
/** The versine of the direction straight back. */
const WHOLE_SPHERE = 2;

/**
 * Writes Babylon's cone as a function of the versine v = 1 − cos θ. Near the axis v is θ² / 2, so the variance of a
 * beam along one direction across it is its mean versine.
 */
export function writeCone(
  { angle, innerAngle, exponent }: SpotLight,
  falloff: number,
  hasShadows: boolean,
  hasTextures: boolean,
  data: StructData<"kind" | "coneShape" | "extent" | "deviation">,
): void {
  const edge = Math.max(1 - Math.cos(angle / 2), LEAST_EDGE);
  let shape, extent, variance;
  if (falloff === FALLOFF.FALLOFF_STANDARD) {
    shape = exponent;
    // Babylon takes no cosine as less than zero, so a cone that is wider than a hemisphere has no edge.
    extent = edge > 1 ? WHOLE_SPHERE : edge;
    variance = 1 / Math.max(2 / extent, exponent);
  } else if (falloff === FALLOFF.FALLOFF_GLTF) {
    shape = 1 / Math.max(edge - (1 - Math.cos(innerAngle / 2)), LEAST_GLTF_FADE);
    extent = edge;
    variance = edge / 4;
  } else {
    shape = PHYSICAL_OCTAVES / edge;
    // Nothing is known of the shadows outside the cone, and the faint spill there would leak through walls.
    extent = hasShadows ? edge : Math.min(PHYSICAL_EXTENT * edge, WHOLE_SPHERE);
    variance = Math.LOG2E / shape;
  }
  const deviation = Math.sqrt(variance);
  const kind = hasTextures || deviation < LEAST_FLOOD_DEVIATION ? LAMP_KINDS.BEAM : LAMP_KINDS.FLOODLIGHT;
  data.set("kind", kind).set("coneShape", shape).set("extent", extent).set("deviation", deviation);
}
