// Blurs a panorama onto a cube's faces with a GGX lobe. Each sample reads a level as coarse as the solid angle that it
// stands for (filtered importance sampling, Křivánek and Colbert 2008).

import { Clamp } from "@babylonjs/core/Maths/math.scalar.functions.js";
import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import type { Pyramid } from "./pyramid.ts";

const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
/** A lobe takes this many samples for each unit of alpha, within these bounds. Wide lobes have few texels to pay for. */
const SAMPLES_PER_ALPHA = 2048;
const [FEWEST_SAMPLES, MOST_SAMPLES] = [8, 1024];

interface Sample {
  /** Along the tangent, the bitangent and the normal. */
  readonly x: number;
  readonly y: number;
  readonly z: number;
  /** The side of the solid angle that it stands for. */
  readonly radians: number;
}

/** A face's RGB, top row first, in the order +X, -X, +Y, -Y, +Z, -Z. An alpha of 0 is a mirror. */
export function prefilterFace(pyramid: Pyramid, face: number, side: number, alpha: number): Float32Array {
  const lobe = alpha > 0 ? ggxLobe(alpha) : [{ x: 0, y: 0, z: 1, radians: Math.PI / 2 / side }];
  const levels = lobe.map(({ radians }) => pyramid.levelFor(radians));
  const total = lobe.reduce((sum, { z }) => sum + z, 0);
  const rgb = new Float32Array(3 * side * side);
  for (let texel = 0; texel < side * side; texel++) {
    const n = cubeDirection(face, (2 * (texel % side) + 1) / side - 1, (2 * Math.floor(texel / side) + 1) / side - 1);
    const t = n.cross(Math.abs(n.y) > 0.99 ? Vector3.RightReadOnly : Vector3.UpReadOnly).normalize();
    const b = n.cross(t);
    for (let i = 0; i < lobe.length; i++) {
      const { x, y, z } = lobe[i]!;
      const east = x * t.x + y * b.x + z * n.x;
      const up = x * t.y + y * b.y + z * n.y;
      const north = x * t.z + y * b.z + z * n.z;
      pyramid.accumulate(east, up, north, levels[i]!, z / total, rgb, 3 * texel);
    }
  }
  return rgb;
}

/** Through a point of a face, with `u` from -1 to 1 across it and `v` down it. */
function cubeDirection(face: number, u: number, v: number): Vector3 {
  const sign = 1 - 2 * (face & 1);
  if (face < 2) return new Vector3(sign, -v, -sign * u).normalize();
  return (face < 4 ? new Vector3(u, sign, sign * v) : new Vector3(sign * u, -v, sign)).normalize();
}

/** The reflections of a view along the normal, on a Fibonacci spiral of half vectors. */
function ggxLobe(alpha: number): Sample[] {
  const count = Clamp(Math.round(SAMPLES_PER_ALPHA * alpha), FEWEST_SAMPLES, MOST_SAMPLES);
  const samples = Array.from({ length: count }, (_, i): Sample => {
    const quantile = (i + 0.5) / count;
    const cosSquared = (1 - quantile) / (1 + (alpha * alpha - 1) * quantile);
    const z = 2 * cosSquared - 1;
    const radius = Math.sqrt(1 - z * z);
    const pdf = (alpha / (cosSquared * (alpha * alpha - 1) + 1)) ** 2 / (4 * Math.PI);
    const radians = Math.sqrt(1 / (count * pdf));
    return { x: radius * Math.cos(i * GOLDEN_ANGLE), y: radius * Math.sin(i * GOLDEN_ANGLE), z, radians };
  });
  return samples.filter(({ z }) => z > 0);
}
