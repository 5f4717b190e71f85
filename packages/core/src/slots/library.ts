import { macroSafe } from "@welkin/babylon";
import { declarationsOf, defineStruct, link, toShader } from "@welkin/gpu";
import type { Declaration, Scope, Shader, Struct } from "@welkin/gpu";
import type { Lookup } from "../api/lookup.ts";
import { FRAME_FIELDS } from "../frame/uniforms.ts";
import { LIBRARY } from "../shaders/index.ts";
import { checkLookup, type LookupFunctions } from "./checkLookup.ts";
import { emptySlot, filledSlot, SLOTS, type Slot } from "./slots.ts";

/** The four textures that a surface pays, which a material must list as its samplers. */
export const SURFACE_TEXTURES = ["welkinAtlas", "welkinViewAtlas", "welkinAerial", "welkinVolume"] as const;

/** A plugin's lookup, with its part of `welkin`. */
export interface Member extends LookupFunctions {
  readonly name: string;
  readonly lookup: Lookup;
  readonly struct: Struct<string>;
}

/** The WGSL that one sky's shaders can call: the frame's own, and the slots as its plugins fill them. */
export class Library {
  readonly members: readonly Member[];
  /** Of `welkin`. */
  readonly struct: Struct<string>;
  readonly prelude: Scope;
  /** The same with no flash, which must stay out of anything that is kept. */
  readonly kernelPrelude: Scope;

  constructor(
    plugins: readonly { readonly name: string; readonly lookup?: Lookup }[],
    readonly isGlobe = false,
  ) {
    this.members = membersOf(plugins);
    const parts = this.members
      .filter(({ struct }) => struct.floats > 0)
      .map(({ name, struct }) => [name, struct] as const);
    this.struct = defineStruct("WelkinFrame", { ...FRAME_FIELDS, ...Object.fromEntries(parts) });

    const flags = SLOTS.map((slot) => `const welkinFills_${slot} = ${this.fills(slot)};`).join("\n");
    const generated = toShader([
      this.struct,
      `var<uniform> welkin: WelkinFrame;\n${flags}\nconst welkinIsBaked = ${this.isBaked};\nconst welkinReadsViewImages = true;\nconst IS_GLOBE = ${isGlobe};`,
    ]);
    const prelude = new Map([...LIBRARY, generated].flatMap(declarationsOf).map((each) => [each.name, each]));
    for (const { name, lookup } of this.members) {
      if (!lookup.volume) continue;
      if (prelude.has(lookup.volume)) throw new Error(`The "${name}" plugin's volume needs another name.`);
      prelude.set(lookup.volume, prelude.get("welkinVolume")!);
    }
    // Two plugins may give their functions the same name.
    const aliasOf = (declaration: Declaration): string => {
      const alias = `welkin_${prelude.size}`;
      prelude.set(alias, declaration);
      return alias;
    };
    for (const slot of SLOTS.filter((each) => this.fills(each))) {
      const named = this.members.flatMap(({ fillers, spans }) => {
        const [filler, span] = [fillers.get(slot), spans.get(slot)];
        return filler ? { name: aliasOf(filler), span: span && aliasOf(span) } : [];
      });
      prelude.set(slot, filledSlot(slot, named));
    }
    this.prelude = prelude;
    this.kernelPrelude = new Map(prelude).set("flash", emptySlot("flash"));
  }

  /** Whether surfaces read the aerial volume, which takes a guide from every plugin whose medium it would hold. */
  get isBaked(): boolean {
    const held = this.members.filter(({ fillers }) => fillers.has("airMedium") || fillers.has("nearMedium"));
    return held.length > 0 && held.every(({ fillers }) => fillers.has("opticalDepthGuide"));
  }

  fills(slot: Slot): boolean {
    return this.members.some(({ fillers }) => fillers.has(slot));
  }

  /**
   * Links modules for use in a material. Babylon's can fill all twelve uniform buffers, while storage buffers have a
   * limit of their own. The slots in `idle` are left empty.
   */
  materialCode(modules: readonly Shader[], idle: readonly Slot[] = []): string {
    return this.vertexCode(modules, idle).replace("var<uniform> welkin:", "var<storage,read> welkin:");
  }

  /**
   * The same for a material that reads `welkin` in its vertex stage, which in compatibility mode can have no
   * storage buffer. WGSL has one namespace, which either shares with Babylon's code and the user's, so
   * only their own declarations keep their names.
   */
  vertexCode(modules: readonly Shader[], idle: readonly Slot[] = []): string {
    const prelude = new Map([...this.prelude, ...idle.map((slot) => [slot, emptySlot(slot)] as const)]);
    const own = modules.flatMap(declarationsOf);
    const nameOf = (declaration: Declaration): string => {
      const { name } = declaration;
      // Babylon binds a sampler by the name of a texture.
      if (declaration === this.prelude.get("linearSampler")) return "welkinAtlasSampler";
      return own.includes(declaration) || /^welkin/i.test(name) ? name : `welkin_${macroSafe(name)}`;
    };
    const bound = ["welkin", "welkinAtlas", "linearSampler"].map((name) => this.prelude.get(name)!);
    const linked = link([...bound, ...own], prelude, nameOf);
    return linked.map(({ code }) => code).join("\n");
  }
}

function membersOf(plugins: readonly { readonly name: string; readonly lookup?: Lookup }[]): Member[] {
  const withVolume = plugins.filter(({ lookup }) => lookup?.volume);
  if (withVolume.length > 1) {
    const names = withVolume.map(({ name }) => `"${name}"`).join(", ");
    throw new Error(`The plugins ${names} each ask for a volume, and a surface has room for one.`);
  }
  return plugins.flatMap((plugin) => {
    const { name, lookup } = plugin;
    if (!lookup) return [];
    const functions = checkLookup(name, lookup);
    const images = [...(lookup.images ?? []), ...(lookup.viewImages ?? [])].map((image) => [image, "vec4f"] as const);
    const struct = defineStruct(`Welkin_${name}`, { ...lookup.uniforms, ...Object.fromEntries(images) });
    return { name, lookup, struct, ...functions };
  });
}
