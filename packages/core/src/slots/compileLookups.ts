import { layOutBindings, link, type Gpu } from "@welkin/gpu";
import { Library } from "./library.ts";
import { SLOTS } from "./slots.ts";

/** As Babylon's shaders redefine it. */
const SCALAR_SATURATE = "fn saturate(x: f32) -> f32 { return clamp(x, 0.0, 1.0); }";

/** Rejects if a lookup would not compile in a material, where it would fail later and name nobody. */
export async function compileLookups(gpu: Gpu, library: Library): Promise<void> {
  if (!(await errorOf(gpu, library))) return;
  for (const [index, { name }] of library.members.entries()) {
    const error = await errorOf(gpu, new Library(library.members.slice(0, index + 1)));
    if (!error) continue;
    const hint = error.message.includes("saturate") ? "\nFor vectors, use saturate2, saturate3 or saturate4." : "";
    throw new Error(`The "${name}" plugin's lookup did not compile: ${error.message}${hint}`, { cause: error });
  }
}

async function errorOf(gpu: Gpu, { prelude }: Library): Promise<Error | undefined> {
  const slots = SLOTS.map((slot) => prelude.get(slot)!);
  const code = `${SCALAR_SATURATE}\n${layOutBindings(link(slots, prelude)).code}`;
  try {
    await gpu.validate(() => gpu.device.createShaderModule({ label: "welkin lookups", code }));
    return undefined;
  } catch (error) {
    return error as Error;
  }
}
