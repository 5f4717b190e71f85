// Fits the clouds' multiple scattering to path-traced slabs, balls and heaps, which are drawn at random.

import { writeFile } from "node:fs/promises";
import type { HeapKind } from "../../tracer/heaps.ts";
import { evenExamples } from "./evenExamples.ts";
import { heapExamples } from "./heapExamples.ts";
import { toWgsl, train } from "./train.ts";

const OUTPUT = "packages/clouds/src/light/weights.wgsl";
const [SLABS, BALLS] = [40_000, 20_000];
const HEAPS: Record<HeapKind, number> = { heap: 700, deck: 48, tower: 36 };

export default async function fitClouds(): Promise<void> {
  const examples = Object.entries(HEAPS).flatMap(([kind, count]) =>
    Array.from({ length: count }, (_, seed) => heapExamples(kind as HeapKind, seed)).flat(),
  );
  // They count twice, as one slab's error fills a whole overcast sky.
  const slabs = evenExamples("slab", SLABS);
  await writeFile(OUTPUT, toWgsl(train([...slabs, ...slabs, ...evenExamples("ball", BALLS), ...examples])));
  console.log(`Wrote ${OUTPUT}. \`npm run measure:accuracy\` gives its error.`);
}
