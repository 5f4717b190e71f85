// Compiles what plugins put into materials, where a fault would show later and name nobody.
import { layOutBindings, link, type Declaration, type Gpu, type Scope } from "@welkin/gpu";
import { Library, SURFACE_TEXTURES } from "./library.ts";
import { signatureOf, SLOTS } from "./slots.ts";

/** As Babylon's shaders redefine it. */
const SCALAR_SATURATE = "fn saturate(x: f32) -> f32 { return clamp(x, 0.0, 1.0); }";

const BOUND: readonly string[] = ["welkin", "linearSampler", ...SURFACE_TEXTURES];

/** Rejects with the name of the first plugin whose lookup is at fault. */
export async function validateLookups(gpu: Gpu, library: Library): Promise<void> {
  const faultIn = ({ prelude, members }: Library): Promise<string | undefined> => {
    const spans = members.flatMap((member) => [...member.spans.values()]);
    return faultOf(gpu, [...SLOTS.map((slot) => prelude.get(slot)!), ...spans], prelude);
  };
  if (!(await faultIn(library))) return;
  for (const [index, { name, fillers }] of library.members.entries()) {
    const fault = await faultIn(new Library(library.members.slice(0, index + 1), library.isGlobe));
    if (!fault) continue;
    const signatures = [...fillers.keys()].map(signatureOf).join("\n");
    throw new Error(`The "${name}" plugin's lookup ${fault}\nThe slots that it fills are:\n${signatures}`);
  }
}

/** Why a material could not hold these functions, as the end of a sentence. */
export async function faultOf(gpu: Gpu, roots: readonly Declaration[], prelude: Scope): Promise<string | undefined> {
  const { code, names } = layOutBindings(link(roots, prelude));
  const stray = names.find((name) => !BOUND.includes(name));
  if (stray?.startsWith("welkin")) return "calls geometryShadow, which is for kernels alone.";
  if (stray) return `uses the resource "${stray}"; expected it among the lookup's uniforms or images.`;
  try {
    await gpu.compile("welkin lookups", `${SCALAR_SATURATE}\n${code}`);
    return undefined;
  } catch (error) {
    const { message } = error as Error;
    const hint = message.includes("saturate") ? "\nFor vectors, use saturate2, saturate3 or saturate4." : "";
    return `did not compile: ${message}${hint}`;
  }
}
